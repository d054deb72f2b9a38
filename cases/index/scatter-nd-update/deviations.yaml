- common: {since: 9.1, evidence: observed, source: ops-nn index/scatter_nd_update/op_api/aclnn_scatter_nd_update.cpp}
- id: more-integers-accepted
  says: The A2 and A3 also take INT16 and INT32.
  clauses: dtypes
  socs: a2-a3
  when: updates.dtype == varRef.dtype and varRef.dtype in [INT16, INT32]
  status: 0
  since: 9.0
- id: uint8-on-the-950
  says: The 950 also takes UINT8.
  clauses: dtypes
  socs: ascend-950
  when: updates.dtype == varRef.dtype == UINT8
  status: 0
- id: float8-on-the-950
  says: The 950 takes two 8-bit floats before its page lists them.
  clauses: dtypes
  socs: ascend-950
  editions: [9.0]
  when: updates.dtype == varRef.dtype and varRef.dtype in [FLOAT8_E5M2, FLOAT8_E4M3FN]
  status: 0
  since: 9.0
  evidence: read
- id: rank-0-indices-hang
  says: With indices of rank 0 the tiling reads an axis that is not there, and a build for x86 never returns.
  socs: a2-a3
  clauses: index-rank
  preempts: true
  when: >-
    indices.rank == 0 and indices.dtype in [INT32, INT64] and varRef.size > 0 and updates.size > 0 and
    updates.dtype == varRef.dtype and varRef.dtype in [FLOAT, FLOAT16, BF16, INT8, INT16, INT32, INT64, BOOL]
  since: 9.0
  status: any
  source: ops-nn index/scatter_nd_update/op_host/arch32/scatter_nd_update_tiling.cpp
- id: shapes-unchecked
  says: The entry point does not compare the shapes. Only the 950's tiling does, if no tensor is empty.
  clauses: [target-rank, index-rank, depth-range, depth-fits, updates-shape]
  when: soc != 'ascend-950' or any(t.size == 0 for t in every_tensor)
  since: 9.0
  status: 0
- id: many-axes-pass
  says: More than 8 axes bring only a warning in the log.
  clauses: target-rank
  when: varRef.rank > 8
  status: 0
- id: view-not-copied-back
  says: >-
    A view is refused, because its dense copy cannot be copied back, unless its only gaps are between the slices of its
    first axis.
  socs: a2-a3
  when: >-
    not varRef.contiguous and updates.size > 0 and not (1 <= depth <= 4 and varRef.view_strides[0] > product(varRef.shape[1:]) and
    all(varRef.shape[axis] == 1 or varRef.view_strides[axis] == product(varRef.shape[axis + 1:]) for axis in range(1,
    varRef.rank)))
  status: 561103
  since: 9.0
- id: view-not-copied-back-on-the-950
  says: A view is refused, because its dense copy cannot be copied back, unless each indexed slice is dense.
  socs: ascend-950
  when: >-
    not varRef.contiguous and updates.size > 0 and not (depth <= 4 and all(varRef.shape[axis] == 1 or varRef.view_strides[axis] ==
    product(varRef.shape[axis + 1:]) for axis in range(depth, varRef.rank)))
  status: 561103
- id: no-view-copied-back-on-the-950
  says: Every view is refused, because its dense copy cannot be copied back.
  socs: ascend-950
  when: not varRef.contiguous and updates.size > 0
  status: 561103
  releases: [9.0]
  evidence: read
