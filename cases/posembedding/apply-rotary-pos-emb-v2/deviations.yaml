- id: whole-heads-only
  says: The tiling takes no cosines for a part of a head.
  socs: [atlas-infer, a2-a3]
  when: turned != queryRef.shape[-1]
  status: 561002
  releases: 8.5
  evidence: observed
  source: ops-transformer posembedding/apply_rotary_pos_emb/
- common:
    since: 8.5
    evidence: observed
    source: ops-transformer posembedding/apply_rotary_pos_emb/op_host/apply_rotary_pos_emb_tiling.cpp
- {id: format-unchecked, when: all(t.format != FRACTAL_NZ for t in every_tensor)}
- id: mode-unread
  says: Before the 950 nothing reads the mode, so every call turns halves.
  socs: [atlas-infer, a2-a3]
  clauses: rotary-mode
  status: 0
- id: key-head-size-unchecked
  says: Before the 950, the tiling does not look at the head size of the key.
  socs: [atlas-infer, a2-a3]
  clauses: key-shape
  when: >-
    keyRef.size > 0 and keyRef.rank == queryRef.rank and keyRef.shape[:-2] == queryRef.shape[:-2] and queryRef.shape[-1]
    in [64, 128] and cos.shape == sin.shape == table
  status: 0
- id: nothing-to-write-passes
  says: If every output is empty, the tiling does not run.
  clauses: [layout, rotary-mode, ranks, key-shape, table-shapes]
  when: queryRef.size == keyRef.size == 0
  status: 0
  source: opbase src/nnopbase/individual_op/
- id: fails-in-tiling
  says: The entry point is generated and looks only at dtypes, so it is the tiling that refuses the rest.
  clauses: [layout, rotary-mode, ranks, key-shape, table-shapes]
  preempts: true
  when: >-
    all(t != null and t.dtype == cos.dtype and t.format != FRACTAL_NZ for t in [cos, queryRef, keyRef, sin]) and
    (cos.dtype in [FLOAT, FLOAT16] or (cos.dtype == BF16 and soc != 'atlas-infer'))
  status: 561002
- id: no-heads-refused
  says: The page allows an empty tensor, but the tiling refuses an empty query or key beside one that is not.
  when: (queryRef.size == 0) != (keyRef.size == 0)
  status: 561002
  source: ops-transformer posembedding/apply_rotary_pos_emb/op_host/apply_rotary_pos_emb_tiling_base_arch35.cpp
