page: ops-transformer attention/scatter_pa_kv_cache/docs/aclnnScatterPaKvCache.md
operators:
  aclnnScatterPaKvCache: >-
    const aclTensor* key, aclTensor* keyCacheRef, const aclTensor* slotMapping, const aclTensor* value,
    aclTensor* valueCacheRef, const aclTensor* compressLensOptional, const aclTensor* compressSeqOffsetOptional,
    const aclTensor* seqLensOptional, char* cacheModeOptional, char* scatterModeOptional,
    const aclIntArray* stridesOptional, const aclIntArray* offsetsOptional
outputs: [keyCacheRef, valueCacheRef]
updates: [keyCacheRef, valueCacheRef]
optional: [compressLensOptional, compressSeqOffsetOptional, seqLensOptional, cacheModeOptional, scatterModeOptional,
  stridesOptional, offsetsOptional]
function: paged_caches.scatter_keys_and_values
socs: a2-a3-950
since: 8.5
let:
  nz: cacheModeOptional == 'PA_NZ'
  heads_first: scatterModeOptional == 'NHSD'
  blocks: keyCacheRef.shape[0]
  block: keyCacheRef.shape[-2 if nz or heads_first else 1]
  pairs: "[[key, keyCacheRef]] + ([[value, valueCacheRef]] if value.rank > 0 else [])"
  as_views: >-
    not heads_first and all(t.view_strides[-1:] == [1] for t in [key, keyCacheRef, value, valueCacheRef])
clauses:
  strided-slots:
    says: >-
      A cache may have gaps inside a block. The kernels before the 950 heed only the stride between blocks, and where
      they then write is not modelled.
    socs: a2-a3
    since: 9.1
    require: >-
      not as_views or
      all(cache.view_strides[1:] == [product(cache.shape[a + 1:]) for a in range(1, cache.rank)] for t, cache in pairs)
    error: not-covered
  compressed:
    says: The sequence of each head may be compressed as it is stored.
    require: >-
      compressLensOptional == compressSeqOffsetOptional == seqLensOptional == null and
      scatterModeOptional not in ['Alibi', 'Rope', 'Omni'] and key.rank != 4
    error: not-covered
  strides-as-attributes:
    says: Nct takes the strides of the tokens from attributes.
    require: scatterModeOptional != 'Nct'
    error: not-covered
  four-bits:
    says: The 950 also stores FLOAT4.
    socs: ascend-950
    since: 9.1
    require: all(t.dtype not in [FLOAT4_E1M2, FLOAT4_E2M1] for t in [key, value])
    error: not-covered
  nz-format:
    says: With PA_NZ, a cache may be marked FRACTAL_NZ. The page's example leaves it ND, which is covered.
    when: nz
    require: keyCacheRef.format != FRACTAL_NZ and valueCacheRef.format != FRACTAL_NZ
    error: not-covered
  not-null: 161001
  dtypes:
    says: The key and the value have a dtype that the page lists for this SoC.
    of: [key, value]
    dtypes:
      all: [FLOAT16, BF16, INT8]
      ascend-950: [FLOAT, UINT8, INT16, UINT16, INT32, UINT32, HIFLOAT8, FLOAT8_E5M2, FLOAT8_E4M3FN]
    error: 161002
  slot-dtype: {says: The slots are INT32 or INT64., of: slotMapping, dtypes: [INT32, INT64], error: 161002}
  same-dtype:
    says: Each cache has the dtype of its tokens. So have the key and the value, but for PA_NZ.
    require: key.dtype == keyCacheRef.dtype and value.dtype == valueCacheRef.dtype and (nz or key.dtype == value.dtype)
    error: 161002
  ranks:
    says: "The key has 3 or 4 axes, and the value 0, 3 or 4."
    require: "key.rank in [3, 4] and value.rank in [0, 3, 4]"
    error: 161002
  cache-rank: {says: The key cache has 4 or 5 axes., of: keyCacheRef, ranks: [4, 5], error: unpromised}
  modes:
    says: The modes are those of one of the page's scenes for this SoC.
    require: >-
      cacheModeOptional in [null, 'Norm', 'PA_NZ'] and
      (scatterModeOptional in [null, 'None'] or (heads_first and not nz and soc != 'ascend-950'))
    error: unpromised
  keys-alone:
    says: A value and a cache of rank 0 are for the plain layout, and not for the 950.
    require: value.rank > 0 or (valueCacheRef.rank == 0 and not nz and not heads_first and soc != 'ascend-950')
    error: unpromised
  token-shapes:
    says: The key, the value and the slots have the same tokens, and the first two the same heads.
    require: slotMapping.shape == key.shape[:1] and (value.rank == 0 or value.shape[:-1] == key.shape[:-1])
    error: unpromised
  cache-shapes:
    says: Each cache has the same blocks, in the layout of the mode.
    require: >-
      all(cache.shape in (
      [[blocks, t.shape[1] * t.shape[2] * bits(t) // 256, block, 256 // bits(t)],
      [blocks, t.shape[1], t.shape[2] * bits(t) // 256, block, 256 // bits(t)]] if nz else
      [[blocks, t.shape[1], block, t.shape[2]]] if heads_first else [[blocks, block] + t.shape[1:]])
      for t, cache in pairs)
    error: unpromised
  aligned-heads:
    says: With PA_NZ or NHSD, a head is a multiple of 32 bytes.
    when: nz or heads_first
    require: all(t.shape[-1] * bits(t) % 256 == 0 for t, cache in pairs)
    error: unpromised
  limits:
    says: A block of PA_NZ has under 65,535 slots. With NHSD there are under 4,095 heads, and a token is under 192 KiB.
    when: nz or heads_first
    require: >-
      block < 65535 if nz else
      key.shape[1] < 4095 and sum(product(t.shape[1:]) * bits(t) // 8 for t, cache in pairs) < 196608
    error: unpromised
  slot-range:
    says: Each slot is in the cache, and none comes twice.
    require: >-
      slotMapping.size <= blocks * block and values_within(slotMapping, 0, blocks * block - 1) and
      values_distinct(slotMapping)
    error: unpromised
  not-empty: unpromised
  nd-format: unpromised
  non-contiguous: {since: 9.1}
  contiguous: {until: 9.0, error: unpromised}
  deterministic: promised
accuracy: {family: movement}
editions:
  9.0: &earlier
    clauses:
      slot-dtype: {error: unpromised}
      same-dtype:
        says: The tokens and the caches have the same dtype.
        require: key.dtype == keyCacheRef.dtype == value.dtype == valueCacheRef.dtype
      ranks: {error: 561002}
      modes:
        require: cacheModeOptional in [null, 'Norm', 'PA_NZ'] and scatterModeOptional in [null, 'None']
  8.5: {<<: *earlier, socs: a2-a3}
