- id: format-unchecked
  releases: [9.1]
  evidence: read
  source: &source ops-nn quant/dynamic_quant/op_host/op_api/aclnn_dynamic_quant.cpp

- id: int32-output-accepted
  says: An INT32 yOut passes on A2, as the later pages say.
  editions: 8.5
  clauses: out-dtype
  when: yOut.dtype == INT32 and yOut.shape[:-1] + [8 * yOut.shape[-1]] == x.shape
  status: 0
  releases: [9.1]
  evidence: read
  source: *source
