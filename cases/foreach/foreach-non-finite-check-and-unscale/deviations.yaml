- {common: {since: 9.1, evidence: observed, source: ops-nn foreach/foreach_non_finite_check_and_unscale/op_host/}}
- id: list-refused-before-tiling
  says: The framework refuses a list of more than 256, with a status of its own.
  clauses: most-tensors
  preempts: true
  since: 8.5
  status: 161002
- id: no-bf16-on-the-310p
  says: The page lists BF16 for every SoC, but the 310P has no kernel for it.
  socs: atlas-infer
  when: scaledGrads[0].dtype == BF16
  since: 9.0
  status: 161002
- id: sizes-unchecked
  says: Before the 950, the tiling does not look at the sizes of foundInf and invScale.
  clauses: one-element
  socs: [atlas-infer, a2-a3]
  when: all(t.size > 0 for t in scaledGrads)
  since: 8.5
  status: 0
