- id: integer-alpha-for-bool
  says: With BOOL inputs, alpha may be any integer.
  clauses: alpha-castable
  when: is_bool(compute) and is_integer(alpha)
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/add/op_api/aclnn_add.cpp

- id: scalar-not-promoted
  says: A real tensor keeps its dtype beside any scalar of no later kind, so the two are never promoted.
  clauses: promotable
  when: (is_float(self) or is_integer(self)) and castable(other, self) and castable(alpha, self)
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/add/op_api/aclnn_add.cpp

- id: complex-passes
  says: The tensor may be complex, as for aclnnAdds.
  clauses: self-dtype
  when: self.dtype in [COMPLEX64, COMPLEX128] and self.rank <= 8
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/add/op_api/aclnn_add.cpp
