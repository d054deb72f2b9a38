- common:
    since: 8.5
    evidence: read
    source: >-
      ops-nn loss/sigmoid_cross_entropy_with_logits_grad_v2/op_api/aclnn_binary_cross_entropy_with_logits_backward.cpp
- id: no-bf16
  says: The page lists BF16 for every SoC, but these refuse it.
  socs: 910-310p
  when: any(t.dtype == BF16 for t in every_tensor)
  status: 161002
- id: format-needs-its-rank
  says: The result is given the format of the output, which fails if that format is for another rank.
  clauses: nd-format
  when: >-
    self.format == target.format == out.format and self.size > 0 and ((out.format in [NCHW, NHWC, HWCN] and out.rank !=
    4) or (out.format in [NCDHW, NDHWC] and out.rank != 5) or (out.format == NCL and out.rank != 3))
  status: 561103
- id: like-formats-pass
  says: Any format passes, if the input, the target and the output agree.
  clauses: nd-format
  when: self.format == target.format == out.format
  status: 0
- id: empty-unchecked
  says: With an empty input, no shapes are compared.
  clauses: [same-shape, broadcastable]
  when: self.size == 0
  status: 0
