- id: scaled-in-float16
  says: For static quantisation the 950 rounds the token, the scale, the offset and each step to FLOAT16.
  socs: ascend-950
  when: quantMode == 0
  computes: departures_routing.route_scaled_in_float16
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_init_routing_v3/op_kernel/arch35/moe_v3_gather_static_quant.h
- id: padded-scales-lost
  says: When it pads unquantised tokens, the kernel does not move their scales.
  socs: a2-a3
  when: padded and quantMode == -1 and scaled
  bounds: [{outputs: expandedScaleOut, void: true, reason: It gets whatever the workspace held.}]
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_init_routing_v3/op_kernel/moe_v3_gather_out_droppad.h
- common:
    since: 9.1
    evidence: observed
    source: ops-transformer moe/moe_init_routing_v3/op_host/op_api/moe_init_routing_v3.cpp
- id: refusal-is-lost
  says: Phase 1 checks only for null, and does not return the tiling's refusal.
  clauses:
    [self-dtype, index-dtype, scale-dtype, output-dtypes, shapes, quant-mode, mode, count-kind, index-kind, active-num,
      all-active, experts, range, padding, plain-padding, scale-shape, static-inputs, int4-input, out-shapes]
  since: 8.5
  status: 0

# Phase 1 drops the error of a missing kernel too, and phase 2 meets it.
- common: {since: 9.1, evidence: read, source: ops-transformer moe/moe_init_routing_v3/op_host/config}
- id: newer-dtypes-fail-late
  says: The page lists the newer dtypes for every SoC, but the A2 and A3 have no kernel for them.
  socs: a2-a3
  when: x.dtype not in [FLOAT, FLOAT16, BF16, INT8]
  phase: 2
  status: 561000
- id: blocks-of-float-fail-late
  says: No kernel takes FLOAT in the MX modes.
  socs: ascend-950
  when: x.dtype == FLOAT and quantMode in [2, 3, 9]
  phase: 2
  status: 561000
- id: unscaled-small-floats-fail-late
  says: The kernels that move FLOAT4 and FLOAT8 need an expandedScaleOut of FLOAT8_E8M0, even where there is no scale.
  socs: ascend-950
  when: x.dtype in [FLOAT4_E2M1, FLOAT8_E4M3FN, FLOAT8_E5M2] and expandedScaleOut.dtype == FLOAT
  phase: 2
  status: 561000
