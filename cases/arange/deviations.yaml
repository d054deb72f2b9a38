- id: null-is-internal
  says: A null pointer comes back as an internal one.
  clauses: not-null
  preempts: true
  status: 561103
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/range/op_api/aclnn_arange.cpp
