# The least weights have 2.5 million elements, so there are few accepted cases, and each varies several things.
- name: basic
  clause: [result, shapes]
  each: {dtype: [BF16]}
  sizes: {hidden: 1024, low: 1536, heads: 1, size: 128, blocks: 4, block: 16, tokens: 3}
  args:
    tokenX: {dtype: $dtype, shape: [tokens, hidden]}
    weightDq: {dtype: $dtype, shape: [hidden, low], format: NZ}
    weightUqQr: {dtype: $dtype, shape: [low, heads*(size+64)], format: NZ}
    weightUk: {dtype: BF16, shape: [heads, size, 512]}
    weightDkvKr: {dtype: $dtype, shape: [hidden, 576], format: NZ}
    rmsnormGammaCq: {dtype: BF16, shape: [low]}
    rmsnormGammaCkv: {dtype: BF16, shape: [512]}
    ropeSin, ropeCos: {dtype: BF16, shape: [tokens, 64]}
    kvCacheRef: {dtype: BF16, shape: [blocks, block, 1, 512]}
    krCacheRef: {dtype: BF16, shape: [blocks, block, 1, 64]}
    cacheIndexOptional: {dtype: INT64, shape: [tokens]}
    dequantScaleXOptional, dequantScaleWDqOptional, dequantScaleWUqQrOptional, dequantScaleWDkvKrOptional: null
    quantScaleCkvOptional, quantScaleCkrOptional, smoothScalesCqOptional: null
    actualSeqLenOptional, kNopeClipAlphaOptional: null
    rmsnormEpsilonCq: 0.25
    rmsnormEpsilonCkv: 0.5
    cacheModeOptional: PA_BSND
    weightQuantMode, kvCacheQuantMode, queryQuantMode, ckvkrRepoMode, quantScaleRepoMode: 0
    tileSize: 128
    qcQrScale, kcScale: 1.0
    dequantScaleQNopeOutOptional, queryNormOutOptional, dequantScaleQNormOutOptional: null
  expect: 0
- usual:
    support: a2-a3-950
    null-pointer: {expect: 161001, each: {arg: [tokenX, weightDq, kvCacheRef, queryOut]}}
    no-rows: {expect: 0, sizes: {tokens: 0}}
# Below `full` this is too large for the sweeps to run, so they add only the calls that are refused.
- name: wide
  clause: sizes
  like: basic
  sweep: deep
  sizes: {hidden: 2048, heads: 2, tokens: 49}
  args: {rmsnormEpsilonCq: 1e-05, rmsnormEpsilonCkv: 1e-05}
  expect: 0
- name: batched-nz
  clause: [cache-mode, index-shape]
  like: basic
  sizes: {heads: 2, blocks: 2, block: 128}
  args:
    tokenX: {shape: [2, tokens, hidden], offset: 16}
    ropeSin, ropeCos: {shape: [2, tokens, 64], offset: 16}
    cacheIndexOptional: {shape: [2, tokens], offset: 4}
    weightUk, rmsnormGammaCq, rmsnormGammaCkv, kvCacheRef, krCacheRef, queryOut, queryRopeOut: {offset: 16}
    cacheModeOptional: PA_NZ
  expect: 0
- name: with-norm
  clause: [optional-outputs, output-shapes]
  like: basic
  sizes: {blocks: 1, block: 1024}
  args: {queryNormOutOptional: {dtype: BF16, offset: 16}, qcQrScale: 1.5, kcScale: -0.75}
  expect: 0
- name: larger-query
  clause: query-sizes
  like: basic
  sizes: {low: 2048, size: 192}
  args: {qcQrScale: 0.5}
  expect: 0
  in_edition: {9.0: &refused [161002, 561002], 8.5: *refused}
- name: unpaged
  clause: [cache-shapes, cache-mode]
  like: basic
  args:
    tokenX: {shape: [1, 3, hidden]}
    ropeSin, ropeCos: {shape: [1, 3, 64]}
    kvCacheRef: {shape: [1, 3, 1, 512]}
    krCacheRef: {shape: [1, 3, 1, 64]}
    cacheIndexOptional: null
    cacheModeOptional: BSND
  expect: 0
- name: batched-blocks
  clause: [index-shape, places, lengths]
  like: basic
  args:
    tokenX: {shape: [2, 17, hidden]}
    ropeSin, ropeCos: {shape: [2, 17, 64]}
    cacheIndexOptional: {shape: [2, 2]}
    cacheModeOptional: PA_BLK_NZ
  expect: 0
