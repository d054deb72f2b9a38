- id: only-nz-refused
  says: Of the formats, only NZ is refused, and only for self and out.
  clauses: nd-format
  when: FRACTAL_NZ not in [self.format, out.format]
  status: 0
  releases: [9.0, 9.1]
  evidence: read
  source: ops-nn matmul/mat_mul_v3/op_host/op_api/aclnn_matmul.cpp

- id: format-unchecked
  releases: [8.5]
  evidence: read
  source: ops-nn matmul/mat_mul_v3/op_host/op_api/aclnn_matmul.cpp
