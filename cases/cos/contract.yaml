page: ops-math math/cos/docs/aclnnCos&aclnnInplaceCos.md
operators:
  aclnnCos: const aclTensor* input, aclTensor* out
  aclnnInplaceCos: aclTensor* inputRef
function: unary.cos
socs: [atlas-train, atlas-infer, atlas-200i-a2, atlas-a2, atlas-a3]
let:
  compute: floating(input)
  narrow: compute in [FLOAT, FLOAT16, BF16]
  accurate_to: 65504 if soc in ['atlas-infer', 'atlas-200i-a2'] else 10**7

clauses:
  not-null: 161001
  self-dtype:
    only: aclnnCos
    of: input
    dtypes:
      all: [FLOAT, FLOAT16, DOUBLE, COMPLEX64, COMPLEX128, BOOL, UINT8, INT8, INT16, INT32, INT64]
      atlas-a2, atlas-a3, ascend-950: BF16
    error: 161002
  out-dtype:
    dtypes: {all: [FLOAT, FLOAT16, DOUBLE, COMPLEX64, COMPLEX128], "atlas-a2, atlas-a3, ascend-950": BF16}
    error: 161002
  castable: {only: aclnnCos, error: unpromised}
  nd-format: unpromised
  same-shape: {only: aclnnCos, require: out.shape == input.shape, error: 161002}
  max-rank: 161002
  accurate-range: {says: "The result is accurate for inputs up to 10^7, or 65504 on the 310P and 310B."}
  non-contiguous: promised
  deterministic: promised

accuracy:
  family: periodic
  undocumented: isfinite(input) & (abs(input) > accurate_to) & narrow

editions:
  9.0: {socs: [atlas-train, atlas-infer, atlas-200i-a2, atlas-a2, atlas-a3, ascend-950]}
  8.5: {socs: [atlas-a2, atlas-a3, ascend-950]}
