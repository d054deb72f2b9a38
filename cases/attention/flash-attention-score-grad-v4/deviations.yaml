- common:
    since: 8.5
    evidence: observed
    source: ops-transformer attention/flash_attention_score_grad/op_api/aclnn_flash_attention_score_grad.cpp

# Calls that the page accepts
- id: statistics-by-head-refused
  says: The tiling takes the statistics of TND only as [T, N, 8].
  socs: a2-a3
  when: softmaxMaxOut.shape != statistics or softmaxSumOut.shape != statistics
  status: 161001
- id: rope-size-of-the-950
  says: The tiling of the 950 takes the rope inputs only with a head size of 64.
  socs: ascend-950
  when: len(rope) > 0 and not merged and rope[0].shape[-1] != 64
  status: 161001
- id: band-checked-without-mask
  says: Without a mask, a band that holds no key is refused, though it is not applied.
  socs: a2-a3
  when: >-
    mask == null and (preTokens + nextTokens < 0 or any(preTokens < -k or nextTokens < -q for q, k in zip(queries,
    keys)))
  status: 161001
- id: tokens-read-as-int32
  says: One of the tilings keeps only the low 32 bits of preTokens and nextTokens, and refuses the band that is left.
  socs: a2-a3
  when: >-
    sparseMode in [0, 4, 7, 8] and any(n >= 2**31 and 2**31 <= n % 2**32 < 2**32 - max(Sq, Skv) for n in [preTokens,
    nextTokens])
  status: 161001
  source: ops-transformer attention/flash_attention_score_grad/op_host/arch22/
- id: diagonal-band-refused
  says: With TND, one of the tilings refuses a band that is one key wide.
  socs: a2-a3
  when: packed and mask != null and sparseMode in [0, 4, 7, 8] and preTokens + nextTokens == 0
  status: 161001
- id: drop-mask-needs-dropout
  says: The 950 refuses a mask of dropout where keepProb is 1.
  socs: ascend-950
  when: dropMaskOptional != null and keepProb == 1
  status: 161001

# Calls that the page refuses
- id: format-unchecked
- id: null-layout-read
  says: inputLayout is read without a check.
  clauses: not-null
  when: inputLayout == null
  status: any
- id: null-statistics-layout
  says: A null layout of the statistics counts as an empty one.
  clauses: not-null
  when: softmaxOutLayout == null
  status: 0
- id: float-taken
  says: FLOAT is refused only beside a sink.
  clauses: dtypes
  when: >-
    sinkOptional == null and all(t.dtype == FLOAT for t in [query, key, value, dy, attentionOutOut, dqOut, dkOut,
    dvOut])
  status: 0
- id: forward-result-left-to-the-tiling
  says: Only the tiling compares the dtype of the forward result, and its refusal is reported as a null pointer.
  clauses: dtypes
  socs: a2-a3
  when: >-
    query.dtype in [FLOAT16, BF16, FLOAT] and attentionOutOut.dtype != query.dtype and all(t.dtype == query.dtype for t
    in [key, value, dy, dqOut, dkOut, dvOut])
  status: 161001
- id: empty-query-unchecked
  says: An empty query takes a tiling of its own, which looks at no dtype of the statistics.
  clauses: float-dtypes
  when: query.size == 0 and not packed and sinkOptional == null
  status: 0
  source: ops-transformer attention/flash_attention_score_grad/op_host/flash_attention_score_grad_tiling.cpp
- id: late-refusal
  says: What only the tiling refuses is reported as a null pointer.
  clauses: [float-dtypes, mask-dtype, drop-mask-dtype]
  when: sinkOptional == null or sinkOptional.dtype == dsinkOut.dtype == FLOAT
  status: 161001
