- common:
    since: 9.1
    evidence: read
    source: ops-transformer attention/recurrent_gated_delta_rule/op_api/aclnn_recurrent_gated_delta_rule.cpp
- id: accepted-tokens-optional
  says: numAcceptedTokens may be null. A sequence then starts from the state of its first token.
  clauses: not-null
  when: null not in [query, key, value, beta, stateRef, actualSeqLengths, ssmStateIndices, out]
  since: 8.5
  status: 0
- id: null-is-invalid
  says: A null pointer is reported as an invalid parameter.
  clauses: not-null
  since: 8.5
  status: 161002
- id: shapes-in-tiling
  says: Only the tiling and the copy to the output look at shapes, and they report an inner null pointer.
  clauses: [not-empty, shapes, output-shapes, limits, grouped-heads, enough-states]
  since: 8.5
  status: 561103
- id: nz-in-tiling
  says: Only the tiling looks at formats, and it refuses nothing but NZ.
  clauses: nd-format
  when: sum(t.format == NZ for t in every_tensor) > sum(t.format == NZ for t in [beta, out])
  since: 8.5
  status: 561103
  source: ops-transformer attention/recurrent_gated_delta_rule/op_host/recurrent_gated_delta_rule_tiling.cpp
- id: format-unchecked
  since: 8.5
