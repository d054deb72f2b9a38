- id: pairs-need-int8
  says: The tiling takes a list of pairs only with INT8 factors.
  socs: a2-a3
  when: groupListType == 2 and [x[0].dtype, weight[0].dtype] != [INT8, INT8]
  status: 561103
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/
- id: a8w4-output-checked
  says: This entry point checks the dtype of the output for INT8 times INT4 too.
  clauses: dtype-table
  socs: a2-a3
  when: mode == 'A8W4' and out[0].dtype not in [FLOAT16, BF16]
  status: 161002
  since: 9.1
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/op_api/aclnn_grouped_matmul.cpp
- id: storage-checked-by-the-tiling
  says: In a fully quantised product, only the tiling of the 950 refuses a weight that is not stored as NZ.
  clauses: weight-format
  socs: ascend-950
  when: fully_quantised and len(weight[0].storage_shape) != 5
  status: 561103
  since: 9.1
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/op_host/op_tiling/arch35/grouped_quant_matmul_tiling.cpp
- {from: grouped-matmul-v5, except: [x-in-two-bytes, float-scale-refused-for-bf16]}
