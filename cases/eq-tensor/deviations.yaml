- id: one-empty-passes
  says: Nothing checks that both tensors are empty if one is.
  clauses: both-or-neither-empty
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/equal/op_api/aclnn_eq_tensor.cpp

- id: complex32-is-internal
  says: Off the 950 only the promoted dtype of the second input is checked, and its cast then fails.
  socs: [atlas-train, atlas-a2, atlas-a3]
  clauses: dtypes
  when: other.dtype == COMPLEX32 and self.dtype in [FLOAT, DOUBLE, COMPLEX64, COMPLEX128] and self.size > 0
  status: 561103
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/equal/op_api/aclnn_eq_tensor.cpp
