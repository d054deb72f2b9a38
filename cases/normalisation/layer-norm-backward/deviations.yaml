- common:
    since: 8.5
    evidence: observed
    source: ops-nn norm/layer_norm_grad_v3/op_host/op_api/aclnn_layer_norm_backward.cpp
- id: bf16-unchecked
  says: One list of dtypes serves every SoC.
  clauses: dtypes
  when: >-
    all(t.dtype in [FLOAT, FLOAT16, BF16] for t in every_tensor) and gradOut.dtype == input.dtype and (input.dtype ==
    BF16 or weightOptional == null or weightOptional.dtype != BF16)
  status: 0
- id: first-lengths-unchecked
  says: >-
    As many lengths of normalizedShape go unchecked as the input has leading axes. A refusal by the tiling is then not
    passed on.
  clauses: last-axes
  when: input.rank >= axes and normalizedShape[input.rank - axes:] == input.shape[2 * (input.rank - axes):]
  status: 0
