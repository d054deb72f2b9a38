page: ops-transformer attention/attention_update/docs/aclnnAttentionUpdate.md
operators:
  aclnnAttentionUpdate: >-
    const aclTensorList* lse, const aclTensorList* localOut, int64_t updateType, aclTensor* out, aclTensor* lseOut
outputs:
  out: {dtype: "localOut[0].dtype", shape: "localOut[0].shape"}
  lseOut: {dtype: FLOAT, shape: "lse[0].shape"}
optional: lseOut
function: attention_merging.merge
socs: a2-a3-950
since: 8.5
let: {most_parts: 16 if soc == 'ascend-950' else 128}
clauses:
  not-null: 161001
  lse-dtype: {says: The logarithms are FLOAT., of: lse, dtypes: [FLOAT], error: 161002}
  dtypes: {of: [localOut, out], dtypes: [FLOAT, FLOAT16, BF16], error: 161002}
  same-dtype: {says: The parts have the same dtype., require: "same([t.dtype for t in localOut])", error: unpromised}
  output-dtypes: unpromised
  nd-format: 161002
  parts:
    says: There are as many logarithms as parts, from 1 to the most that the page gives for this SoC.
    require: 1 <= len(lse) == len(localOut) <= most_parts
    error: 161002
  update-type:
    says: updateType is 0 and lseOut is null, or it is 1 and lseOut is not.
    require: updateType == (0 if lseOut == null else 1)
    error: 161002
  shapes:
    says: The parts are matrices of one shape, with a logarithm for each row.
    require: >-
      all(t.rank == 2 and t.shape == localOut[0].shape for t in localOut) and
      all(t.shape == localOut[0].shape[:1] for t in lse)
    error: 161002
  head-size:
    says: A row has a multiple of 8 elements and at most 512.
    require: "localOut[0].shape[-1] in range(8, 513, 8)"
    error: 161002
  output-shapes: 161002
  contiguous: unpromised
  empty: promised
  deterministic: promised
accuracy:
  # The formula gives NaN for a logarithm of infinity, which the kernels take for a part with no keys.
  undocumented: unsettled
  bounds:
    - ulps: 1
      absolute: 2**-115
      of_magnitude: epsilon(FLOAT)
      reason: Computed in FLOAT, where the exponential magnifies the rounding of the merged logarithm.
editions:
  9.0: {let: {most_parts: 16}}
  8.5:
    socs: a2-a3
    let: {most_parts: 16}
    clauses: {dtypes: {dtypes: {all: FLOAT, atlas-a2: [FLOAT16, BF16]}}, same-dtype: null}
