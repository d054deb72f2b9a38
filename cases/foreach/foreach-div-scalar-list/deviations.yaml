- common: {since: 9.1, evidence: observed, source: opbase src/nnopbase/individual_op/}
# The entry point is generated. Its framework picks a kernel by the first dtype of each list, and leaves
# every other check to the tiling.
- id: list-refused-before-tiling
  says: The framework refuses an empty scalars or out, and a list of more than 256, with a status of its own.
  clauses: [list-length, scalar-count, out-count]
  when: len(scalars) == 0 or len(out) == 0 or max(len(x), len(out)) > 256
  preempts: true
  since: 9.0
  status: 161002
- id: private-format-refused
  says: No kernel is found for a private format, whatever else is wrong with the call.
  clauses: [one-dtype-a-list, list-length, scalar-count, out-count, out-size, max-rank]
  when: any(t.format in [NZ, NC1HWC0] for t in [x[0], out[0]])
  status: 161002
- id: first-scalar-decides
  says: Only the first scalar's dtype is looked at, and DOUBLE is narrowed to FLOAT.
  clauses: scalar-dtype
  when: scalars[0].dtype in [FLOAT, DOUBLE]
  since: 8.5
  status: 0
- id: empty-output-skips-tiling
  says: If every tensor of out is empty, none of the tiling's checks runs.
  clauses: [one-dtype-a-list, list-length, scalar-count, out-count, out-size, max-rank]
  when: all(t.size == 0 for t in out)
  status: 0
- id: larger-output-accepted
  says: A tensor of out may have more elements than its tensor of x.
  editions: baseline
  clauses: out-size
  when: all(b.size >= a.size for a, b in zip(x, out))
  status: 0
  source: &tiling ops-nn foreach/foreach_utils/op_host/foreach_tiling_class.h
- id: longer-output-accepted
  says: The tiling looks at no more tensors of out than x has.
  socs: a2-a3
  clauses: out-count
  when: len(out) > len(x) > 0
  since: 8.5
  status: 0
  source: *tiling
- id: output-rank-unchecked
  says: The tiling checks the rank of x only.
  socs: a2-a3
  clauses: max-rank
  when: all(t.rank <= 8 for t in x)
  since: 8.5
  status: 0
  source: *tiling
- id: counting-stops-at-50
  says: The tiling stops counting at 50 tensors, so a longer list passes with exactly 50 scalars.
  socs: a2-a3
  clauses: [list-length, scalar-count]
  when: len(x) > 50 and len(scalars) == 50
  status: 0
  evidence: read
  source: *tiling