- name: packed-blocks
  clause: [result, lengths, length-dtype]
  like: basic
  sizes: {tokens: 23}
  args:
    cacheIndexOptional: {shape: [3]}
    actualSeqLenOptional: {dtype: INT32, shape: [2], values: [18, 23], offset: 8}
    cacheModeOptional: PA_BLK_BSND
  expect: 0
  in_edition: {8.5: unpromised}
- name: no-cache
  clause: empty
  like: basic
  args: {kvCacheRef: {shape: [0, block, 1, 512]}, krCacheRef: {shape: [0, block, 1, 64]}}
  expect: 0

- name: int8-query
  clause: [dtype-table, scales, modes]
  like: basic
  args:
    weightUqQr: {dtype: INT8}
    dequantScaleWUqQrOptional: {dtype: FLOAT, shape: [1, heads*192], offset: 8}
    weightQuantMode: 1
  expect: 0
- name: int8-caches
  clause: [dtype-table, scales]
  like: int8-query
  args:
    kvCacheRef, krCacheRef: {dtype: INT8}
    quantScaleCkvOptional: {dtype: FLOAT, shape: [1, 512], offset: 8}
    quantScaleCkrOptional: {dtype: FLOAT, shape: [1, 64], offset: 8}
    smoothScalesCqOptional: {dtype: FLOAT, shape: [1, low], offset: 8}
    cacheModeOptional: PA_NZ
    kvCacheQuantMode: 2
  expect: 0
- name: int8
  clause: [dtype-table, scales]
  like: int8-query
  each: {dtype: [INT8]}
  sizes: {heads: 2}
  args:
    dequantScaleXOptional: {dtype: FLOAT, shape: [tokens, 1], offset: 8}
    dequantScaleWDqOptional: {dtype: FLOAT, shape: [1, low], offset: 8}
    dequantScaleWDkvKrOptional: {dtype: FLOAT, shape: [1, 576], offset: 8}
    weightQuantMode: 2
  expect: 0
- name: int8-throughout
  clause: [dtype-table, optional-outputs, storage-modes]
  like: int8
  args: &one-scale
    kvCacheRef: {dtype: $dtype}
    quantScaleCkvOptional: {dtype: FLOAT, shape: [1], offset: 8}
    dequantScaleQNopeOutOptional: {dtype: FLOAT, offset: 8}
    cacheModeOptional: PA_NZ
    kvCacheQuantMode, queryQuantMode: 1
  expect: 0
# As DeepSeek V3.2 is served with a quantised cache. Its indexer takes the norm.
- name: int8-tiles
  clause: [storage-modes, cache-shapes, optional-outputs]
  like: int8
  args:
    kvCacheRef: {dtype: INT8, shape: [blocks, block, 1, 656]}
    krCacheRef: {shape: [0]}
    kNopeClipAlphaOptional: {dtype: FLOAT, shape: [1], offset: 8}
    smoothScalesCqOptional: {dtype: FLOAT, shape: [1, low]}
    kvCacheQuantMode: 3
    ckvkrRepoMode, quantScaleRepoMode: 1
    queryNormOutOptional: {dtype: INT8}
    dequantScaleQNormOutOptional: {dtype: FLOAT, offset: 8}
  expect: 0
- name: unpaged-tiles
  clause: [storage-modes, cache-mode]
  like: int8-query
  args:
    kvCacheRef: {dtype: INT8, shape: [tokens, 1, 656]}
    krCacheRef: {shape: [0]}
    cacheIndexOptional: null
    kNopeClipAlphaOptional: {dtype: FLOAT, shape: [1], values: 1}
    cacheModeOptional: TND
    kvCacheQuantMode: 3
    ckvkrRepoMode, quantScaleRepoMode: 1
  expect: 0

- name: fp8
  clause: [operand-dtypes, dtype-table]
  like: int8
  each: {dtype: [FLOAT8_E4M3FN]}
  sizes: {heads: 1}
  args:
    weightUqQr: {dtype: $dtype}
    weightQuantMode: 4
    queryNormOutOptional: {dtype: $dtype}
    dequantScaleQNormOutOptional: {dtype: FLOAT}
  expect: &newest {ascend-950: 0, supported: *refused}
- name: mxfp8
  clause: [operand-dtypes, scale-dtypes, dtype-table, scales]
  like: fp8
  args:
    dequantScaleXOptional: {dtype: FLOAT8_E8M0, shape: [tokens, 32], offset: 0}
    dequantScaleWDqOptional: {dtype: FLOAT8_E8M0, shape: [low, 32], offset: 0}
    dequantScaleWUqQrOptional: {dtype: FLOAT8_E8M0, shape: [192, 48], offset: 0}
    dequantScaleWDkvKrOptional: {dtype: FLOAT8_E8M0, shape: [576, 32], offset: 0}
    weightQuantMode: 3
    dequantScaleQNormOutOptional: {dtype: FLOAT8_E8M0}
  expect: *newest
