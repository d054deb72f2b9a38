- id: strided-output-refused
  says: The result is copied to a contiguous copy of the output, which the copy refuses.
  when: not out.contiguous
  status: 561103
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer attention/recurrent_gated_delta_rule/
- id: no-heads-divide-by-zero
  says: The tiling divides by the number of heads. That ends the process on an x86 host.
  clauses: not-empty
  when: key_heads == 0
  status: any
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer attention/recurrent_gated_delta_rule/
- id: fewer-checks-in-tiling
  says: >-
    The tiling compares only the shapes of the factors and the state, lets a head be 512 long, and takes empty tensors.
  clauses: [not-empty, shapes, limits]
  when: >-
    query.rank == value.rank == 3 and key.shape == query.shape and value.shape[0] == tokens and out.shape == value.shape
    and beta.shape == [tokens, heads] and stateRef.shape[1:] == [heads, value_size, key_size] and max(key_heads, heads)
    <= 256 and max(key_size, value_size) <= 512 and actualSeqLengths.rank == ssmStateIndices.rank == 1
  status: 0
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer attention/recurrent_gated_delta_rule/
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
