- id: null-table-is-read
  says: cosSinCache is read without a check.
  clauses: not-null
  when: cosSinCache == null
  status: any
  releases: 8.5
  evidence: observed
  source: ops-transformer posembedding/rope_with_sin_cos_cache/
- common:
    since: 8.5
    evidence: observed
    source: ops-transformer posembedding/rope_with_sin_cos_cache/op_host/op_api/aclnn_rope_with_sin_cos_cache.cpp
- id: copy-between-formats-fails
  when: queryIn.format not in [ND, queryOut.format] or keyIn.format not in [ND, keyOut.format]
- {id: format-unchecked}
- id: unnamed-errors-come-first
  says: What the page rules out with no error is refused as an invalid parameter, before the tiling runs.
  clauses: [same-tokens, whole-heads, aligned-heads, table-fits-head]
  when: >-
    any(t.rank != 2 for t in [queryIn, keyIn, cosSinCache]) or queryOut.shape != queryIn.shape or keyOut.shape !=
    keyIn.shape or not same([t.dtype for t in [queryIn, keyIn, cosSinCache, queryOut, keyOut]]) or mropeSection != null
    and (len(mropeSection) not in [3, 4] or mropeSection[0] > 0 and 2 * sum(mropeSection) != turned)
  status: 161002
- id: other-tokens-are-invalid
  says: A key with other tokens than the query is refused as an invalid parameter.
  clauses: same-tokens
  when: keyIn.shape[0] != tokens
  status: 161002
- id: zero-head-size-is-invalid
  says: A headSize of 0 is refused as an invalid parameter.
  clauses: whole-heads
  when: headSize == 0
  preempts: true
  status: 161002
- id: no-whole-head-divides-by-zero
  says: The tiling divides by the number of whole heads. That ends the process on an x86 host.
  clauses: whole-heads
  when: headSize > max(queryIn.shape[1], keyIn.shape[1])
  status: any
  source: ops-transformer posembedding/rope_with_sin_cos_cache/op_host/rope_with_sin_cos_cache_tiling.cpp
- id: heads-and-positions-unchecked
  says: Nothing checks the positions' shape or that heads are whole, and a refusal by the tiling is not passed on.
  clauses: [same-tokens, whole-heads, aligned-heads, table-fits-head]
  status: 0
- id: last-stride-ignored
  says: >-
    The query and the key are not made contiguous. The kernel is told only the gap between their rows, as an unsigned
    16-bit count of 32 bytes.
  when: >-
    any(t.view_strides[1] != 1 or tokens > 1 and not (0 <= (t.view_strides[0] - t.shape[1]) * bits(t) < 2**24 and
    t.view_strides[0] * bits(t) % 256 == 0) for t in [queryIn, keyIn])
  unpredictable: "true"
  evidence: read
