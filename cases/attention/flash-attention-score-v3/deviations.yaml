- {from: flash-attention-score-v2, except: output-dtype-fails-in-the-copy}
- common:
    since: 8.5
    evidence: observed
    source: ops-transformer attention/flash_attention_score/op_api/aclnn_flash_attention_score.cpp
- id: sink-refusal
  says: The tiling's refusal of a sink is reported as a null pointer.
  clauses: sink-shape
  status: 161001
