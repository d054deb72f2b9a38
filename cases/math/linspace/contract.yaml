page: ops-math math/lin_space/docs/aclnnLinspace.md
operators: {aclnnLinspace: "const aclScalar* start, const aclScalar* end, int64_t steps, aclTensor* out"}
outputs:
  out: {shape: "[steps]"}
function: spacing.linspace
socs: [910-310p, a2-a3-950]
since: 8.5
let: {compute: out.dtype}
vary: {steps: [1, 2, 3]}

clauses:
  not-null: 161001
  out-dtype: {dtypes: {all: [FLOAT, FLOAT16, DOUBLE, INT8, INT32, UINT8], a2-a3-950: [BF16, INT16]}, error: 161002}
  steps-range: {says: The number of steps is not negative., require: steps >= 0, error: 161002}
  out-size: {says: The output has an element for each step., require: out.size == steps, error: 161002}
  scalar-dtypes:
    says: Each end has a dtype that the page lists for this SoC.
    of: [start, end]
    dtypes: {all: [FLOAT, FLOAT16, DOUBLE, BOOL, INT8, INT32, UINT8], a2-a3-950: [BF16, INT16, INT64]}
    error: unpromised
  whole-numbers:
    says: The page does not say how fractional ends become those of an output of integers.
    when: is_integer(out)
    require: start.value % 1 == 0 and end.value % 1 == 0
    error: unpromised
  values-fit:
    says: The page does not say what becomes of ends beyond the range of the output's dtype.
    require: all(lowest(out) <= s.value <= highest(out) for s in [start, end])
    error: unpromised
  not-empty: unpromised
  max-rank: unpromised
  nd-format: unpromised
  contiguous: unpromised
  deterministic: promised

accuracy:
  bounds:
    - {dtypes: DOUBLE, of_magnitude: 4 * epsilon(DOUBLE), reason: "A difference, a quotient, a product and a sum."}
    - ulps: 1
      of_magnitude: 6 * epsilon(FLOAT)
      reason: In FLOAT, the step and a core's first element are rounded, then up to six sums that each double a block.

editions:
  9.0:
    clauses:
      out-dtype: {dtypes: [FLOAT, FLOAT16, BF16, DOUBLE, INT8, INT16, INT32, UINT8]}
      scalar-dtypes: {dtypes: [FLOAT, FLOAT16, BF16, DOUBLE, BOOL, INT8, INT16, INT32, INT64, UINT8]}
  8.5:
    socs: a2-a3-950
    clauses: {scalar-dtypes: {dtypes: [FLOAT, FLOAT16, BF16, DOUBLE, BOOL, INT8, INT16, INT32, UINT8]}}
