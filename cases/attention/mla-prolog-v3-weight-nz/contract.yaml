page: ops-transformer attention/mla_prolog_v3/docs/aclnnMlaPrologV3WeightNz.md
operators:
  aclnnMlaPrologV3WeightNz: >-
    const aclTensor* tokenX, const aclTensor* weightDq, const aclTensor* weightUqQr, const aclTensor* weightUk,
    const aclTensor* weightDkvKr, const aclTensor* rmsnormGammaCq, const aclTensor* rmsnormGammaCkv,
    const aclTensor* ropeSin, const aclTensor* ropeCos, aclTensor* kvCacheRef, aclTensor* krCacheRef,
    const aclTensor* cacheIndexOptional, const aclTensor* dequantScaleXOptional,
    const aclTensor* dequantScaleWDqOptional, const aclTensor* dequantScaleWUqQrOptional,
    const aclTensor* dequantScaleWDkvKrOptional, const aclTensor* quantScaleCkvOptional,
    const aclTensor* quantScaleCkrOptional, const aclTensor* smoothScalesCqOptional,
    const aclTensor* actualSeqLenOptional, const aclTensor* kNopeClipAlphaOptional, double rmsnormEpsilonCq,
    double rmsnormEpsilonCkv, char* cacheModeOptional, int64_t weightQuantMode, int64_t kvCacheQuantMode,
    int64_t queryQuantMode, int64_t ckvkrRepoMode, int64_t quantScaleRepoMode, int64_t tileSize, double qcQrScale,
    double kcScale, const aclTensor* queryOut, const aclTensor* queryRopeOut,
    const aclTensor* dequantScaleQNopeOutOptional, const aclTensor* queryNormOutOptional,
    const aclTensor* dequantScaleQNormOutOptional
outputs:
  kvCacheRef: {}
  krCacheRef: {}
  queryOut: {dtype: "tokenX.dtype if cache_mode == 1 else BF16", shape: "leading + [heads, 512]"}
  queryRopeOut: {dtype: BF16, shape: "leading + [heads, 64]"}
  dequantScaleQNopeOutOptional: {dtype: FLOAT, shape: "[tokens, heads, 1] if cache_mode == 1 else [1]"}
  queryNormOutOptional: {dtype: norm_dtype, shape: "norm_leading + [low_rank]"}
  dequantScaleQNormOutOptional:
    {dtype: FLOAT8_E8M0 if in_blocks else FLOAT, shape: "[tokens, low_rank // 32 if in_blocks else 1]"}
updates: [kvCacheRef, krCacheRef]
optional: [cacheIndexOptional, dequantScaleXOptional, dequantScaleWDqOptional, dequantScaleWUqQrOptional,
  dequantScaleWDkvKrOptional, quantScaleCkvOptional, quantScaleCkrOptional, smoothScalesCqOptional,
  actualSeqLenOptional, kNopeClipAlphaOptional, dequantScaleQNopeOutOptional, queryNormOutOptional,
  dequantScaleQNormOutOptional]
# The page has no formula for the rope, the smoothing, the clipping, the scales of the caches or their NZ layout.
# Those follow the vendor's kernels and its own tests.
function: latent_prolog.prolog
socs: a2-a3-950
since: 8.5
let:
  weight_mode: weightQuantMode
  cache_mode: kvCacheQuantMode
  modes: "[weight_mode, cache_mode]"
  in_blocks: weight_mode == 3
  norm_dtype: weightUqQr.dtype
  leading: tokenX.shape[:-1]
  tokens: product(leading)
  norm_leading: leading
  hidden: tokenX.shape[-1]
  low_rank: weightDq.shape[-1]
  heads: weightUk.shape[0]
  columns: heads * (weightUk.shape[1] + 64)
  paged: cacheModeOptional not in ['BSND', 'TND']
  by_block: cacheModeOptional in ['PA_BLK_BSND', 'PA_BLK_NZ']
  cached: kvCacheRef.shape[:2] if paged else leading
  block: kvCacheRef.shape[1]
  room: kvCacheRef.shape[0] * (1 if by_block else block)
  ends: values_of(actualSeqLenOptional)
  one_scale: "[1]"
  listed_mode: >-
    modes in [[0, 0], [1, 0], [1, 2], [1, 3]] or
    cache_mode in [0, 1, 3] and weight_mode in ([2, 3, 4] if soc == 'ascend-950' else [2])
