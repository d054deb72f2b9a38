- {from: ascend-quant-v3, except: [format-unchecked, nz-rules-unchecked, narrower-scale-widened]}
- common: {since: 8.5, evidence: observed, source: ops-nn quant/ascend_quant_v2/op_host/op_api/aclnn_ascend_quant.cpp}
- id: nz-rules-unchecked
  says: Neither the entry point nor the tiling checks any rule for NZ.
  clauses: [nz-dtype, nz-output, nz-round-mode, nz-rank]
  status: 0
- id: scale-storage-refused
  says: The scale and the offset reach the tiling as they were given, with the shapes of their storage.
  when: >-
    x.size > 0 and (scale.storage_shape not in [scale.shape, [1]] or
    (offset != null and offset.storage_shape != scale.storage_shape))
  status: 561103
- id: offset-shape-left-to-the-tiling
  says: The entry point compares only the last lengths of the scale and the offset, and the tiling refuses the rest.
  clauses: offset-shape
  when: x.size > 0 and offset.rank > 0 and offset.shape[-1] == scale.shape[-1] == offset.size
  status: 561103
- id: scale-rank-left-to-the-tiling
  says: Leading axes of length 1 pass the entry point, and the tiling refuses more of them than x has.
  clauses: scale-shape
  when: x.size > 0 and scale.rank > x.rank and scale.size == scale.shape[-1] == x.shape[-1]
  status: 561103
