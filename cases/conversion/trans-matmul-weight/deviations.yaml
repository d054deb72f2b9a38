- id: three-axes-at-most
  says: A weight has 2 or 3 axes.
  when: mmWeightRef.rank > 3 and mmWeightRef.dtype != INT8
  status: 161002
  releases: 8.5
  evidence: observed
  source: ops-math conversion/trans_data/
- common: {since: 8.5, evidence: read, source: ops-math conversion/trans_data/op_api/aclnn_trans_matmul_weight.cpp}
- id: empty-passes
  says: An empty weight is left as it is, before its rank is checked.
  clauses: [not-empty, ranks]
  when: mmWeightRef.size == 0 and mmWeightRef.rank <= 8
  status: 0
- id: batch-refused
  says: Outside A2 and A3, only a weight of INT8 may have more than 2 axes.
  socs: [atlas-infer, ascend-950]
  when: mmWeightRef.dtype != INT8 and mmWeightRef.rank > 2
  status: 161002
- id: other-bytes-pass
  says: Three more dtypes of one byte are taken.
  socs: a2-a3-950
  clauses: dtypes
  since: 9.1
  when: mmWeightRef.dtype in [UINT8, FLOAT8_E4M3FN, HIFLOAT8] and (mmWeightRef.rank == 2 or soc != 'ascend-950')
  status: 0
