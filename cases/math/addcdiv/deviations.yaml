- {from: addcmul, except: private-formats-only}
- {common: {since: 9.1, evidence: observed, source: ops-math math/addcdiv/op_api/aclnn_addcdiv.cpp}}
- id: format-unchecked
  since: 8.5
