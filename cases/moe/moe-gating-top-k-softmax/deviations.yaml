- id: strides-ignored
  says: The 310P's definition of the operator does not ask for x to be made contiguous.
  socs: atlas-infer
  when: not x.contiguous
  unpredictable: "true"
  since: 9.1
  evidence: read
  source: ops-transformer moe/moe_gating_top_k_softmax/op_host/moe_gating_top_k_softmax_def.cpp
- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_gating_top_k_softmax/op_host/}}
- id: mask-checked-by-the-tiling
  says: The tiling checks the mask's dtype, and has a status of its own.
  clauses: [mask-dtype]
  since: 8.5
  status: 561002
- id: formats-taken-as-nd
  says: The generated entry point takes some formats as ND.
  clauses: nd-format
  when: all(t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in [x, yOut, expertIdxOut, rowIdxOut])
  since: 8.5
  status: 0
- id: nothing-to-write-passes
  says: If every output is empty, the tiling does not run.
  clauses: [k-range, output-shapes]
  when: yOut.size == expertIdxOut.size == rowIdxOut.size == 0
  status: 0
  source: opbase src/nnopbase/individual_op/
