- id: int4-view-passes
  says: An INT4 x need not be contiguous.
  socs: a2-a3
  clauses: int4-layout
  when: x.rank > 0 and x.shape[-1] % 2 == 0
  status: 0
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-nn quant/ascend_anti_quant_v2/
- id: format-unchecked
  since: 8.5
  evidence: observed
  source: ops-nn quant/ascend_anti_quant_v2/op_host/op_api/aclnn_ascend_anti_quant.cpp
