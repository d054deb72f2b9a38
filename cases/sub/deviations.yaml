- id: integer-alpha-for-bool
  says: With BOOL inputs, alpha may be any integer.
  clauses: alpha-castable
  when: is_bool(compute) and is_integer(alpha)
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: observed
  source: ops-math math/sub/op_api/aclnn_sub.cpp
