- {common: {since: 9.1, evidence: observed, source: ops-nn norm/lp_norm_v2/op_api/aclnn_linalg_vector_norm.cpp}}
- id: other-dtypes-through-float
  says: Before the 950, any real input and output are cast to and from FLOAT.
  clauses: [dtypes, no-narrowing]
  socs: before-950
  when: >-
    not any(is_complex(t) or t.dtype in [UINT16, UINT32, UINT64] for t in [self, out]) or self.dtype == out.dtype and
    not is_complex(out)
  since: 9.0
  status: 0
