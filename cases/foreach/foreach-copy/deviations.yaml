- id: counting-stops-at-50
  says: The tiling stops counting at 50 tensors, and leaves the rest unwritten.
  when: len(x1) > 50
  bounds: [{void: true, reason: Only the first 50 are computed.}]
  since: 8.5
  evidence: read
  source: ops-nn foreach/foreach_utils/op_host/
- id: empty-output-skips-tiling
  says: If every tensor of out is empty, none of the tiling's checks runs.
  clauses: [one-dtype-a-list, same-length, out-size, max-rank]
  when: len(out) > 0 and all(t.size == 0 for t in out)
  status: 0
  since: 9.1
  evidence: read
  source: opbase src/nnopbase/individual_op/
- id: shorter-output-overrun
  says: The tiling reads past the end of a shorter out.
  clauses: same-length
  when: 0 < len(out) < len(x1)
  preempts: true
  status: any
  since: 9.1
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: longer-output-accepted
  says: The tiling looks at no more tensors of out than the inputs have.
  clauses: same-length
  when: len(out) > len(x1) and same([len(list) for list in inputs])
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: output-rank-unchecked
  says: The tiling checks the ranks of the inputs only.
  clauses: max-rank
  when: all(t.rank <= 8 for list in inputs for t in list)
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: bf16-is-widened
  says: BF16 is copied to FLOAT too.
  clauses: same-dtype
  when: all(t.dtype == BF16 for t in x1) and all(t.dtype == FLOAT for t in out)
  status: 0
  since: 9.1
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
