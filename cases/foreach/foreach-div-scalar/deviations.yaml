- {from: foreach-addcdiv-scalar, except: [nothing-checked-on-the-950]}
- id: empty-output-skips-tiling
  says: If every tensor of out is empty, none of the tiling's checks runs.
  clauses: [one-dtype-a-list, same-length, out-size, max-rank, scalar-count]
  when: len(out) > 0 and all(t.size == 0 for t in out)
  status: 0
  since: 9.1
  evidence: read
  source: opbase src/nnopbase/individual_op/
- id: scalar-rank-checked
  says: The scalar too has at most 8 axes.
  when: scalar.rank > 8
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
