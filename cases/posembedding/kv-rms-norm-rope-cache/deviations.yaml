- common:
    since: 9.1
    evidence: read
    socs: a2-a3
    source: ops-transformer posembedding/kv_rms_norm_rope_cache/op_host/kv_rms_norm_rope_cache_ds_tiling.cpp
- id: one-model-only
  says: The tiling takes only 512 normalised elements and 64 turned ones.
  when: length != 512 or turned != 64
  status: 561002
- id: fewer-forms-of-scale
  says: The tiling takes a scale only in a paged mode and for each element, and two only of the same rank.
  when: >-
    any(scale != null and (not paged or scale.size == 1) for cache, scale, width in parts) or
    not same([scale.rank for cache, scale, width in parts if scale != null])
  status: 561002
- id: no-outputs-unless-paged
  says: The kernels for Norm write the caches alone.
  when: isOutputKv and not paged
  unwritten: [kRopeOut, cKvOut]
- common:
    since: 8.5
    evidence: observed
    source: ops-transformer posembedding/kv_rms_norm_rope_cache/op_host/kv_rms_norm_rope_cache_base_tiling.cpp
- id: index-only-counted
  says: Of the index, only the number of entries is checked.
  clauses: index-shape
  when: index.size == batch * (ceil(tokens / block) if by_blocks else tokens)
  status: 0
- id: caches-unchecked
  says: Before the 950, the tiling does not check the shapes of the caches.
  socs: a2-a3
  clauses: [cache-shapes, aligned]
  when: all(scale == null or paged and scale.shape in [[width], [1, width]] for cache, scale, width in parts)
  status: 0
- id: scales-unchecked
  says: Before the 950, nothing checks that an INT8 cache has a scale, or the dtype of one.
  socs: a2-a3
  clauses: same-dtype
  when: >-
    kv.dtype == gamma.dtype == cos.dtype == sin.dtype and all(cache.dtype in [kv.dtype, INT8] for cache, scale, width in
    parts)
  status: 0
- id: nothing-to-write-passes
  says: If every output is empty, the tiling does not run.
  clauses: [input-shapes, cache-shapes, index-shape, aligned]
  when: all(t.size == 0 for t in [kCacheRef, ckvCacheRef, kRopeOut, cKvOut])
  status: 0
  source: opbase src/nnopbase/individual_op/
