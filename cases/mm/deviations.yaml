- id: format-unchecked
  releases: [8.5, 9.0, 9.1]
  evidence: read
  source: ops-nn matmul/mat_mul_v3/op_host/op_api/aclnn_mm.cpp
