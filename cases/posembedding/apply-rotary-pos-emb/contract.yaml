extends: apply-rotary-pos-emb-v2
page: ops-transformer posembedding/apply_rotary_pos_emb/docs/aclnnApplyRotaryPosEmb.md
operators:
  aclnnApplyRotaryPosEmb: >-
    aclTensor* queryRef, aclTensor* keyRef, const aclTensor* cos, const aclTensor* sin, int64_t layout
lacks: {rotaryMode: half}
clauses:
  layout: {says: The layout is 1 for BSND or 4 for TND., choices: [1, 4]}
  table-shapes:
    says: The cosines and sines have the shape of one head of the query, or on the 950 a shorter last axis.
    require: >-
      sin.shape == cos.shape == table and
      (turned <= queryRef.shape[-1] if soc == 'ascend-950' else turned == queryRef.shape[-1])
  head-size: {says: A last axis is 64 or 128 long., require: "all(t.shape[-1] in [64, 128] for t in every_tensor)"}
  not-empty: {socs: [atlas-infer, a2-a3-950]}
  empty: null
editions:
  8.5:
    socs: [atlas-infer, a2-a3-950]
    clauses:
      dtypes: {dtypes: [FLOAT, FLOAT16, BF16]}
      layout: {choices: {all: [1], "atlas-infer, a2-a3": [4]}}
      table-shapes:
        says: The cosines and sines have the shape of one head of the query, or a shorter last axis.
        require: sin.shape == cos.shape == table and turned <= queryRef.shape[-1]
