- common:
    since: 8.5
    evidence: observed
    source: ops-transformer posembedding/rotary_position_embedding_grad/op_host/rope_half_grad_tiling.cpp

- id: format-unchecked
  says: Only NZ is refused, and not in xOptional.
  when: all(t.format != FRACTAL_NZ for t in [dy, cos, sin, dxOut, dcosOut, dsinOut])
- {id: half-sizes-unchecked, says: The tiling for mode 0 does not limit B or N., clauses: half-sizes, status: 0}
- id: head-size-limit
  says: The tiling lets D be 896 in mode 0, and does not limit it in mode 1.
  clauses: head-size
  socs: a2-a3
  when: D == 896 or mode == 1
  status: 0
- id: output-shapes-unchecked
  says: The shapes of the outputs are not checked.
  clauses: [output-shapes, ranks]
  socs: a2-a3
  when: all(t == null or t.rank in [3, 4] for t in [dy, cos, sin, xOptional])
  status: 0
- id: table-by-head-taken
  says: The tiling of the 950 takes any table that broadcasts.
  clauses: packed-table
  when: cos.rank == 3
  status: 0
  source: ops-transformer posembedding/rotary_position_embedding_grad/op_host/rope_grad_regbase_tiling_base.cpp
- id: x-dtype-unchecked
  says: No kernel is chosen by xOptional, and the tilings of A2 and A3 do not look at its dtype.
  socs: a2-a3
  clauses: dtypes
  when: dy.dtype in [FLOAT, FLOAT16, BF16] and all(t.dtype == dy.dtype for t in [cos, sin, dxOut, dcosOut, dsinOut])
  status: 0
