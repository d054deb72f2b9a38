- from: fused-infer-attention-score
  except: [
    older-kernels-group-64, token-kernel-precision, token-kernel-limits, int8-nz-limits, nz-head-sizes,
    transposing-layouts-limits, sink-dtype, tnd-mask-unchecked, option-dtypes-in-tiling, mask-format-in-tiling,
    plain-formats-count-as-nd]

- common:
    since: 8.5
    evidence: observed
    source: ops-transformer attention/prompt_flash_attention/op_api/aclnn_prompt_flash_attention_inner.cpp

- {id: group-64, says: At most 64 heads may share a key., when: numHeads > 64 * kv_heads, status: 561103}
- id: private-formats-refused-when-padded
  says: Formats are looked at only where D is padded, and then the private ones alone are refused.
  clauses: nd-format
  when: d % 16 == 0 or all(t.format not in [NC1HWC0, FRACTAL_NZ, NDC1HWC0] for t in every_tensor)
  status: 0
- id: float16-mask
  says: A mask of FLOAT16 is cast to UINT8.
  clauses: mask-dtype
  when: mask.dtype == FLOAT16 and soc != 'atlas-infer'
  status: 0
- id: empty-unchecked
  says: With an empty output, no dtype is checked.
  clauses: [query-dtype, cache-dtype, out-dtype]
  when: attentionOut.size == 0
  status: 0
- id: dtypes-of-a2-on-the-310p
  says: The 310P is checked against the dtypes of A2, and has no kernel for BF16 or INT8.
  socs: atlas-infer
  clauses: [query-dtype, cache-dtype, out-dtype]
  when: query.dtype in [BF16, INT8] and all(t.dtype == query.dtype for t in [key, value, attentionOut])
  status: 561103
- id: byte-masks-in-tiling
  says: On the 310P only the tiling refuses a mask of INT8, UINT8 or FLOAT16.
  socs: atlas-infer
  clauses: mask-dtype
  when: mask.dtype in [INT8, UINT8, FLOAT16]
  status: 561103
- id: int8-output-in-tiling
  says: Only the tiling refuses an INT8 output that has no scale.
  clauses: out-dtype
  when: attentionOut.dtype == INT8 and query.dtype in [FLOAT16, BF16]
  status: 561103
