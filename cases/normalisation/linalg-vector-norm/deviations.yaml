- id: infinite-order-passes
  says: An infinite ord is not refused.
  clauses: p-value
  when: abs(p) == inf
  status: 0
  releases: 8.5
  evidence: observed
  source: ops-nn norm/lp_norm_v2/
- id: complex-refusal-is-lost
  says: The refusal of a complex input is logged, but not returned.
  socs: a2-a3
  clauses: dtypes
  when: is_complex(self)
  status: 0
  releases: 9.0
  evidence: observed
  source: ops-nn norm/lp_norm_v2/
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
