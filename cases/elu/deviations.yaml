- id: one-list-of-dtypes
  says: One list of dtypes, with DOUBLE and BF16, serves both forms on every SoC.
  editions: [9.1, 9.0]
  clauses: [self-dtype, inplace-dtype]
  when: self.dtype in [DOUBLE, BF16]
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-nn activation/elu/op_api/aclnn_elu.cpp
