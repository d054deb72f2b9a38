- common:
    since: 8.5
    evidence: read
    source: ops-nn pooling/max_pool3d_grad_with_argmax/op_api/aclnn_max_pool2d_with_indices_backward.cpp

- id: formats-of-other-ranks-fail
  says: An input of four axes in a format of three or five fails when its gradient is given that format.
  clauses: formats
  when: >-
    self.rank == 4 and self.size > 0 and same([t.format for t in every_tensor]) and self.format in [NCL, NCDHW, NDHWC]
  socs: before-950
  status: 561103
  evidence: observed
- id: public-formats-pass
  clauses: formats
  when: >-
    same([t.format for t in [gradOutput, self, gradInput]]) and gradOutput.shape == pooled and
    all(t.format in [ND, NC, NCL, NCHW, NHWC, HWCN, NCDHW, NDHWC] for t in every_tensor)
- id: indices-shape-unchecked
  says: The shape of the indices is compared, but the answer is dropped.
  clauses: indices-shape
  when: indices.rank in [3, 4] and gradOutput.shape == pooled
  status: 0
- id: int8-indices-pass
  says: INT8 indices pass the checks, and the refusal of the kernel's tiling is dropped.
  clauses: indices-dtype
  socs: a2-a3
  when: indices.dtype == INT8
  status: 0
  evidence: observed
