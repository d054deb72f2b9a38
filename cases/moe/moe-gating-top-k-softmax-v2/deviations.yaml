- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_gating_top_k_softmax_v2/op_host/}}
- id: mask-checked-by-the-tiling
  says: The tiling checks the mask's dtype, and has a status of its own.
  clauses: mask-dtype
  since: 8.5
  status: 561002
- id: no-expert-refused
  says: The tiling refuses a k of 0.
  when: k == 0
  since: 8.5
  status: 561002
- id: formats-taken-as-nd
  says: The generated entry point takes some formats as ND.
  clauses: nd-format
  when: all(t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in [x, yOut, expertIdxOut])
  since: 8.5
  status: 0
- id: idle-result-unchecked
  says: With renorm, the dtype of softmaxResultOut is not looked at.
  clauses: softmax-dtype
  when: renorm == 1
  status: 0
