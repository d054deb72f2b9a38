- {from: foreach-sub-scalar, except: [counting-stops-at-50, scalar-rank-checked]}
- id: scalars-counted-against-50
  says: The tiling stops counting at 50 tensors, and then finds too many scalars.
  socs: a2-a3
  when: len(x1) > 50
  status: 561002
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: at-most-50
  says: The tiling of the 950 refuses more than 50 tensors.
  socs: ascend-950
  when: len(x1) > 50
  status: 561002
  since: 9.1
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: double-is-narrowed
  says: DOUBLE scalars are narrowed to FLOAT.
  clauses: [scalar-dtype, scalar-suits]
  when: kind != INT32 and all(s.dtype in [FLOAT, DOUBLE] for s in scalar)
  status: 0
  since: 9.1
  evidence: read
  source: opbase src/nnopbase/individual_op/
