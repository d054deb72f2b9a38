- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_gating_top_k/op_host/}}
- id: bias-has-the-dtype-of-x
  says: The tiling refuses a bias of any dtype but that of x.
  when: biased and biasOptional.dtype != x.dtype
  since: 8.5
  status: 561002
- id: bias-checked-by-the-tiling
  says: The kernel is chosen without a look at the dtype of the bias.
  clauses: dtypes
  when: x.dtype in [FLOAT, FLOAT16, BF16] and yOut.dtype == x.dtype
  since: 8.5
  status: 561002
- id: ungrouped-is-not-padded
  says: If every group is picked, or each has one expert, the groups are not padded.
  clauses: padded-groups
  when: groupCount in [kGroup, experts]
  since: 8.5
  status: 0
- id: ungrouped-has-no-group-size
  says: On the 950 such groups are merged before their size is checked.
  clauses: group-size
  socs: ascend-950
  when: groupCount in [kGroup, experts] and experts > 1
  status: 0
