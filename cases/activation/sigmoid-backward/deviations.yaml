- id: inputs-broadcast
  says: The inputs are broadcast, as the later pages say.
  clauses: broadcastable
  when: broadcastable(gradOutput, output) and gradInput.shape == broadcast(gradOutput, output)
  status: 0
  releases: 8.5
  evidence: observed
  source: ops-nn activation/sigmoid_grad/
- common: {since: 8.5, evidence: read, source: ops-nn activation/sigmoid_grad/op_api/aclnn_sigmoid_backward.cpp}
- {id: format-unchecked}
- id: bf16-checked-in-gradient-only
  says: The 910 and 310P look for BF16 only in gradOutput.
  clauses: dtypes
  when: >-
    gradOutput.dtype != BF16 and castable(compute, gradInput) and
    all(t.dtype in [FLOAT, FLOAT16, BF16, DOUBLE, COMPLEX64, COMPLEX128] for t in every_tensor)
  status: 0
