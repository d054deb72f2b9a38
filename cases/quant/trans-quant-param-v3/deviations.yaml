- id: null-is-internal
  says: A null pointer gets the status of an inner failure.
  clauses: not-null
  status: 561103
  releases: 8.5
  evidence: observed
  source: ops-nn quant/trans_quant_param_v2/
- id: only-vectors-compared
  says: The length of the offset is compared with that of the scale only where both have one axis.
  clauses: offset-shape
  when: >-
    offset.size > 0 and (offset.shape == [1, offset.size] or offset.rank == 1 and scale.rank == 2 and 1 in scale.shape)
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn quant/trans_quant_param_v2/op_host/op_api/aclnn_trans_quant_param_v2.cpp
