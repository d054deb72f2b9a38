- id: weights-optional
  says: A null gamma is taken for ones and a null beta for zeros, though the page does not call them optional.
  clauses: not-null
  when: null not in [self, out, meanOut, rstdOut]
  status: 0
  releases: [8.5, 9.0, 9.1]
  evidence: read
  source: ops-nn norm/group_norm/op_host/op_api/aclnn_group_norm.cpp
