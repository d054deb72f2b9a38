- id: format-unchecked
  releases: [9.1]
  evidence: observed
  source: ops-math math/erf/op_api/aclnn_erf.cpp
