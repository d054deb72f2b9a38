- {common: {since: 9.1, evidence: observed, source: ops-nn index/apply_top_k_top_p_with_sorted/}}
- id: refusal-is-lost
  says: A call without p and k is only logged, and the tiling's refusal is not returned.
  clauses: some-limit
  since: 8.5
  status: 0
