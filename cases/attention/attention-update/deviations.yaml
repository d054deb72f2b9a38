- id: format-unchecked
  since: 8.5
  evidence: read
  source: ops-transformer attention/attention_update/op_host/op_api/aclnn_attention_update.cpp
- id: sixteen-bits-pass
  says: One list of dtypes serves A2 and A3, though the page of 8.5 gives A3 only FLOAT.
  socs: atlas-a3
  editions: 8.5
  clauses: dtypes
  when: out.dtype in [FLOAT16, BF16] and all(t.dtype == out.dtype for t in localOut)
  status: 0
  since: 8.5
  evidence: read
  source: ops-transformer attention/attention_update/op_host/op_api/aclnn_attention_update.cpp
