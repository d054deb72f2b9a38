- id: empty-output-skips-tiling
  says: If every tensor of out is empty, none of the tiling's checks runs.
  clauses: [one-dtype-a-list, same-length, out-size, max-rank, scalar-count]
  when: len(out) > 0 and all(t.size == 0 for t in out)
  status: 0
  since: 9.1
  evidence: read
  source: opbase src/nnopbase/individual_op/
- id: longer-output-accepted
  says: The tiling looks at no more tensors of out than the inputs have.
  clauses: same-length
  socs: a2-a3
  when: len(out) > len(x1) and same([len(list) for list in inputs])
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: output-rank-unchecked
  says: The tiling checks the ranks of the inputs only.
  clauses: max-rank
  socs: a2-a3
  when: all(t.rank <= 8 for list in inputs for t in list)
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: nothing-checked-on-the-950
  says: The tiling of the 950 checks none of this.
  clauses: [one-dtype-a-list, same-length, out-size, max-rank, scalar-count]
  socs: ascend-950
  status: 0
  since: 9.1
  evidence: observed
  source: ops-nn foreach/
- id: scalars-counted-against-50
  says: The tiling stops counting at 50 tensors, and then finds too many scalars.
  socs: a2-a3
  when: len(x1) > 50
  status: 561002
  since: 8.5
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
