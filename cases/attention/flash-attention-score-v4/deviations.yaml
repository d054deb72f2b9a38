- common:
    since: 8.5
    evidence: observed
    source: ops-transformer attention/flash_attention_score/op_api/aclnn_flash_attention_score.cpp

# Calls that the page accepts
- id: statistics-by-head-refused
  says: The statistics of TND are made as [T, N, 8], and cannot be copied to a tensor of another shape.
  when: softmaxMaxOut.shape != statistics or softmaxSumOut.shape != statistics
  status: 161001
- id: rope-sizes-of-the-950
  says: The tiling of the 950 takes the rope inputs only with a head size of 64, beside one of 128.
  socs: ascend-950
  when: len(rope) > 0 and not merged and (D != 128 or rope[0].shape[-1] != 64)
  status: 161001
- id: rope-with-padding-refused
  says: The rope inputs are refused where the head size would have to be padded.
  socs: a2-a3
  when: >-
    len(rope) > 0 and (D >= 96 or Skv > 1024 or query.shape[0] >= 160 * 1024) and
    (any(size % (16 if D < 196 or D == 448 else 128) != 0 for size in [D, Dv]) or D != Dv and D in [64, 80, 88])
  status: 161001
- id: drop-mask-needs-dropout
  says: The 950 refuses a mask of dropout where keepProb is 1.
  socs: ascend-950
  when: dropMaskOptional != null and keepProb == 1
  status: 161001

# Calls that the page refuses
- id: empty-results-unchecked
  says: If the results are empty, it returns before it has looked at more than the pointers.
  clauses: [dtypes, float-dtypes, ranks, key-shapes, statistics-shape]
  when: attentionOutOut.size == softmaxMaxOut.size == softmaxSumOut.size == 0
  status: 0
- id: null-read-for-the-log
  says: The message about an optional input in NZ reads every optional input, null or not.
  clauses: nd-format
  socs: a2-a3
  when: any(t != null and t.format == FRACTAL_NZ for t in [pse, mask, dropMaskOptional, sinkOptional] + rope)
  status: any
- id: format-unchecked
  says: Only NZ is refused, and on the 950 not even that.
  when: soc == 'ascend-950' or all(t.format != FRACTAL_NZ for t in every_tensor)
- id: null-statistics-layout
  says: A null layout of the statistics counts as an empty one.
  clauses: not-null
  when: softmaxOutLayout == null
  status: 0
- id: mode-unchecked-without-mask
  says: Without a mask, sparseMode is not looked at.
  clauses: sparse-modes
  when: mask == null
  status: 0
- id: pse-type-unchecked
  says: The 950 takes pseType 0 without pse.
  clauses: pse-given
  socs: ascend-950
  when: pseType == 0
  status: 0
- id: value-shape-unchecked
  says: Of value's axes, only the last is compared with key's.
  clauses: key-shapes
  when: (packed or key.shape[1 if inputLayout == 'SBH' else 0] == B) and value.rank == key.rank and value.size > 0
  status: 0
- id: early-refusal
  says: The layout, the number of heads, the head sizes and missing slopes are refused as invalid parameters.
  clauses: [layouts, ranks, heads, head-size, pse-given]
  preempts: true
  when: >-
    inputLayout not in ['BSH', 'SBH', 'BSND', 'BNSD', 'TND'] or actualSeqQLenOptional != null and not packed or
    query.rank != len(inputLayout) or key.rank != query.rank or value.rank < query.rank or N <= 0 or slopes and pse ==
    null or key.shape[-1] != (Nkv * D if merged else D) or Dv > D or D > 768
  status: 161002
- id: pse-dtype-comes-first
  says: A pse whose dtype does not suit pseType is refused before the tiling runs.
  clauses: [float-dtypes, pse-types, pse-shape]
  preempts: true
  when: pse != null and pse.dtype != (FLOAT if slopes else attentionOutOut.dtype)
  status: 161002
- id: value-rank-fails-late
  says: A value with too many axes fails only in a later step, which is reported as a null pointer.
  clauses: [ranks, key-shapes, output-shapes]
  when: value.rank > query.rank == key.rank
  status: 161001
- id: late-refusal
  says: What only the tiling or the last copy refuses is reported as a null pointer.
  clauses: [float-dtypes, mask-dtype, drop-mask-dtype, heads, key-shapes, output-shapes,
    statistics-shape, sparse-modes, mask-shape, band, no-hidden-row, pse-types, pse-given, pse-shape, keep-range,
    drop-mask-shape]
  when: sinkOptional == null or sinkOptional.dtype == FLOAT
  status: 161001
- id: output-dtype-fails-in-the-copy
  says: The output's dtype is compared only with that of a pse, so another fails when the result is copied.
  clauses: dtypes
  when: >-
    query.dtype == key.dtype == value.dtype != attentionOutOut.dtype and query.dtype in [FLOAT16, BF16, FLOAT] and
    query.size > 0 and (pse == null or slopes)
  status: 161001
- id: dtypes-left-to-the-tiling
  says: On the 950 only the tiling refuses a dtype that the inputs share, which is reported as a null pointer.
  clauses: dtypes
  socs: ascend-950
  when: query.dtype == key.dtype == value.dtype and query.dtype not in [FLOAT16, BF16, FLOAT]
  status: 161001
