- common: {since: 9.1, evidence: read, source: ops-nn quant/dynamic_quant/op_host/op_api/aclnn_dynamic_quant.cpp}
- id: copy-between-formats-fails
  when: x.format not in [ND, yOut.format] and x.size > 0
  evidence: observed
  since: 8.5
- id: format-unchecked
  evidence: observed
  since: 8.5
- id: int32-output-accepted
  says: An INT32 yOut passes on A2, as the later pages say.
  editions: 8.5
  clauses: out-dtype
  when: yOut.dtype == INT32 and yOut.shape[:-1] + [8 * yOut.shape[-1]] == x.shape
  status: 0
- id: scaled-in-float16
  says: >-
    The 910 and 310P round the factor 127 / max|x| and each product to FLOAT16, and then round ties away from zero. An
    element may be off by one, or by more in a row so small that the factor overflows.
  socs: 910-310p
  computes: departures_sums.dynamic_quant_in_float16
  since: 8.5
  source: ops-nn quant/dynamic_quant/op_kernel/dynamic_quant_align_310p.h
