- id: packed-passes
  says: The tiling takes TND, which the older pages do not describe.
  socs: a2-a3
  clauses: ranks
  when: rotate == null and all(t.rank == 3 for t in [x, cos, sin, out])
  status: 0
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer posembedding/rotary_position_embedding/
- common:
    since: 8.5
    evidence: observed
    source: ops-transformer posembedding/rotary_position_embedding/op_host/op_api/aclnn_rotary_position_embedding.cpp

# Calls that the page accepts
- id: matrix-needs-four-axes
  says: The tiling for a matrix takes no TND.
  when: rotate != null and x.rank == 3 and x.size > 0
  status: 561103
- id: tables-need-the-rank-of-x
  says: The tiling of the 950 reads D from the fourth axis of a table that has three.
  socs: ascend-950
  when: x.rank == 4 and cos.rank == 3 and x.size > 0
  status: 561103

# Calls that the page refuses
- id: null-read
  says: x and out are read without a check.
  clauses: not-null
  when: x == null or out == null
  status: any
- id: format-unchecked
  says: Formats are not checked, but that the result is copied only to an output in the format of x.
  when: x.format == out.format or x.format == ND
- id: one-error-for-all
  says: Phase 1 checks nothing itself, and reports whatever a later step refuses as an inner null pointer.
  clauses: [not-null, dtypes, nd-format, ranks, output-shapes, table-shapes, table-layout, mode-range]
  status: 561103
