- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_compute_expert_tokens/op_host/}}
- id: public-formats-unchecked
  says: The generated entry point refuses only a private format.
  clauses: nd-format
  when: all(t.format not in [NZ, NC1HWC0] for t in [sortedExperts])
  since: 8.5
  status: 0
- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_compute_expert_tokens/op_host/}}
- id: formats-taken-as-nd
  says: The generated entry point takes some formats as ND.
  clauses: nd-format
  when: all(t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in [sortedExperts])
  status: 0
