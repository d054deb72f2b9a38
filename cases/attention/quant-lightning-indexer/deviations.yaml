- common:
    since: 9.1
    evidence: read
    source: ops-transformer attention/quant_lightning_indexer/op_host/quant_lightning_indexer_tiling.cpp
- id: null-is-a-graph-error
  says: A null query gives the graph engine's code for a failure.
  clauses: not-null
  when: query == null
  status: -1
  source: ops-transformer attention/quant_lightning_indexer/op_host/op_api/aclnn_quant_lightning_indexer.cpp
- id: lengths-in-tiling
  says: No kernel is chosen by an optional input, so it is the tiling that refuses the dtype of the lengths.
  clauses: index-dtypes
  when: sparseIndicesOut.dtype == INT32
  status: 561002
- id: layouts-must-agree
  says: Unless the keys are paged, they must have the layout of the query.
  when: not paged and layoutKeyOptional != layoutQueryOptional
  status: 561002
- id: full-lists-for-hifloat8
  says: With HIFLOAT8, sparseCount must be 2048.
  when: query.dtype == HIFLOAT8 and sparseCount != 2048
  status: 561002
- id: only-blocks-may-lie-apart
  says: The keys and their scales may have gaps only between the blocks of a paged cache. Even an axis of
    length 1 must have its dense stride.
  when: >-
    any(any(t.view_strides[axis] != product(t.shape[axis + 1:])
    for axis in range(1 if paged else 0, t.rank)) for t in [key, keyDequantScale])
  status: 561002
- id: format-unchecked
  says: The generated entry point takes some formats for ND, and ignores that of an optional input.
  when: >-
    all(t == null or t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in
    [query, key, weights, queryDequantScale, keyDequantScale, sparseIndicesOut])
  source: opbase src/nnopbase/individual_op/
