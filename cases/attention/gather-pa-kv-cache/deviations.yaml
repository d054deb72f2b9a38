- common:
    since: 9.1
    evidence: read
    socs: a2-a3
    source: ops-transformer attention/gather_pa_kv_cache/op_kernel/gather_pa_kv_cache_nd.h
- id: whole-32-bytes-only
  says: The kernel copies whole blocks of 32 bytes, and drops the rest of a run of tokens.
  when: any(product(t.shape[1:]) * bits(t) % 256 != 0 for t in [keyRef, valueRef])
  computes: departures_paged_caches.gather_whole_32_bytes
  since: 8.5
- id: inner-strides-ignored
  says: A cache whose last axis is dense is passed as a view, of which the kernel heeds only a positive first stride.
  when: >-
    all(t.view_strides[-1] == 1 for t in [keyCache, valueCache, keyRef, valueRef]) and
    any(t.view_strides[0] == 0 or t.view_strides[1:3] != [t.shape[2] * t.shape[3], t.shape[3]]
    for t in [keyCache, valueCache])
  unpredictable: "true"
- id: gaps-show-through
  says: Where it also writes strided tokens densely, what it drops shows whatever lay in the storage.
  when: >-
    any(product(t.shape[1:]) * bits(t) % 256 != 0 for t in [keyRef, valueRef]) and all(t.view_strides[-1] == 1 for t in
    [keyCache, valueCache, keyRef, valueRef]) and not (keyRef.contiguous and valueRef.contiguous)
  unpredictable: "true"
- id: tokens-written-densely
  says: Tokens whose last axis is dense are passed as a view, whose strides the kernel does not heed.
  when: >-
    all(t.view_strides[-1] == 1 for t in [keyCache, valueCache, keyRef, valueRef]) and not (keyRef.contiguous and
    valueRef.contiguous)
  dense: [keyRef, valueRef]
- common:
    since: 9.1
    evidence: observed
    socs: a2-a3
    source: ops-transformer attention/gather_pa_kv_cache/op_host/op_api/aclnn_gather_pa_kv_cache.cpp
- id: more-dtypes-pass
  says: The list of dtypes is that of the 950, less its 8-bit floats.
  clauses: dtypes
  when: >-
    keyCache.dtype == keyRef.dtype and valueCache.dtype == valueRef.dtype and
    all(t.dtype in [FLOAT16, BF16, FLOAT, INT8, UINT8, INT16, UINT16, INT32, UINT32] for t in [keyRef, valueRef])
  status: 0
- id: int64-passes
  says: The list of dtypes for the integers is that of the 950.
  clauses: index-dtypes
  when: all(t.dtype == INT64 for t in [blockTables, seqLens, seqOffsetOptional] if t != null)
  status: 0