clauses:
  not-null:
    of: [tokenX, weightDq, weightUqQr, weightUk, weightDkvKr, rmsnormGammaCq, rmsnormGammaCkv, ropeSin, ropeCos,
      kvCacheRef, krCacheRef, queryOut, queryRopeOut]
    error: 161001
  hifloat8:
    says: The tokens and the weights may be HIFLOAT8.
    socs: ascend-950
    require: weight_mode != 5
    error: not-covered
  dtypes:
    says: weightUk, the gammas, the sines, the cosines and the query's rope are BF16.
    of: [weightUk, rmsnormGammaCq, rmsnormGammaCkv, ropeSin, ropeCos, queryRopeOut]
    dtypes: [BF16]
    error: &refused [161002, 561002]
  operand-dtypes:
    says: The tokens, the NZ weights, the cache, the query and its norm are BF16 or INT8, or on the 950 8-bit floats.
    of: [tokenX, weightDq, weightUqQr, weightDkvKr, kvCacheRef, queryOut, queryNormOutOptional]
    dtypes: {all: [BF16, INT8], ascend-950: [FLOAT8_E4M3FN, HIFLOAT8]}
    error: *refused
  rope-cache-dtype: {says: The cache of ropes is BF16 or INT8., of: krCacheRef, dtypes: [BF16, INT8], error: *refused}
  scale-dtypes:
    says: The scales of the operands and of the norm are FLOAT, or on the 950 FLOAT8_E8M0.
    of: [dequantScaleXOptional, dequantScaleWDqOptional, dequantScaleWUqQrOptional, dequantScaleWDkvKrOptional,
      dequantScaleQNormOutOptional]
    dtypes: {all: [FLOAT], ascend-950: [FLOAT8_E8M0]}
    error: *refused
  factor-dtypes:
    says: The other scales and factors are FLOAT.
    of: [quantScaleCkvOptional, quantScaleCkrOptional, smoothScalesCqOptional, kNopeClipAlphaOptional,
      dequantScaleQNopeOutOptional]
    dtypes: [FLOAT]
    error: *refused
  index-dtype: {says: The cache's indices are INT64., of: cacheIndexOptional, dtypes: [INT64], error: *refused}
  length-dtype: {says: The lengths are INT32., of: actualSeqLenOptional, dtypes: [INT32], error: *refused}
  dtype-table:
    says: The dtypes of the other weights, the tokens, the caches and the query are those of the mode of quantisation.
    when: listed_mode
    combinations:
      - columns: &columns [tokenX, weightDq, weightUqQr, weightDkvKr, kvCacheRef, krCacheRef, queryOut]
        rows:
          - [BF16, BF16, BF16, BF16, BF16, BF16, BF16, when: "modes == [0, 0]"]
          - [BF16, BF16, INT8, BF16, BF16, BF16, BF16, when: "modes == [1, 0]"]
          - [BF16, BF16, INT8, BF16, INT8, INT8, BF16, when: "modes == [1, 2]"]
          - [BF16, BF16, INT8, BF16, INT8, BF16, BF16, when: "modes == [1, 3]"]
          - [INT8, INT8, INT8, INT8, BF16, BF16, BF16, when: "modes == [2, 0]"]
          - [INT8, INT8, INT8, INT8, INT8, BF16, INT8, when: "modes == [2, 1]"]
          - [INT8, INT8, INT8, INT8, INT8, BF16, BF16, when: "modes == [2, 3]"]
      - socs: ascend-950
        columns: *columns
        rows:
          - [&f8 FLOAT8_E4M3FN, *f8, *f8, *f8, BF16, BF16, BF16, when: weight_mode > 2 and cache_mode == 0]
          - [*f8, *f8, *f8, *f8, *f8, BF16, *f8, when: weight_mode > 2 and cache_mode == 1]
          - [*f8, *f8, *f8, *f8, *f8, BF16, BF16, when: weight_mode > 2 and cache_mode == 3]
    error: *refused
  scales:
    says: Only a quantised operand has a scale, in the dtype that the page gives.
    when: listed_mode
    combinations:
      - columns: [dequantScaleXOptional, dequantScaleWDqOptional, dequantScaleWUqQrOptional, dequantScaleWDkvKrOptional,
          smoothScalesCqOptional]
        rows:
          - [null, null, null, null, null, when: weight_mode == 0]
          - [null, null, FLOAT, null, null/FLOAT, when: weight_mode == 1]
          - [FLOAT, FLOAT, FLOAT, FLOAT, null/FLOAT, when: "weight_mode in [2, 4]"]
          - [FLOAT8_E8M0, FLOAT8_E8M0, FLOAT8_E8M0, FLOAT8_E8M0, null, {when: in_blocks, socs: ascend-950}]
    error: *refused
  cache-scales:
    says: A quantised cache has its FLOAT scales, unless it is in tiles. Tiles of INT8 have a clipping factor instead.
    when: listed_mode
    combinations:
      - columns: [quantScaleCkvOptional, quantScaleCkrOptional, kNopeClipAlphaOptional]
        rows:
          - [null, null, null, when: cache_mode == 0 or cache_mode == 3 and weight_mode > 2]
          - [FLOAT, null, null, when: cache_mode == 1]
          - [FLOAT, FLOAT, null, when: cache_mode == 2]
          - [null, null, FLOAT, when: cache_mode == 3 and weight_mode <= 2]
    error: *refused
  scale-shapes:
    says: Each scale has the shape that the page gives it.
    require: >-
      all(t == null or t.shape == shape for t, shape in [
      [dequantScaleXOptional, [tokens, hidden // 32 if in_blocks else 1]],
      [dequantScaleWDqOptional, [low_rank, hidden // 32] if in_blocks else [1, low_rank]],
      [dequantScaleWUqQrOptional, [columns, low_rank // 32] if in_blocks else [1, columns]],
      [dequantScaleWDkvKrOptional, [576, hidden // 32] if in_blocks else [1, 576]],
      [quantScaleCkvOptional, one_scale if cache_mode == 1 else [1, 512]], [quantScaleCkrOptional, [1, 64]],
      [smoothScalesCqOptional, [1, low_rank]], [kNopeClipAlphaOptional, [1]]])
    error: *refused
  optional-outputs:
    says: A quantised query has its scales, and so has a quantised norm that is asked for. Nothing else has any.
    when: listed_mode
    require: >-
      (dequantScaleQNopeOutOptional != null) == (cache_mode == 1) and
      (dequantScaleQNormOutOptional != null) == (weight_mode > 0 and queryNormOutOptional != null)
    error: *refused
  output-dtypes: {when: listed_mode, error: *refused}
  output-shapes: {error: *refused}
  sizes:
    says: The hidden size, the number of heads and the batch are among those that the page lists.
    require: >-
      tokenX.rank in [2, 3] and (hidden in range(1024, 8193, 1024) or hidden == 7680) and
      heads in [1, 2, 4, 8, 16, 32, 64, 128] and (tokenX.rank == 2 or leading[0] <= 65536)
    error: *refused
  query-sizes:
    says: The query's low rank is 1536 or 2048, and a head has 128 or 192 elements before its rope.
    require: low_rank in [1536, 2048] and weightUk.shape[1:] in [[128, 512], [192, 512]]
    error: *refused
  shapes:
    says: The weights, the gammas, the sines and the cosines fit the tokens and the heads.
    require: >-
      weightDq.shape == [hidden, low_rank] and weightUqQr.shape == [low_rank, columns] and
      weightDkvKr.shape == [hidden, 576] and rmsnormGammaCq.shape == [low_rank] and rmsnormGammaCkv.shape == [512] and
      ropeSin.shape == ropeCos.shape == leading + [64]
    error: *refused
  cache-shapes:
    says: >-
      A token has 512 elements in one cache and 64 in the other, or with tiles 656 and none. BSND and TND are laid out
      as the tokens are.
    require: >-
      kvCacheRef.shape == cached + [1, 656 if cache_mode == 3 else 512] and
      (krCacheRef.size == 0 if cache_mode == 3 else krCacheRef.shape == cached + [1, 64]) and
      (paged or tokenX.rank == len(cacheModeOptional) - 1)
    error: *refused
  block-size:
    says: A block has a multiple of 16 tokens, up to 1024.
    when: paged
    require: block in range(16, 1025, 16)
    error: *refused
  index-shape:
    says: A paged cache, and no other, has an index for each token or each block. Packed blocks need the lengths too.
    require: >-
      (actualSeqLenOptional != null) == (by_block and tokenX.rank == 2) and (cacheIndexOptional != null) == paged and
      (not paged or (cacheIndexOptional.shape == leading if not by_block else
      cacheIndexOptional.shape == [leading[0], ceil(leading[1] / block)] if tokenX.rank == 3 else
      cacheIndexOptional.rank == actualSeqLenOptional.rank == 1))
    error: *refused
  # The page's table of errors has only shapes and dtypes.
  weight-modes:
    says: weightQuantMode is 0 to 2, or on the 950 up to 5.
    of: weightQuantMode
    choices: {all: [0, 1, 2], ascend-950: [3, 4, 5]}
    error: unpromised
  cache-modes: {says: kvCacheQuantMode is 0 to 3., of: kvCacheQuantMode, choices: [0, 1, 2, 3], error: unpromised}
  modes:
    says: The modes of the weights and of the cache are a pair that the page lists for this SoC.
    require: listed_mode or weight_mode == 5 and soc == 'ascend-950'
    error: unpromised
  storage-modes:
    says: >-
      The query is quantised if the cache has one scale. With tiles, which have 128 elements and are not NZ or indexed
      by block, the rope and the scales are in the cache.
    require: >-
      queryQuantMode == (1 if cache_mode == 1 else 0) and tileSize == 128 and
      ckvkrRepoMode == quantScaleRepoMode == (1 if cache_mode == 3 else 0) and
      (cache_mode != 3 or cacheModeOptional in ['PA_BSND', 'BSND', 'TND'])
    error: unpromised
  cache-mode:
    says: The layout of the cache is one that the page lists.
    of: cacheModeOptional
    choices: [PA_BSND, PA_NZ, PA_BLK_BSND, PA_BLK_NZ, BSND, TND]
    error: unpromised
  nz-weights:
    {says: Three weights are NZ., of: [weightDq, weightUqQr, weightDkvKr], formats: [NZ], error: unpromised}
  nd-format:
    says: Every other tensor is ND.
    of: [tokenX, weightUk, rmsnormGammaCq, rmsnormGammaCkv, ropeSin, ropeCos, kvCacheRef, krCacheRef,
      cacheIndexOptional, dequantScaleXOptional, dequantScaleWDqOptional, dequantScaleWUqQrOptional,
      dequantScaleWDkvKrOptional, quantScaleCkvOptional, quantScaleCkrOptional, smoothScalesCqOptional,
      actualSeqLenOptional, kNopeClipAlphaOptional, queryOut, queryRopeOut, dequantScaleQNopeOutOptional,
      queryNormOutOptional, dequantScaleQNormOutOptional]
    error: unpromised
  places:
    says: The indices lie within the cache. The page does not say what two tokens leave in one place.
    when: paged and kvCacheRef.size > 0
    require: >-
      cacheIndexOptional.size <= room and values_within(cacheIndexOptional, 0, room - 1) and
      values_distinct(cacheIndexOptional)
    error: unpromised
  lengths:
    says: The lengths are running totals that end with the last token, and each sequence has indices for its blocks.
    when: by_block and tokenX.rank == 2
    require: >-
      actualSeqLenOptional.size > 0 and ends == sorted(ends) and ends[0] >= 0 and ends[-1] == tokens and
      sum(ceil((end - start) / block) for start, end in zip([0] + ends[:-1], ends)) == cacheIndexOptional.size
    error: unpromised
  contiguous: unpromised
  empty: promised
accuracy:
  bounds:
    - reason: >-
        Each product and the norm of the query are held in BF16 or quantised. An element may be any rounding of a value
        within six standard deviations of those errors.
editions:
  9.0:
    clauses: &fixed
      query-sizes:
        says: The query's low rank is 1536, and a head has 128 elements before its rope.
        require: low_rank == 1536 and weightUk.shape[1:] == [128, 512]
  8.5:
    let: {norm_leading: "[tokens]"}
    clauses:
      <<: *fixed
      form-of-the-950:
        says: For the 950 this edition describes a far narrower operator.
        socs: ascend-950
        require: "false"
        error: not-covered
      hifloat8: null
      length-dtype: null
      lengths:
        says: The page both asks for the lengths of packed sequences and rules them out.
        when: by_block
        require: tokenX.rank == 3
