- common:
    since: 8.5
    evidence: observed
    source: ops-transformer posembedding/apply_rotary_pos_emb/op_host/apply_rotary_pos_emb_tiling.cpp
- id: no-bf16-on-the-310p
  says: The page of 8.5 lists BF16 for every SoC, but the 310P has no kernel for it.
  socs: atlas-infer
  editions: 8.5
  when: queryRef.dtype == BF16
  status: 161002
  evidence: read
  source: ops-transformer posembedding/apply_rotary_pos_emb/op_host/apply_rotary_pos_emb_def.cpp
- id: later-layouts-pass
  says: The tiling is that of V2, and so on the 950 takes SBND and BNSD too.
  socs: ascend-950
  clauses: layout
  when: layout in [2, 3]
  status: 0
- id: shorter-tables-pass
  says: The tiling is that of V2, and so takes cosines for the first half of a head, or on the 950 for the whole batch.
  clauses: table-shapes
  when: >-
    sin.shape == cos.shape and turned <= queryRef.shape[-1] and
    (cos.shape == table or (soc == 'ascend-950' and layout != 4 and cos.shape == with_axis(table, batch_axis, 1)))
  status: 0
- {from: apply-rotary-pos-emb-v2, except: [no-heads-refused]}
