extends: mla-prolog-v3-weight-nz
page: ops-transformer attention/mla_prolog_v2/docs/aclnnMlaPrologV2WeightNz.md
operators:
  aclnnMlaPrologV2WeightNz: >-
    const aclTensor* tokenX, const aclTensor* weightDq, const aclTensor* weightUqQr, const aclTensor* weightUk,
    const aclTensor* weightDkvKr, const aclTensor* rmsnormGammaCq, const aclTensor* rmsnormGammaCkv,
    const aclTensor* ropeSin, const aclTensor* ropeCos, const aclTensor* cacheIndex, aclTensor* kvCacheRef,
    aclTensor* krCacheRef, const aclTensor* dequantScaleXOptional, const aclTensor* dequantScaleWDqOptional,
    const aclTensor* dequantScaleWUqQrOptional, const aclTensor* dequantScaleWDkvKrOptional,
    const aclTensor* quantScaleCkvOptional, const aclTensor* quantScaleCkrOptional,
    const aclTensor* smoothScalesCqOptional, double rmsnormEpsilonCq, double rmsnormEpsilonCkv, char* cacheModeOptional,
    const aclTensor* queryOut, const aclTensor* queryRopeOut, const aclTensor* dequantScaleQNopeOutOptional
renames: {cacheIndex: cacheIndexOptional}
lacks:
  {actualSeqLenOptional: null, kNopeClipAlphaOptional: null, weightQuantMode: 0, kvCacheQuantMode: 0, queryQuantMode: 0,
  ckvkrRepoMode: 0, quantScaleRepoMode: 0, tileSize: 128, qcQrScale: 1.0, kcScale: 1.0, queryNormOutOptional: null,
  dequantScaleQNormOutOptional: null}
socs: a2-a3
let:
  # The dtypes choose the mode.
  weight_mode: 2 if tokenX.dtype == INT8 else 1 if weightUqQr.dtype == INT8 else 0
  cache_mode: 0 if kvCacheRef.dtype != INT8 or weight_mode == 0 else 3 - weight_mode
  one_scale: "[1, 512]"
clauses:
  not-null:
    of: [tokenX, weightDq, weightUqQr, weightUk, weightDkvKr, rmsnormGammaCq, rmsnormGammaCkv, ropeSin, ropeCos,
      cacheIndexOptional, kvCacheRef, krCacheRef, queryOut, queryRopeOut]
  hifloat8: null
  length-dtype: null
  lengths: null
  weight-modes: null
  cache-modes: null
  modes: null
  storage-modes: null
  optional-outputs:
    says: A quantised query has its scales.
    require: dequantScaleQNopeOutOptional != null or cache_mode != 1
  sizes:
    says: The hidden size, the number of heads and the batch or the tokens are among those that the page lists.
    require: >-
      tokenX.rank in [2, 3] and (hidden in range(1024, 8193, 1024) or hidden == 7680) and
      heads in [1, 2, 4, 8, 16, 32, 64, 128] and leading[0] <= (2**20 if tokenX.rank == 2 else 65536)
  query-sizes:
    says: The query's low rank is 1536, and a head has 128 elements before its rope.
    require: low_rank == 1536 and weightUk.shape[1:] == [128, 512]
  index-shape: {says: There is an index for each token., require: cacheIndexOptional.shape == leading}
  cache-shapes:
    says: A token has 512 elements in one cache and 64 in the other.
    require: kvCacheRef.shape == kvCacheRef.shape[:2] + [1, 512] and krCacheRef.shape == kvCacheRef.shape[:2] + [1, 64]
  cache-mode: {choices: [PA_BSND, PA_NZ]}
  deterministic: promised
accuracy:
  bounds:
    - {outputs: dequantScaleQNopeOutOptional, when: cache_mode != 1, void: true, reason: The query is not quantised.}
    - reason: >-
        Each product and the norm of the query are held in BF16 or quantised. An element may be any rounding of a value
        within six standard deviations of those errors.
editions:
  8.5:
    socs: a2-a3-950
    clauses:
      block-size: {says: A block has 16 or 128 tokens., require: "block in [16, 128]"}
      short-sequences:
        says: A sequence has at most 16 tokens.
        require: tokenX.rank != 3 or leading[1] <= 16
        error: [161002, 561002]
