- id: whole-blocks-on-the-310p
  says: The tiling of the 310P takes only rows that are a multiple of 32 long.
  socs: atlas-infer
  when: x.shape[-1] % 32 != 0
  status: 561002
  releases: 9.0
  evidence: observed
  source: ops-transformer moe/moe_init_routing_v2/
- id: counts-checked-by-the-tiling
  says: No kernel is chosen by an optional output. The tiling checks the dtype of the counts, if they are asked for.
  clauses: index-dtype
  when: expandedRowIdxOut.dtype == INT32 and gives_counts and expertTokensCountOrCumsumOutOptional.dtype != INT32
  status: 561002
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer moe/moe_init_routing_v2/
- id: optional-dtypes-unchecked
  says: The dtype of any other optional output goes unchecked.
  clauses: index-dtype
  when: expandedRowIdxOut.dtype == INT32 and not gives_demand
  status: 0
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer moe/moe_init_routing_v2/
- id: experts-sorted-as-float
  says: The experts' numbers are sorted as FLOAT, so neighbours past 2^24 count as equal.
  when: not values_within(expertIdx, 0, 2**24)
  computes: departures_routing.route_by_float_keys
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_init_routing_v2/op_kernel/moe_v2_sort_one_core.h
- common:
    since: 9.1
    evidence: observed
    source: ops-transformer moe/moe_init_routing_v2/op_host/op_api/aclnn_moe_init_routing_v2.cpp
- id: no-bf16-on-the-310p
  says: The page lists BF16 for every SoC, but the 310P refuses it.
  socs: atlas-infer
  when: x.dtype == BF16 and null not in [expertIdx, expandedXOut, expandedRowIdxOut]
  preempts: true
  since: 9.0
  status: 161002
- id: format-unchecked
  since: 8.5
- id: nothing-to-write-passes
  says: If every output is empty, neither the tiling runs nor is the dtype of an empty tensor checked.
  clauses: [dtypes, same-dtype, expert-dtype, index-dtype, shapes, not-negative, mode, count-kind, some-expert,
    whole-blocks]
  when: >-
    all(t == null or t.size == 0 for t in [expertTokensCountOrCumsumOutOptional, expertTokensBeforeCapacityOutOptional])
    and expandedXOut.size == expandedRowIdxOut.size == 0 and (expertIdx.size == 0 or expertIdx.dtype == INT32) and
    (x.size == 0 or x.dtype in [FLOAT, FLOAT16] or (x.dtype == BF16 and soc != 'atlas-infer'))
  status: 0
