- {from: dynamic-quant, except: [int32-output-accepted, scaled-in-float16]}
- common: {since: 8.5, evidence: read}
- id: scaled-in-float16
  says: The 910 and 310P round the factor 127 / max|x| and each product to FLOAT16, and then ties away from zero.
  socs: 910-310p
  computes: departures_fused_quantisation.in_float16
  source: ops-nn quant/dynamic_quant/op_kernel/dynamic_quant_align_310p.h
- id: least-scale
  says: With an offset, the scale is at least 1e-12.
  socs: a2-a3
  when: offsetOut != null
  computes: departures_fused_quantisation.with_least_scale
  source: ops-nn quant/dynamic_quant/op_kernel/dynamic_quant_base.h
- id: eight-bit-floats-pass
  says: The 950 takes 8-bit floats for yOut, which the page of 8.5 does not list.
  socs: ascend-950
  editions: 8.5
  clauses: out-dtype
  when: is_float(yOut) and bits(yOut) == 8 and yOut.dtype != FLOAT8_E8M0
  status: 0
  source: ops-nn quant/dynamic_quant/op_host/op_api/aclnn_dynamic_quant.cpp