- {name: mxfp8-throughout, clause: operand-dtypes, like: mxfp8, args: *one-scale, expect: *newest}
- name: mxfp8-tiles
  clause: [operand-dtypes, dtype-table]
  like: mxfp8
  args:
    kvCacheRef: {dtype: $dtype, shape: [blocks, block, 1, 656]}
    krCacheRef: {shape: [0]}
    kvCacheQuantMode: 3
    ckvkrRepoMode, quantScaleRepoMode: 1
  expect: *newest
- name: hifloat8
  clause: hifloat8
  like: fp8
  each: {dtype: [HIFLOAT8]}
  args: {weightQuantMode: 5}
  expect: {ascend-950: not-covered}

- name: other-dtype
  clause: [dtypes, index-dtype, dtype-table, output-dtypes]
  like: basic
  each:
    - {arg: weightUk, type: FLOAT16}
    - {arg: cacheIndexOptional, type: INT32}
    - {arg: kvCacheRef, type: FLOAT16}
    - {arg: queryOut, type: INT8}
  args: {$arg: {dtype: $type}}
  expect: *refused
- name: unlisted-dtype
  clause: [operand-dtypes, rope-cache-dtype, scale-dtypes, factor-dtypes]
  like: int8-caches
  each: {arg: [weightUqQr, krCacheRef, dequantScaleWUqQrOptional, smoothScalesCqOptional]}
  args: {$arg: {dtype: FLOAT16}}
  expect: *refused
- name: norm-dtype
  clause: output-dtypes
  like: with-norm
  args: {queryNormOutOptional: {dtype: INT8}}
  expect: *refused
- name: wide-lengths
  clause: length-dtype
  like: packed-blocks
  args: {actualSeqLenOptional: {dtype: INT64}}
  expect: *refused
- name: other-size
  clause: [sizes, query-sizes, block-size]
  like: basic
  each:
    - {axis: hidden, length: 512}
    - {axis: heads, length: 3}
    - {axis: low, length: 1024}
    - {axis: size, length: 64}
    - {axis: block, length: 24}
  sizes: {$axis: $length}
  expect: *refused
- name: other-shape
  clause: [shapes, cache-shapes, index-shape, output-shapes]
  like: basic
  each:
    - {arg: ropeSin, shape: [3, 32]}
    - {arg: krCacheRef, shape: [3, 16, 1, 64]}
    - {arg: cacheIndexOptional, shape: [3, 1]}
    - {arg: queryOut, shape: [3, 512]}
  args: {$arg: {shape: $shape}}
  expect: *refused
- {name: no-scale, clause: scales, like: int8-query, args: {dequantScaleWUqQrOptional: null}, expect: *refused}
- {name: no-cache-scale, clause: cache-scales, like: int8-caches, args: {quantScaleCkrOptional: null}, expect: *refused}
- {name: flat, clause: scale-shapes, like: int8, args: {dequantScaleWDqOptional: {shape: [low]}}, expect: *refused}
- name: no-query-scale
  clause: optional-outputs
  like: int8-throughout
  args: {dequantScaleQNopeOutOptional: null}
  expect: *refused
- {name: other-layout, clause: cache-mode, like: basic, args: {cacheModeOptional: PA_BNSD}, expect: unpromised}
- {name: other-mode, clause: storage-modes, like: basic, args: {queryQuantMode: 1}, expect: unpromised}
- {name: unlisted-mode, clause: [modes, weight-modes], like: basic, args: {weightQuantMode: 6}, expect: unpromised}
- {name: unlisted-cache, clause: cache-modes, like: basic, args: {kvCacheQuantMode: 4}, expect: unpromised}
- name: other-format
  clause: [nz-weights, nd-format]
  like: basic
  each: [{arg: weightDq, format: ND}, {arg: weightUk, format: NCL}]
  args: {$arg: {format: $format}}
  expect: unpromised
- name: other-places
  clause: places
  like: basic
  each: {places: [[0, 1, 64], [5, 1, 5]]}
  args: {cacheIndexOptional: {values: $places}}
  expect: unpromised
- name: short-lengths
  clause: lengths
  like: packed-blocks
  args: {actualSeqLenOptional: {values: [18, 22]}}
  expect: unpromised
- {name: view, clause: contiguous, like: basic, args: {ropeSin: {strides: [1, 3]}}, expect: unpromised}
