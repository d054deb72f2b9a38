- common:
    since: 9.1
    evidence: read
    source: ops-transformer attention/lightning_indexer/op_host/lightning_indexer_tiling.cpp
- id: null-is-a-graph-error
  says: A null query, or null values that are asked for, give the graph engine's code for a failure.
  clauses: [not-null, values-given]
  when: query == null or returnValues and sparseValuesOut == null
  since: 9.0
  status: -1
  source: ops-transformer attention/lightning_indexer/op_host/op_api/aclnn_lightning_indexer.cpp
- id: lengths-in-tiling
  says: No kernel is chosen by an optional input, so it is the tiling that refuses the dtype of the lengths.
  clauses: index-dtypes
  when: sparseIndicesOut.dtype == INT32
  since: 9.0
  status: 561002
- id: format-unchecked
  says: The generated entry point takes some formats for ND, and ignores that of an optional input.
  when: >-
    all(t == null or t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in
    [query, key, weights, sparseIndicesOut, sparseValuesOut])
  source: opbase src/nnopbase/individual_op/
  since: 9.0
- id: layouts-must-agree
  says: Unless the keys are paged, they must have the layout of the query.
  when: not paged and layoutKeyOptional != layoutQueryOptional
  since: 9.0
  status: 561002
