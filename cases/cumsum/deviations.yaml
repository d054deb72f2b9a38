- id: cast-unchecked
  says: The input is cast to the output's dtype, whatever the two are.
  clauses: castable
  status: 0
  releases: [8.5, 9.0, 9.1]
  evidence: read
  source: ops-math math/cumsum/op_api/aclnn_cumsum.cpp
