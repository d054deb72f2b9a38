- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_token_permute/op_host/}}
- id: at-most-512-choices
  says: The limit that the page of 8.5 gave is still enforced.
  socs: a2-a3
  when: indices.rank == 2 and indices.shape[1] > 512
  since: 9.0
  status: 561002
- id: int8-accepted
  says: The A2 and A3 have a kernel for INT8 too.
  clauses: dtypes
  socs: a2-a3
  when: tokens.dtype == permuteTokensOut.dtype == INT8
  since: 9.0
  status: 0
- id: padding-refused-earlier
  says: On the 950 the entry point refuses paddedMode itself.
  clauses: not-padded
  socs: ascend-950
  preempts: true
  status: 161002
- id: nothing-to-write-passes
  says: If both outputs are empty, the tiling does not run.
  clauses: [rank, index-shape, not-padded]
  when: permuteTokensOut.size == sortedIndicesOut.size == 0
  status: 0
- id: empty-dtypes-unchecked
  says: The 950 checks the dtype of no empty tensor, and chooses no kernel if both outputs are empty.
  clauses: [dtypes, same-dtype, index-dtype, place-dtype]
  socs: ascend-950
  when: >-
    permuteTokensOut.size == sortedIndicesOut.size == 0 and (indices.size == 0 or indices.dtype in [INT32, INT64]) and
    (tokens.size == 0 or tokens.dtype in [FLOAT, FLOAT16, BF16])
  status: 0
- id: empty-copies-reach-the-kernel
  says: The 950 checks the dtype of no empty tensor, so a wrong one shows only as a missing kernel.
  clauses: [dtypes, same-dtype]
  socs: ascend-950
  when: >-
    permuteTokensOut.size == 0 and sortedIndicesOut.size > 0 and (tokens.size == 0 or tokens.dtype in [FLOAT, FLOAT16,
    BF16])
  status: 561103
- id: checked-as-routing
  says: The 950 runs MoeInitRoutingV2, whose refusal has another status.
  clauses: [rank, index-shape]
  socs: ascend-950
  status: 561103
- id: two-axes-only
  says: The 950 runs MoeInitRoutingV2, which takes tokens and their copies with two axes only.
  socs: ascend-950
  when: tokens.rank > 2 or permuteTokensOut.rank > 2
  status: 561103
