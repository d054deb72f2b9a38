- id: bool-exponent-passes
  says: The in-place form takes a BOOL exponent, as the other form does.
  only: aclnnInplacePowTensorTensor
  clauses: other-dtype
  when: is_bool(exponent)
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/pow/op_api/aclnn_pow_tensor_tensor.cpp
