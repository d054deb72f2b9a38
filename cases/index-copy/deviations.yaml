- id: at-most-8-axes
  says: More than 8 axes are refused, though the page sets no limit.
  when: self.rank > 8
  status: 161002
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-nn index/scatter_update/op_api/aclnn_index_copy.cpp
