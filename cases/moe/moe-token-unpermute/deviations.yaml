- id: weightless-rows-skipped
  says: A row whose weight is 0 is not read, so a NaN or an infinity in it does not reach the result.
  socs: a2-a3
  when: probsOptional != null and not values_finite(permutedTokens)
  computes: departures_routing.unpermute_without_weightless
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_token_unpermute/op_kernel/moe_token_unpermute.h
- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_token_unpermute/op_host/}}
- {id: format-unchecked, socs: ascend-950}
- id: formats-taken-as-nd
  says: The generated entry point takes some formats as ND.
  clauses: nd-format
  when: all(t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in [permutedTokens, sortedIndices, out])
  since: 9.0
  status: 0
- id: optional-dtype-unchecked
  says: The kernel is chosen without a look at the dtype of the weights.
  clauses: dtypes
  socs: a2-a3
  when: permutedTokens.dtype in [FLOAT, FLOAT16, BF16] and out.dtype == permutedTokens.dtype
  since: 9.0
  status: 0
- id: row-count-unchecked
  says: Only the weights are compared with sortedIndices, so permutedTokens may have any number of rows.
  clauses: rows
  when: >-
    permutedTokens.rank == 2 and sortedIndices.shape == [tokens * length] and
    (soc != 'ascend-950' or out.shape[0] == tokens)
  status: 0
- id: checked-as-finalizing
  says: The 950 runs MoeFinalizeRoutingV2, whose refusal has another status.
  clauses: rows
  socs: ascend-950
  status: 561103
- id: nothing-to-write-passes
  says: If the output is empty, the tiling does not run.
  clauses: rows
  socs: a2-a3
  when: out.size == 0
  status: 0
  since: 9.1
  evidence: observed
  source: opbase src/nnopbase/individual_op/
