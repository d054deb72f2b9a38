- id: softmax-taken-twice
  says: In a row with top-p but no top-k, what is divided by q is the softmax of the probabilities, not of the logits.
  when: q != null
  computes: departures_routing.sample_by_second_softmax
  since: 8.5
  evidence: read
  source: ops-nn index/top_k_top_p_sample/op_kernel/top_k_top_p_sample.h
- {common: {since: 9.1, evidence: observed, source: ops-nn index/top_k_top_p_sample/op_host/}}
- id: checked-by-the-tiling
  says: The tiling checks the shapes and the dtype of q, and has a status of its own.
  clauses: [q-dtype, shapes]
  when: logitsSelectIdx.dtype == INT64 and logitsTopKPSelect.dtype == FLOAT
  since: 8.5
  status: 561002
