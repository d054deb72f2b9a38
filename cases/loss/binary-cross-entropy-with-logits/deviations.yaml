- common:
    since: 8.5
    evidence: read
    source: ops-nn loss/sigmoid_cross_entropy_with_logits_v2/op_api/aclnn_binary_cross_entropy_with_logits.cpp
- {id: format-unchecked}
- id: weight-dtypes-unchecked
  says: The weights are cast to the dtype of the input, whatever theirs is.
  clauses: dtypes
  when: >-
    all(t.dtype in [FLOAT, FLOAT16] or (t.dtype == BF16 and soc not in ['atlas-train', 'atlas-infer']) for t in [self,
    target, out])
  status: 0
- id: larger-weight-fails-in-tiling
  says: A weight need only broadcast with the target. One that is larger reaches the tiling, which refuses it.
  socs: ascend-950
  clauses: weight-shapes
  when: self.size > 0 and all(broadcastable(t, self) for t in weights)
  status: 561103
  evidence: observed
- id: larger-weight-passes
  says: A weight need only broadcast with the target, and with an empty target not even that.
  clauses: weight-shapes
  when: all((self.size == 0 or broadcastable(t, self)) and t.rank <= 8 for t in weights)
  status: 0
  evidence: observed
