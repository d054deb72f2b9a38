# The planted faults that no case catches, by edition, SoC, entry point and fate.
# `ascend-conformance mutate --known=FILE --update` writes this; review each fault that it adds.
'9.1':
  ascend-950:
    aclnnDequantSwigluQuant:
      allowed: [through-FLOAT/INT32]
      excused: [dropped/greatest-width]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/scaleOut,
        gaps-overwritten/yOut, inf-as-finite, inf-as-nan, input-changed/quantOffsetOptional, inputs-narrowed,
        integer-limits, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan, offset-ignored/quantOffsetOptional,
        overlooked/quantModeOptional, overlooked/quantOffsetOptional, overlooked/weightScaleOptional,
        rank-0-refused, slice-refused/quantOffsetOptional, stride-0-skipped/activationScaleOptional, stride-0-skipped/biasOptional,
        stride-0-skipped/groupIndexOptional, stride-0-skipped/quantOffsetOptional, stride-0-skipped/quantScaleOptional,
        stride-0-skipped/weightScaleOptional, stride-0-skipped/x, strides-ignored/activationScaleOptional,
        strides-ignored/biasOptional, strides-ignored/groupIndexOptional, strides-ignored/quantOffsetOptional,
        strides-ignored/quantScaleOptional, strides-ignored/scaleOut, strides-ignored/weightScaleOptional,
        strides-ignored/x, strides-ignored/yOut, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/group-sizes/2,
        tightened/nd-format/no-ND-quantOffsetOptional, tightened/scale-dtypes/no-FLOAT-quantOffsetOptional,
        transpose-ignored/activationScaleOptional, transpose-ignored/biasOptional, transpose-ignored/groupIndexOptional,
        transpose-ignored/quantOffsetOptional, transpose-ignored/quantScaleOptional, transpose-ignored/scaleOut,
        transpose-ignored/weightScaleOptional, transpose-ignored/x, transpose-ignored/yOut]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/groupIndexOptional, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnDropoutV3:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, input-changed/optionalNoiseShape, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, offset-ignored/optionalNoiseShape,
        overlooked/offset, overlooked/optionalNoiseShape, slice-refused/optionalNoiseShape, stride-0-skipped/optionalNoiseShape,
        strides-ignored/optionalNoiseShape, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/nd-format/no-ND-optionalNoiseShape, transpose-ignored/maskOut, transpose-ignored/optionalNoiseShape]
    aclnnDynamicMxQuant:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, overlooked/blocksize, overlooked/dstType, overlooked/scaleAlg,
        rank-0-refused, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/block-size/1]
      unobservable: [other-overflow-mode, overlooked/axis]
    aclnnDynamicMxQuantV2:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, overlooked/blocksize, overlooked/dstType, overlooked/dstTypeMax,
        overlooked/scaleAlg, rank-0-refused, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/block-size/1]
      unobservable: [other-overflow-mode, overlooked/axis]
    aclnnDynamicQuantV3:
      excused: [wrong-status/offset-given]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, integer-limits, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        overlooked/dstType, overlooked/groupIndexOptional, overlooked/isSymmetrical, overlooked/quantMode,
        rank-0-refused, stride-0-skipped/groupIndexOptional, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/group-ends/2, tightened/int32-shape/1, transpose-ignored/groupIndexOptional]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnDynamicQuantV4:
      excused: [wrong-status/offset-given]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, integer-limits, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        overlooked/dstType, overlooked/groupIndexOptional, overlooked/isSymmetrical, overlooked/quantMode,
        rank-0-refused, stride-0-skipped/groupIndexOptional, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/group-ends/2, tightened/int32-shape/1, transpose-ignored/groupIndexOptional]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnFlashAttentionScoreGradV4:
      excused: [dropped/nd-format, null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/float-dtypes,
        wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dkRopeOut, gaps-overwritten/dpseOut, gaps-overwritten/dqRopeOut,
        gaps-overwritten/dsinkOut, inf-as-finite, inf-as-nan, input-changed/dScaleDyOptional, input-changed/dScaleKOptional,
        input-changed/dScaleOOptional, input-changed/dScaleQOptional, input-changed/dScaleVOptional, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dScaleDyOptional,
        offset-ignored/dScaleKOptional, offset-ignored/dScaleOOptional, offset-ignored/dScaleQOptional,
        offset-ignored/dScaleVOptional, offset-ignored/dkRopeOut, offset-ignored/dpseOut, offset-ignored/dqRopeOut,
        offset-ignored/dsinkOut, offset-ignored/keyRopeOptional, offset-ignored/paddingMaskOptional, offset-ignored/queryRopeOptional,
        offset-ignored/sinkInOptional, offset-ignored/softmaxInOptional, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/attentionInOptional, overlooked/dScaleDyOptional,
        overlooked/dScaleKOptional, overlooked/dScaleOOptional, overlooked/dScaleQOptional, overlooked/dScaleVOptional,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/keyRopeOptional,
        overlooked/kvStartIdxOptional, overlooked/outDtype, overlooked/paddingMaskOptional, overlooked/prefixOptional,
        overlooked/pseType, overlooked/qStartIdxOptional, overlooked/queryRopeOptional, overlooked/sinkInOptional,
        overlooked/softmaxInLayout, overlooked/softmaxInOptional, overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional,
        overlooked/sparseMode, rank-0-refused, slice-refused/dScaleDyOptional, slice-refused/dScaleKOptional,
        slice-refused/dScaleOOptional, slice-refused/dScaleQOptional, slice-refused/dScaleVOptional, slice-refused/dkRopeOut,
        slice-refused/dpseOut, slice-refused/dqRopeOut, slice-refused/dsinkOut, slice-refused/keyRopeOptional,
        slice-refused/paddingMaskOptional, slice-refused/queryRopeOptional, slice-refused/sinkInOptional,
        slice-refused/softmaxInOptional, stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional,
        stride-0-skipped/dScaleDyOptional, stride-0-skipped/dScaleKOptional, stride-0-skipped/dScaleOOptional,
        stride-0-skipped/dScaleQOptional, stride-0-skipped/dScaleVOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/keyRopeOptional, stride-0-skipped/paddingMaskOptional, stride-0-skipped/queryRopeOptional,
        stride-0-skipped/softmaxInOptional, stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional,
        strides-ignored/dScaleDyOptional, strides-ignored/dScaleKOptional, strides-ignored/dScaleOOptional,
        strides-ignored/dScaleQOptional, strides-ignored/dScaleVOptional, strides-ignored/dkRopeOut, strides-ignored/dpseOut,
        strides-ignored/dqRopeOut, strides-ignored/dsinkOut, strides-ignored/keyRopeOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/pseShiftOptional, strides-ignored/queryRopeOptional, strides-ignored/sinkInOptional,
        strides-ignored/softmaxInOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/2, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/4, tightened/cut-sequences/5,
        tightened/dpse-dtype/no-FLOAT-dpseOut, tightened/dpse-dtype/no-FLOAT16-dpseOut, tightened/drop-mask-shape/1,
        tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/gradient-dtypes/no-FLOAT16-dkRopeOut,
        tightened/gradient-dtypes/no-FLOAT16-dqRopeOut, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-dScaleDyOptional,
        tightened/nd-format/no-ND-dScaleKOptional, tightened/nd-format/no-ND-dScaleOOptional, tightened/nd-format/no-ND-dScaleQOptional,
        tightened/nd-format/no-ND-dScaleVOptional, tightened/nd-format/no-ND-paddingMaskOptional, tightened/nd-format/no-ND-softmaxOutOut,
        tightened/no-hidden-row/2, tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5,
        tightened/rope-dtypes/no-FLOAT16-keyRopeOptional, tightened/rope-dtypes/no-FLOAT16-queryRopeOptional,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dScaleDyOptional, transpose-ignored/dScaleKOptional,
        transpose-ignored/dScaleOOptional, transpose-ignored/dScaleQOptional, transpose-ignored/dScaleVOptional,
        transpose-ignored/dkRopeOut, transpose-ignored/dpseOut, transpose-ignored/dqRopeOut, transpose-ignored/dropMaskOptional,
        transpose-ignored/dsinkOut, transpose-ignored/keyRopeOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/pseShiftOptional, transpose-ignored/queryRopeOptional, transpose-ignored/sinkInOptional,
        transpose-ignored/softmaxInOptional]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens,
        overlooked/offset, overlooked/preTokens, overlooked/seed]
    aclnnFlashAttentionScoreV4:
      excused: [wrong-status/drop-mask-dtype, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, inf-as-finite,
        inf-as-nan, input-changed/dScaleKOptional, input-changed/dScaleQOptional, input-changed/dScaleVOptional,
        input-changed/paddingMaskOptional, inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        offset-ignored/dScaleKOptional, offset-ignored/dScaleQOptional, offset-ignored/dScaleVOptional,
        offset-ignored/keyRopeOptional, offset-ignored/paddingMaskOptional, offset-ignored/queryRopeOptional,
        offset-ignored/sinkOptional, offset-ignored/softmaxOutOut, other-overflow-mode, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/dScaleKOptional, overlooked/dScaleQOptional, overlooked/dScaleVOptional,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/keyRopeOptional,
        overlooked/kvStartIdxOptional, overlooked/outDtype, overlooked/paddingMaskOptional, overlooked/prefixOptional,
        overlooked/pseType, overlooked/qStartIdxOptional, overlooked/queryRopeOptional, overlooked/softmaxOutLayout,
        overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/dScaleKOptional,
        slice-refused/dScaleQOptional, slice-refused/dScaleVOptional, slice-refused/keyRopeOptional, slice-refused/paddingMaskOptional,
        slice-refused/queryRopeOptional, slice-refused/sinkOptional, slice-refused/softmaxOutOut, stride-0-skipped/attenMaskOptional,
        stride-0-skipped/dScaleKOptional, stride-0-skipped/dScaleQOptional, stride-0-skipped/dScaleVOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, stride-0-skipped/realShiftOptional,
        stride-0-skipped/sinkOptional, strides-ignored/dScaleKOptional, strides-ignored/dScaleQOptional,
        strides-ignored/dScaleVOptional, strides-ignored/keyRopeOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/queryRopeOptional, strides-ignored/sinkOptional, strides-ignored/softmaxOutOut,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/2,
        tightened/band/3, tightened/band/4, tightened/compressed-alibi/1, tightened/drop-mask-shape/1,
        tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-dScaleKOptional,
        tightened/nd-format/no-ND-dScaleQOptional, tightened/nd-format/no-ND-dScaleVOptional, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/no-hidden-row/2, tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5,
        tightened/pse-lengths/1, tightened/rope-dtypes/no-FLOAT16-keyRopeOptional, tightened/rope-dtypes/no-FLOAT16-queryRopeOptional,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dScaleKOptional, transpose-ignored/dScaleQOptional,
        transpose-ignored/dScaleVOptional, transpose-ignored/dropMaskOptional, transpose-ignored/keyRopeOptional,
        transpose-ignored/paddingMaskOptional, transpose-ignored/queryRopeOptional, transpose-ignored/realShiftOptional,
        transpose-ignored/sinkOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/offset,
        overlooked/preTokens, overlooked/seed]
    aclnnFlatQuantV2:
      allowed: [low-precision/FLOAT, mistyped-coefficient]
      excused: [transpose-ignored/quantScale]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT16, nan-dropped, negative-inf-as-nan, other-overflow-mode, overlooked/dstTypeMax,
        rank-0-refused, repeat-tail-misread, second-repeat-tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/input-shape/1]
      unobservable: [negative-zero-lost]
    aclnnForeachCopy:
      excused: [dropped/same-length]
      inapplicable: [gaps-overwritten/out, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        strides-ignored/out, transpose-ignored/out]
      unobservable: [inputs-narrowed, other-overflow-mode]
    aclnnFusedInferAttentionScoreV5:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, nan-dropped, other-overflow-mode,
        overlooked/actualSeqLengthsOptional, small-results-lose-digits]
      inapplicable: [gaps-overwritten/attentionOut, gaps-overwritten/softmaxLse, input-changed/antiquantOffsetOptional,
        input-changed/antiquantScaleOptional, input-changed/deqScale1Optional, input-changed/deqScale2Optional,
        input-changed/keyRopeAntiquantScaleOptional, input-changed/keySharedPrefixOptional, input-changed/kvPaddingSizeOptional,
        input-changed/quantOffset2Optional, input-changed/quantScale1Optional, input-changed/quantScale2Optional,
        input-changed/queryPaddingSizeOptional, input-changed/valueSharedPrefixOptional, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, offset-ignored/antiquantOffsetOptional,
        offset-ignored/antiquantScaleOptional, offset-ignored/deqScale1Optional, offset-ignored/deqScale2Optional,
        offset-ignored/keyRopeAntiquantScaleOptional, offset-ignored/keySharedPrefixOptional, offset-ignored/kvPaddingSizeOptional,
        offset-ignored/quantOffset2Optional, offset-ignored/quantScale1Optional, offset-ignored/quantScale2Optional,
        offset-ignored/queryPaddingSizeOptional, offset-ignored/valueSharedPrefixOptional, overlooked/actualSharedPrefixLenOptional,
        overlooked/antiquantMode, overlooked/antiquantOffsetOptional, overlooked/antiquantScaleOptional,
        overlooked/blockTableOptional, overlooked/deqScale1Optional, overlooked/deqScale2Optional, overlooked/dequantScaleQueryOptional,
        overlooked/innerPrecise, overlooked/inputLayout, overlooked/keyAntiquantMode, overlooked/keyAntiquantOffsetOptional,
        overlooked/keyAntiquantScaleOptional, overlooked/keyRopeAntiquantScaleOptional, overlooked/keyRopeOptional,
        overlooked/keySharedPrefixOptional, overlooked/kvPaddingSizeOptional, overlooked/kvStartIdxOptional,
        overlooked/numHeads, overlooked/numKeyValueHeads, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/quantOffset2Optional, overlooked/quantScale1Optional, overlooked/quantScale2Optional,
        overlooked/queryPaddingSizeOptional, overlooked/queryQuantMode, overlooked/queryRopeOptional,
        overlooked/valueAntiquantMode, overlooked/valueAntiquantOffsetOptional, overlooked/valueAntiquantScaleOptional,
        overlooked/valueSharedPrefixOptional, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        second-repeat-tail-misread, slice-refused/antiquantOffsetOptional, slice-refused/antiquantScaleOptional,
        slice-refused/deqScale1Optional, slice-refused/deqScale2Optional, slice-refused/keyRopeAntiquantScaleOptional,
        slice-refused/keySharedPrefixOptional, slice-refused/kvPaddingSizeOptional, slice-refused/quantOffset2Optional,
        slice-refused/quantScale1Optional, slice-refused/quantScale2Optional, slice-refused/queryPaddingSizeOptional,
        slice-refused/valueSharedPrefixOptional, stride-0-skipped/antiquantOffsetOptional, stride-0-skipped/antiquantScaleOptional,
        stride-0-skipped/attenMaskOptional, stride-0-skipped/blockTableOptional, stride-0-skipped/deqScale1Optional,
        stride-0-skipped/deqScale2Optional, stride-0-skipped/dequantScaleQueryOptional, stride-0-skipped/key,
        stride-0-skipped/keyAntiquantOffsetOptional, stride-0-skipped/keyAntiquantScaleOptional, stride-0-skipped/keyRopeAntiquantScaleOptional,
        stride-0-skipped/keyRopeOptional, stride-0-skipped/keySharedPrefixOptional, stride-0-skipped/kvPaddingSizeOptional,
        stride-0-skipped/learnableSinkOptional, stride-0-skipped/pseShiftOptional, stride-0-skipped/quantOffset2Optional,
        stride-0-skipped/quantScale1Optional, stride-0-skipped/quantScale2Optional, stride-0-skipped/query,
        stride-0-skipped/queryPaddingSizeOptional, stride-0-skipped/queryRopeOptional, stride-0-skipped/value,
        stride-0-skipped/valueAntiquantOffsetOptional, stride-0-skipped/valueAntiquantScaleOptional, stride-0-skipped/valueSharedPrefixOptional,
        strides-ignored/antiquantOffsetOptional, strides-ignored/antiquantScaleOptional, strides-ignored/attenMaskOptional,
        strides-ignored/attentionOut, strides-ignored/blockTableOptional, strides-ignored/deqScale1Optional,
        strides-ignored/deqScale2Optional, strides-ignored/dequantScaleQueryOptional, strides-ignored/key,
        strides-ignored/keyAntiquantOffsetOptional, strides-ignored/keyAntiquantScaleOptional, strides-ignored/keyRopeAntiquantScaleOptional,
        strides-ignored/keyRopeOptional, strides-ignored/keySharedPrefixOptional, strides-ignored/kvPaddingSizeOptional,
        strides-ignored/learnableSinkOptional, strides-ignored/pseShiftOptional, strides-ignored/quantOffset2Optional,
        strides-ignored/quantScale1Optional, strides-ignored/quantScale2Optional, strides-ignored/query,
        strides-ignored/queryPaddingSizeOptional, strides-ignored/queryRopeOptional, strides-ignored/softmaxLse,
        strides-ignored/value, strides-ignored/valueAntiquantOffsetOptional, strides-ignored/valueAntiquantScaleOptional,
        strides-ignored/valueSharedPrefixOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/cache-dtype/no-FLOAT4_E2M1-key, tightened/cache-dtype/no-FLOAT4_E2M1-value, tightened/cache-dtype/no-HIFLOAT8-key,
        tightened/cache-dtype/no-HIFLOAT8-value, tightened/cache-dtype/no-INT32-key, tightened/cache-dtype/no-INT32-value,
        tightened/cache-dtype/no-INT4-key, tightened/cache-dtype/no-INT4-value, tightened/head-size/1,
        tightened/head-size/3, tightened/head-size/5, tightened/head-size/6, tightened/head-size/7, tightened/head-size/8,
        tightened/heads/2, tightened/int8-latent/2, tightened/int8-latent/4, tightened/latent/11, tightened/latent/2,
        tightened/latent/3, tightened/latent/7, tightened/layout-use/1, tightened/layout-use/4, tightened/limits/4,
        tightened/other-formats/no-ND-antiquantOffsetOptional, tightened/other-formats/no-ND-antiquantScaleOptional,
        tightened/out-dtype/no-FLOAT8_E4M3FN-attentionOut, tightened/out-dtype/no-HIFLOAT8-attentionOut,
        tightened/out-dtype/no-INT8-attentionOut, tightened/own-scale-dtypes/no-FLOAT8_E8M0-keyAntiquantScaleOptional,
        tightened/own-scale-dtypes/no-FLOAT8_E8M0-valueAntiquantScaleOptional, tightened/paged-layout/1,
        tightened/query-dtype/no-HIFLOAT8-query, tightened/query-lengths/4, tightened/ranks/no-rank-5-query,
        tightened/rope-dtypes/no-FLOAT16-learnableSinkOptional, tightened/scale-dtypes/no-BF16-antiquantOffsetOptional,
        tightened/scale-dtypes/no-BF16-antiquantScaleOptional, tightened/scale-dtypes/no-FLOAT-antiquantOffsetOptional,
        tightened/scale-dtypes/no-FLOAT-antiquantScaleOptional, tightened/scale-dtypes/no-FLOAT-keyAntiquantOffsetOptional,
        tightened/scale-dtypes/no-FLOAT-valueAntiquantOffsetOptional, tightened/scale-dtypes/no-FLOAT16-antiquantOffsetOptional,
        tightened/scale-dtypes/no-FLOAT16-antiquantScaleOptional, tightened/sink/3, transpose-ignored/antiquantOffsetOptional,
        transpose-ignored/antiquantScaleOptional, transpose-ignored/attenMaskOptional, transpose-ignored/attentionOut,
        transpose-ignored/blockTableOptional, transpose-ignored/deqScale1Optional, transpose-ignored/deqScale2Optional,
        transpose-ignored/dequantScaleQueryOptional, transpose-ignored/key, transpose-ignored/keyAntiquantOffsetOptional,
        transpose-ignored/keyAntiquantScaleOptional, transpose-ignored/keyRopeAntiquantScaleOptional,
        transpose-ignored/keyRopeOptional, transpose-ignored/keySharedPrefixOptional, transpose-ignored/kvPaddingSizeOptional,
        transpose-ignored/learnableSinkOptional, transpose-ignored/pseShiftOptional, transpose-ignored/quantOffset2Optional,
        transpose-ignored/quantScale1Optional, transpose-ignored/quantScale2Optional, transpose-ignored/query,
        transpose-ignored/queryPaddingSizeOptional, transpose-ignored/queryRopeOptional, transpose-ignored/softmaxLse,
        transpose-ignored/value, transpose-ignored/valueAntiquantOffsetOptional, transpose-ignored/valueAntiquantScaleOptional,
        transpose-ignored/valueSharedPrefixOptional]
      unobservable: [negative-zero-lost, overlooked/blockSize, overlooked/sparseMode, repeat-tail-misread]
    aclnnInterleaveRope:
      allowed: [inf-as-nan, negative-inf-as-nan, negative-zero-lost]
      excused: [null-read/out, null-read/x]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        guard-overrun, guard-underrun, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused, repeat-tail-dropped,
        repeat-tail-misread, row-padding, second-repeat-tail-dropped, second-repeat-tail-misread, short-output-dropped,
        strides-ignored/out, tail-dropped, tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/not-empty/1, transpose-ignored/out]
    aclnnQuantLightningIndexer:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation,
        other-overflow-mode, overlooked/blockTableOptional, overlooked/keyQuantMode, overlooked/layoutKeyOptional,
        overlooked/layoutQueryOptional, overlooked/nextTokens, overlooked/preTokens, overlooked/queryQuantMode,
        overlooked/sparseCount, overlooked/sparseMode, rank-0-refused, second-pass-dropped, second-repeat-tail-dropped,
        small-results-lose-digits, stride-0-skipped/actualSeqLengthsKeyOptional, stride-0-skipped/actualSeqLengthsQueryOptional,
        stride-0-skipped/blockTableOptional, stride-0-skipped/query, stride-0-skipped/queryDequantScale,
        stride-0-skipped/weights, strides-ignored/actualSeqLengthsKeyOptional, strides-ignored/actualSeqLengthsQueryOptional,
        strides-ignored/blockTableOptional, strides-ignored/out, strides-ignored/query, strides-ignored/queryDequantScale,
        strides-ignored/weights, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/block-table/1, tightened/not-empty/1, tightened/not-empty/2, transpose-ignored/actualSeqLengthsKeyOptional,
        transpose-ignored/actualSeqLengthsQueryOptional, transpose-ignored/blockTableOptional, transpose-ignored/out,
        transpose-ignored/query, transpose-ignored/queryDequantScale, transpose-ignored/weights]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread, tail-misread]
    aclnnQuantMatmulV5:
      excused: [null-read/x1]
      inapplicable: [first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan, input-changed/x1Offset,
        input-changed/yOffset, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, offset-ignored/x1Offset, offset-ignored/yOffset,
        overlooked/groupSize, overlooked/x1Offset, overlooked/yScale, rank-0-refused, slice-refused/x1Offset,
        slice-refused/yOffset, stride-0-skipped/bias, stride-0-skipped/x1, stride-0-skipped/x1Offset,
        stride-0-skipped/x2, stride-0-skipped/x2Offset, stride-0-skipped/yOffset, stride-0-skipped/yScale,
        strides-ignored/bias, strides-ignored/out, strides-ignored/x1, strides-ignored/x1Offset, strides-ignored/x2,
        strides-ignored/x2Offset, strides-ignored/yOffset, strides-ignored/yScale, third-load-dropped,
        third-load-misread, through-DOUBLE/INT64, tightened/dtype-table/no-BF16-out-in-row-21, tightened/dtype-table/no-BF16-out-in-row-22,
        tightened/dtype-table/no-BF16-out-in-row-28, tightened/dtype-table/no-BF16-out-in-row-29, tightened/dtype-table/no-FLOAT-bias-in-row-21,
        tightened/dtype-table/no-FLOAT-bias-in-row-22, tightened/dtype-table/no-FLOAT-bias-in-row-28,
        tightened/dtype-table/no-FLOAT-bias-in-row-29, tightened/dtype-table/no-FLOAT-out-in-row-21, tightened/dtype-table/no-FLOAT-out-in-row-22,
        tightened/dtype-table/no-FLOAT-out-in-row-28, tightened/dtype-table/no-FLOAT-out-in-row-29, tightened/dtype-table/no-FLOAT16-out-in-row-21,
        tightened/dtype-table/no-FLOAT16-out-in-row-22, tightened/dtype-table/no-FLOAT16-out-in-row-28,
        tightened/dtype-table/no-FLOAT16-out-in-row-29, tightened/dtype-table/no-FLOAT8_E4M3FN-x1-in-row-21,
        tightened/dtype-table/no-FLOAT8_E4M3FN-x1-in-row-28, tightened/dtype-table/no-FLOAT8_E4M3FN-x2-in-row-21,
        tightened/dtype-table/no-FLOAT8_E4M3FN-x2-in-row-28, tightened/dtype-table/no-FLOAT8_E5M2-x1-in-row-21,
        tightened/dtype-table/no-FLOAT8_E5M2-x1-in-row-28, tightened/dtype-table/no-FLOAT8_E5M2-x2-in-row-21,
        tightened/dtype-table/no-FLOAT8_E5M2-x2-in-row-28, tightened/dtype-table/no-INT32-x1-in-row-23,
        tightened/dtype-table/no-INT32-x2-in-row-23, tightened/dtype-table/no-null-bias-in-row-21, tightened/dtype-table/no-null-bias-in-row-22,
        tightened/dtype-table/no-null-bias-in-row-28, tightened/dtype-table/no-null-bias-in-row-29, tightened/dtype-table/no-row-21,
        tightened/dtype-table/no-row-22, tightened/dtype-table/no-row-28, tightened/dtype-table/no-row-29,
        tightened/float4-lengths/1, tightened/group-lengths/1, transpose-ignored/bias, transpose-ignored/out,
        transpose-ignored/x1Offset, transpose-ignored/x2Offset, transpose-ignored/yOffset, transpose-ignored/yScale]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/yOffset]
    aclnnScatterPaCache:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/keyCacheRef,
        input-changed/compressLensOptional, input-changed/compressSeqOffsetOptional, input-changed/seqLensOptional,
        inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        offset-ignored/compressLensOptional, offset-ignored/compressSeqOffsetOptional, offset-ignored/seqLensOptional,
        overlooked/compressLensOptional, overlooked/compressSeqOffsetOptional, overlooked/seqLensOptional,
        rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/compressLensOptional,
        slice-refused/compressSeqOffsetOptional, slice-refused/seqLensOptional, stride-0-skipped/compressLensOptional,
        stride-0-skipped/compressSeqOffsetOptional, stride-0-skipped/key, stride-0-skipped/seqLensOptional,
        stride-0-skipped/slotMapping, strides-ignored/compressLensOptional, strides-ignored/compressSeqOffsetOptional,
        strides-ignored/key, strides-ignored/keyCacheRef, strides-ignored/seqLensOptional, strides-ignored/slotMapping,
        through-DOUBLE/INT64, through-FLOAT/INT64, tightened/nd-format/no-ND-compressLensOptional, tightened/nd-format/no-ND-compressSeqOffsetOptional,
        tightened/nd-format/no-ND-seqLensOptional, tightened/ranks/no-rank-4-key, tightened/slot-range/1,
        transpose-ignored/compressLensOptional, transpose-ignored/compressSeqOffsetOptional, transpose-ignored/key,
        transpose-ignored/keyCacheRef, transpose-ignored/seqLensOptional, transpose-ignored/slotMapping]
      unobservable: [other-overflow-mode, overlooked/cacheMode, rare-last-bit, rare-race, repeat-tail-misread,
        second-repeat-tail-misread, work-redone]
    aclnnSwigluGroupQuant:
      allowed: [integer-zero, negative-zero-lost, overlooked/groupIndexOptional]
      excused: [tightened/self-dtype/no-FLOAT-x, tightened/self-dtype/no-FLOAT-yOriginOut]
      inapplicable: [dropped/out-dtype, dropped/scale-out-dtype, empty-input-skipped, empty-refused, empty-workspace-overrun,
        first-nan-dropped, gaps-overwritten/yOriginOut, gaps-overwritten/yOut, gaps-overwritten/yScaleOut,
        inf-as-finite, inf-as-nan, input-changed/scaleOptional, integer-limits, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, offset-ignored/scaleOptional,
        overlooked/blockSize, overlooked/dstType, overlooked/outputOrigin, overlooked/quantMode, overlooked/scaleOptional,
        rank-0-refused, repeat-tail-misread, row-counter-dropped, row-counter-misread, second-repeat-tail-misread,
        slice-refused/scaleOptional, stride-0-skipped/groupIndexOptional, stride-0-skipped/scaleOptional,
        stride-0-skipped/weightOptional, stride-0-skipped/x, strides-ignored/groupIndexOptional, strides-ignored/scaleOptional,
        strides-ignored/weightOptional, strides-ignored/x, strides-ignored/yOriginOut, strides-ignored/yOut,
        strides-ignored/yScaleOut, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/clamp-limit/1,
        tightened/group-sizes/2, tightened/nd-format/no-ND-scaleOptional, tightened/out-dtype/no-FLOAT4_E1M2-yOut,
        tightened/out-dtype/no-FLOAT4_E2M1-yOut, tightened/out-dtype/no-HIFLOAT8-yOut, tightened/quant-mode/3,
        tightened/quant-mode/4, tightened/scale-dtypes/no-FLOAT-scaleOptional, transpose-ignored/groupIndexOptional,
        transpose-ignored/scaleOptional, transpose-ignored/weightOptional, transpose-ignored/x, transpose-ignored/yOriginOut,
        transpose-ignored/yOut, transpose-ignored/yScaleOut]
      unobservable: [low-precision/BF16, low-precision/FLOAT16, mistyped-coefficient, offset-ignored/yOriginOut,
        other-overflow-mode, overlooked/dstTypeMax, tail-misread, third-load-dropped]
    aclnnTransposeQuantBatchMatMul:
      excused: [tightened/dtype-table/no-FLOAT8_E5M2-x1-in-row-2, tightened/dtype-table/no-FLOAT8_E5M2-x2-in-row-2]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, input-changed/bias, integer-limits, integer-zero, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/bias, overlooked/batchSplitFactor,
        overlooked/bias, overlooked/dtype, overlooked/x1Scale, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        slice-refused/bias, small-results-lose-digits, stride-0-skipped/bias, strides-ignored/bias, subnormals-flushed,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/dtype-table/no-BF16-out-in-row-1,
        tightened/dtype-table/no-UINT64-x1Scale-in-row-3, tightened/dtype-table/no-null-x1Scale-in-row-1,
        tightened/dtype-table/no-null-x1Scale-in-row-2, tightened/factors/1, tightened/factors/2, tightened/nd-format/no-ND-bias,
        transpose-ignored/bias]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/groupSize, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnTransposeQuantBatchMatMulWeightNz:
      inapplicable: [dropped/lengths, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        inf-as-finite, inf-as-nan, input-changed/bias, inputs-narrowed, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/bias,
        offset-ignored/x2, overlooked/batchSplitFactor, overlooked/bias, overlooked/dtype, overlooked/groupSize,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-pass-dropped, second-repeat-tail-dropped,
        second-repeat-tail-misread, slice-refused/bias, slice-refused/x2, small-results-lose-digits, stride-0-skipped/bias,
        stride-0-skipped/x2, strides-ignored/bias, strides-ignored/x2, subnormals-flushed, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/dtype-code/3, tightened/factors/1, tightened/factors/2,
        transpose-ignored/bias, transpose-ignored/x2]
      unobservable: [negative-zero-lost, other-overflow-mode, tail-misread]
    aclnnWeightQuantBatchMatmulNz:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/y,
        inf-as-finite, inf-as-nan, input-changed/quantOffsetOptional, input-changed/quantScaleOptional,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/quantOffsetOptional,
        offset-ignored/quantScaleOptional, offset-ignored/weight, overlooked/quantOffsetOptional, overlooked/quantScaleOptional,
        rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/quantOffsetOptional,
        slice-refused/quantScaleOptional, slice-refused/weight, small-results-lose-digits, stride-0-skipped/antiquantOffsetOptional,
        stride-0-skipped/antiquantScale, stride-0-skipped/biasOptional, stride-0-skipped/quantOffsetOptional,
        stride-0-skipped/quantScaleOptional, stride-0-skipped/weight, stride-0-skipped/x, strides-ignored/antiquantOffsetOptional,
        strides-ignored/antiquantScale, strides-ignored/biasOptional, strides-ignored/quantOffsetOptional,
        strides-ignored/quantScaleOptional, strides-ignored/x, strides-ignored/y, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/bias-shape/2, tightened/group-size/1,
        tightened/lengths/3, tightened/nd-format/no-ND-quantOffsetOptional, tightened/nd-format/no-ND-quantScaleOptional,
        tightened/scale-shape/1, tightened/scale-shape/2, tightened/scale-shape/4, transpose-ignored/antiquantOffsetOptional,
        transpose-ignored/antiquantScale, transpose-ignored/biasOptional, transpose-ignored/quantOffsetOptional,
        transpose-ignored/quantScaleOptional, transpose-ignored/weight, transpose-ignored/x, transpose-ignored/y]
      unobservable: [negative-zero-lost, other-overflow-mode]
  atlas-a2:
    aclnnFusedInferAttentionScore:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, nan-dropped, other-overflow-mode,
        overlooked/actualSeqLengths, small-results-lose-digits]
      inapplicable: [block-overrun, gaps-overwritten/attentionOut, gaps-overwritten/softmaxLse, input-changed/deqScale1,
        input-changed/deqScale2, input-changed/kvPaddingSize, input-changed/quantOffset2, input-changed/quantScale1,
        input-changed/quantScale2, input-changed/queryPaddingSize, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, offset-ignored/antiquantOffset, offset-ignored/antiquantScale,
        offset-ignored/deqScale1, offset-ignored/deqScale2, offset-ignored/kvPaddingSize, offset-ignored/quantOffset2,
        offset-ignored/quantScale1, offset-ignored/quantScale2, offset-ignored/queryPaddingSize, overlooked/antiquantMode,
        overlooked/antiquantScale, overlooked/blockTable, overlooked/deqScale1, overlooked/deqScale2,
        overlooked/innerPrecise, overlooked/inputLayout, overlooked/kvPaddingSize, overlooked/numHeads,
        overlooked/numKeyValueHeads, overlooked/quantOffset2, overlooked/quantScale1, overlooked/quantScale2,
        overlooked/queryPaddingSize, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        slice-refused/antiquantOffset, slice-refused/antiquantScale, slice-refused/deqScale1, slice-refused/deqScale2,
        slice-refused/kvPaddingSize, slice-refused/quantOffset2, slice-refused/quantScale1, slice-refused/quantScale2,
        slice-refused/queryPaddingSize, stride-0-skipped/antiquantOffset, stride-0-skipped/antiquantScale,
        stride-0-skipped/attenMask, stride-0-skipped/blockTable, stride-0-skipped/deqScale1, stride-0-skipped/deqScale2,
        stride-0-skipped/key, stride-0-skipped/kvPaddingSize, stride-0-skipped/pseShift, stride-0-skipped/quantOffset2,
        stride-0-skipped/quantScale1, stride-0-skipped/quantScale2, stride-0-skipped/query, stride-0-skipped/queryPaddingSize,
        stride-0-skipped/value, strides-ignored/antiquantOffset, strides-ignored/antiquantScale, strides-ignored/attenMask,
        strides-ignored/attentionOut, strides-ignored/blockTable, strides-ignored/deqScale1, strides-ignored/deqScale2,
        strides-ignored/key, strides-ignored/kvPaddingSize, strides-ignored/pseShift, strides-ignored/quantOffset2,
        strides-ignored/quantScale1, strides-ignored/quantScale2, strides-ignored/query, strides-ignored/queryPaddingSize,
        strides-ignored/softmaxLse, strides-ignored/value, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/joint-scales/3, tightened/joint-scales/4, tightened/limits/4, tightened/limits/5,
        tightened/mask-shape/3, tightened/mask-shape/4, tightened/mask-shape/6, tightened/out-dtype/no-INT8-attentionOut,
        tightened/paged-layout/1, tightened/query-dtype/no-INT8-query, tightened/query-lengths/1, tightened/query-lengths/2,
        tightened/query-lengths/4, tightened/reserved/2, tightened/reserved/6, tightened/scale-dtypes/no-BF16-antiquantOffsetOptional,
        tightened/scale-dtypes/no-BF16-antiquantScaleOptional, transpose-ignored/antiquantOffset, transpose-ignored/antiquantScale,
        transpose-ignored/attenMask, transpose-ignored/attentionOut, transpose-ignored/blockTable, transpose-ignored/deqScale1,
        transpose-ignored/deqScale2, transpose-ignored/key, transpose-ignored/kvPaddingSize, transpose-ignored/pseShift,
        transpose-ignored/quantOffset2, transpose-ignored/quantScale1, transpose-ignored/quantScale2,
        transpose-ignored/query, transpose-ignored/queryPaddingSize, transpose-ignored/softmaxLse, transpose-ignored/value]
      unobservable: [last-nan-dropped, negative-zero-lost, overlooked/blockSize, overlooked/sparseMode,
        repeat-tail-misread, second-repeat-tail-misread]
    aclnnIncreFlashAttention:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, negative-inf-as-nan, other-overflow-mode]
      excused: [dropped/pse-dtype]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/attentionOut,
        inputs-narrowed, integer-limits, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation, overlooked/inputLayout,
        overlooked/numHeads, overlooked/numKeyValueHeads, repeat-tail-dropped, second-repeat-tail-dropped,
        small-results-lose-digits, stride-0-skipped/attenMask, stride-0-skipped/key, stride-0-skipped/pseShift,
        stride-0-skipped/query, stride-0-skipped/value, strides-ignored/attenMask, strides-ignored/attentionOut,
        strides-ignored/key, strides-ignored/pseShift, strides-ignored/query, strides-ignored/value, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/limits/5, tightened/same-dtypes/2, transpose-ignored/attenMask,
        transpose-ignored/attentionOut, transpose-ignored/key, transpose-ignored/pseShift, transpose-ignored/query,
        transpose-ignored/value]
      unobservable: [negative-zero-lost, offset-ignored/pseShift, overlooked/pseShift, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnIncreFlashAttentionV2:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, negative-inf-as-nan, other-overflow-mode]
      excused: [dropped/pse-dtype]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/attentionOut,
        input-changed/dequantScale1, input-changed/dequantScale2, input-changed/quantOffset2, input-changed/quantScale1,
        input-changed/quantScale2, inputs-narrowed, integer-limits, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation,
        offset-ignored/dequantScale1, offset-ignored/dequantScale2, offset-ignored/quantOffset2, offset-ignored/quantScale1,
        offset-ignored/quantScale2, overlooked/dequantScale1, overlooked/dequantScale2, overlooked/inputLayout,
        overlooked/numHeads, overlooked/numKeyValueHeads, overlooked/quantOffset2, overlooked/quantScale1,
        overlooked/quantScale2, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/dequantScale1,
        slice-refused/dequantScale2, slice-refused/quantOffset2, slice-refused/quantScale1, slice-refused/quantScale2,
        small-results-lose-digits, stride-0-skipped/attenMask, stride-0-skipped/dequantScale1, stride-0-skipped/dequantScale2,
        stride-0-skipped/key, stride-0-skipped/pseShift, stride-0-skipped/quantOffset2, stride-0-skipped/quantScale1,
        stride-0-skipped/quantScale2, stride-0-skipped/query, stride-0-skipped/value, strides-ignored/attenMask,
        strides-ignored/attentionOut, strides-ignored/dequantScale1, strides-ignored/dequantScale2, strides-ignored/key,
        strides-ignored/pseShift, strides-ignored/quantOffset2, strides-ignored/quantScale1, strides-ignored/quantScale2,
        strides-ignored/query, strides-ignored/value, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/limits/5, tightened/out-dtype/no-INT8-attentionOut, tightened/same-dtypes/2, transpose-ignored/attenMask,
        transpose-ignored/attentionOut, transpose-ignored/dequantScale1, transpose-ignored/dequantScale2,
        transpose-ignored/key, transpose-ignored/pseShift, transpose-ignored/quantOffset2, transpose-ignored/quantScale1,
        transpose-ignored/quantScale2, transpose-ignored/query, transpose-ignored/value]
      unobservable: [negative-zero-lost, offset-ignored/pseShift, overlooked/pseShift, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnIncreFlashAttentionV3:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, negative-inf-as-nan, other-overflow-mode]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/attentionOut,
        input-changed/dequantScale1, input-changed/dequantScale2, input-changed/quantOffset2, input-changed/quantScale1,
        input-changed/quantScale2, inputs-narrowed, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation, offset-ignored/antiquantOffset,
        offset-ignored/antiquantScale, offset-ignored/dequantScale1, offset-ignored/dequantScale2, offset-ignored/quantOffset2,
        offset-ignored/quantScale1, offset-ignored/quantScale2, overlooked/antiquantScale, overlooked/blocktable,
        overlooked/dequantScale1, overlooked/dequantScale2, overlooked/innerPrecise, overlooked/inputLayout,
        overlooked/numHeads, overlooked/numKeyValueHeads, overlooked/quantOffset2, overlooked/quantScale1,
        overlooked/quantScale2, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/antiquantOffset,
        slice-refused/dequantScale1, slice-refused/dequantScale2, slice-refused/quantOffset2, slice-refused/quantScale1,
        slice-refused/quantScale2, small-results-lose-digits, stride-0-skipped/antiquantOffset, stride-0-skipped/antiquantScale,
        stride-0-skipped/attenMask, stride-0-skipped/blocktable, stride-0-skipped/dequantScale1, stride-0-skipped/dequantScale2,
        stride-0-skipped/key, stride-0-skipped/pseShift, stride-0-skipped/quantOffset2, stride-0-skipped/quantScale1,
        stride-0-skipped/quantScale2, stride-0-skipped/query, stride-0-skipped/value, strides-ignored/antiquantOffset,
        strides-ignored/antiquantScale, strides-ignored/attenMask, strides-ignored/attentionOut, strides-ignored/blocktable,
        strides-ignored/dequantScale1, strides-ignored/dequantScale2, strides-ignored/key, strides-ignored/pseShift,
        strides-ignored/quantOffset2, strides-ignored/quantScale1, strides-ignored/quantScale2, strides-ignored/query,
        strides-ignored/value, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/limits/5,
        tightened/out-dtype/no-INT8-attentionOut, tightened/paged-layout/1, tightened/pse-shape/4, tightened/scale-dtypes/no-BF16-antiquantOffsetOptional,
        tightened/scale-dtypes/no-BF16-antiquantScaleOptional, transpose-ignored/antiquantOffset, transpose-ignored/antiquantScale,
        transpose-ignored/attenMask, transpose-ignored/attentionOut, transpose-ignored/blocktable, transpose-ignored/dequantScale1,
        transpose-ignored/dequantScale2, transpose-ignored/key, transpose-ignored/pseShift, transpose-ignored/quantOffset2,
        transpose-ignored/quantScale1, transpose-ignored/quantScale2, transpose-ignored/query, transpose-ignored/value]
      unobservable: [negative-zero-lost, overlooked/blockSize, repeat-tail-misread, second-repeat-tail-misread]
    aclnnPromptFlashAttention:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, negative-inf-as-nan, other-overflow-mode,
        overlooked/actualSeqLengths]
      excused: [dropped/nd-format, dropped/pse-dtype]
      inapplicable: [block-overrun, gaps-overwritten/attentionOut, inputs-narrowed, integer-limits, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, no-saturation, overlooked/inputLayout, overlooked/numHeads, overlooked/numKeyValueHeads,
        repeat-tail-dropped, second-repeat-tail-dropped, small-results-lose-digits, stride-0-skipped/attenMask,
        stride-0-skipped/key, stride-0-skipped/pseShift, stride-0-skipped/query, stride-0-skipped/value,
        strides-ignored/attenMask, strides-ignored/attentionOut, strides-ignored/key, strides-ignored/pseShift,
        strides-ignored/query, strides-ignored/value, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/limits/4, tightened/limits/5, tightened/query-lengths/1, tightened/query-lengths/2,
        tightened/query-lengths/4, transpose-ignored/attenMask, transpose-ignored/attentionOut, transpose-ignored/key,
        transpose-ignored/pseShift, transpose-ignored/query, transpose-ignored/value]
      unobservable: [negative-zero-lost, offset-ignored/pseShift, overlooked/pseShift, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnPromptFlashAttentionV2:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, negative-inf-as-nan, other-overflow-mode,
        overlooked/actualSeqLengths]
      excused: [dropped/nd-format]
      inapplicable: [block-overrun, gaps-overwritten/attentionOut, input-changed/deqScale1, input-changed/deqScale2,
        input-changed/quantOffset2, input-changed/quantScale1, input-changed/quantScale2, inputs-narrowed,
        integer-limits, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, mistyped-coefficient, no-saturation, offset-ignored/deqScale1, offset-ignored/deqScale2,
        offset-ignored/quantOffset2, offset-ignored/quantScale1, offset-ignored/quantScale2, overlooked/deqScale1,
        overlooked/deqScale2, overlooked/inputLayout, overlooked/numHeads, overlooked/numKeyValueHeads,
        overlooked/quantOffset2, overlooked/quantScale1, overlooked/quantScale2, overlooked/sparseMode,
        repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/deqScale1, slice-refused/deqScale2,
        slice-refused/quantOffset2, slice-refused/quantScale1, slice-refused/quantScale2, small-results-lose-digits,
        stride-0-skipped/attenMask, stride-0-skipped/deqScale1, stride-0-skipped/deqScale2, stride-0-skipped/key,
        stride-0-skipped/pseShift, stride-0-skipped/quantOffset2, stride-0-skipped/quantScale1, stride-0-skipped/quantScale2,
        stride-0-skipped/query, stride-0-skipped/value, strides-ignored/attenMask, strides-ignored/attentionOut,
        strides-ignored/deqScale1, strides-ignored/deqScale2, strides-ignored/key, strides-ignored/pseShift,
        strides-ignored/quantOffset2, strides-ignored/quantScale1, strides-ignored/quantScale2, strides-ignored/query,
        strides-ignored/value, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/cache-dtype/no-INT8-key,
        tightened/cache-dtype/no-INT8-value, tightened/key-lengths/1, tightened/limits/4, tightened/limits/5,
        tightened/out-dtype/no-INT8-attentionOut, tightened/query-dtype/no-INT8-query, tightened/query-lengths/1,
        tightened/query-lengths/2, tightened/query-lengths/4, transpose-ignored/attenMask, transpose-ignored/attentionOut,
        transpose-ignored/deqScale1, transpose-ignored/deqScale2, transpose-ignored/key, transpose-ignored/pseShift,
        transpose-ignored/quantOffset2, transpose-ignored/quantScale1, transpose-ignored/quantScale2,
        transpose-ignored/query, transpose-ignored/value]
      unobservable: [negative-zero-lost, offset-ignored/pseShift, overlooked/pseShift, repeat-tail-misread,
        second-repeat-tail-misread]
  atlas-a3:
    SetBias:
      inapplicable: [tightened/position/no-TSCM-position, tightened/same-inputs/1, tightened/same-inputs/2]
    aclnnAbs:
      excused: [tightened/self-dtype/no-COMPLEX32-self]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [negative-zero-lost, sign-lost, sign-set]
    aclnnAdaptiveAvgPool2d:
      excused: [dropped/only-first-axis-empty]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [negative-zero-lost]
    aclnnAdaptiveAvgPool2dBackward:
      allowed: [negative-zero-lost]
      excused: [dropped/not-empty]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [first-nan-dropped, idle-core-misread, inf-as-finite, inf-as-nan, large-as-nan, last-nan-dropped,
        nan-dropped, negative-inf-as-nan, offset-ignored/self, other-overflow-mode, repeat-counter-misread,
        spare-row-misread, stride-0-skipped/self, strides-ignored/self, third-axis-misread, third-load-misread,
        transpose-ignored/self]
    aclnnAdd:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnAddRmsNorm:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan,
        no-saturation, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/ranks/no-rank-8-gamma]
    aclnnAddRmsNormQuant:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        overlooked/divMode, rank-0-refused, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/gamma, transpose-ignored/scales2Optional, transpose-ignored/zeroPoints1Optional,
        transpose-ignored/zeroPoints2Optional]
      unobservable: [other-overflow-mode, overlooked/axis]
    aclnnAddcdiv:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        through-FLOAT/INT32]
    aclnnAddcmul:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation]
    aclnnAddmm:
      allowed: [negative-zero-lost, overlooked/cubeMathType]
      inapplicable: [first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, rank-0-refused, strides-ignored/out,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/out]
      unobservable: [other-overflow-mode, rare-last-bit, state-carried]
    aclnnAdds:
      allowed: [inputs-narrowed]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [negative-zero-lost]
    aclnnAll:
      inapplicable: [inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, repeat-counter-dropped,
        small-results-lose-digits, third-load-dropped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, overlooked/keepdim,
        sign-lost, sign-set, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnAny:
      inapplicable: [inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, no-saturation,
        repeat-counter-dropped, small-results-lose-digits, third-load-dropped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, other-overflow-mode, overlooked/keepdim,
        sign-lost, sign-set, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnApplyAdamWV2:
      allowed: [negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, integer-limits, integer-zero, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, overlooked/beta1, overlooked/beta2,
        stride-0-skipped/step, strides-ignored/step, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/betas/3, tightened/step-range/1, tightened/step-range/2, tightened/v-range/2, transpose-ignored/step]
      unobservable: [overlooked/maxGradNormOptionalRef]
    aclnnApplyRotaryPosEmb:
      allowed: [inf-as-nan, negative-inf-as-nan, negative-zero-lost]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, guard-overrun,
        guard-underrun, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/layout, rank-0-refused, repeat-tail-dropped, repeat-tail-misread,
        row-padding, second-repeat-tail-dropped, second-repeat-tail-misread, short-output-dropped, tail-dropped,
        tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/buffer/1,
        tightened/not-empty/1, tightened/table-shapes/1]
    aclnnApplyRotaryPosEmbV2:
      allowed: [inf-as-nan, negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/rotary-mode]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, guard-overrun,
        guard-underrun, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/layout, overlooked/rotaryMode, rank-0-refused,
        repeat-tail-dropped, repeat-tail-misread, row-padding, second-repeat-tail-dropped, second-repeat-tail-misread,
        short-output-dropped, tail-dropped, tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/buffer/1, tightened/head-size/1, tightened/not-empty/1]
    aclnnApplyTopKTopP:
      allowed: [first-nan-dropped, inf-as-nan, last-nan-dropped, nan-dropped, negative-zero-lost]
      excused: [dropped/some-limit]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        rank-0-refused, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/k, transpose-ignored/p]
      unobservable: [third-load-misread]
    aclnnArange:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        idle-core-misread, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, nan-dropped, negative-inf-as-nan,
        negative-zero-lost, no-saturation, other-overflow-mode, overlooked/start, rank-0-refused, repeat-counter-misread,
        repeat-tail-misread, row-counter-misread, row-padding, second-pass-misread, second-repeat-tail-misread,
        sign-lost, sign-set, spare-block-misread, spare-row-misread, strides-ignored/out, subnormals-flushed,
        tail-misread, third-axis-dropped, third-axis-misread, third-load-dropped, third-load-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/direction/1, transpose-ignored/out,
        zero-mishandled]
      unobservable: [overlooked/end, overlooked/step]
    aclnnArgMax:
      allowed: [first-nan-dropped, inf-as-nan, last-nan-dropped, nan-dropped]
      excused: [dropped/out-dtype]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        no-saturation, small-results-lose-digits, third-load-dropped]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/keepdim]
    aclnnArgsort:
      allowed: [first-nan-dropped, inf-as-nan, last-nan-dropped, nan-dropped]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        no-saturation, small-results-lose-digits]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnAscendAntiQuant:
      allowed: [negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, large-as-nan,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation, overlooked/dstType, small-results-lose-digits,
        subnormals-flushed, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/max-rank/no-rank-0-offset,
        tightened/max-rank/no-rank-0-scale, tightened/max-rank/no-rank-8-offset, tightened/max-rank/no-rank-8-scale,
        transpose-ignored/offset, transpose-ignored/scale]
      unobservable: [other-overflow-mode]
    aclnnAscendQuant:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped]
      excused: [dropped/nz-dtype, dropped/nz-output, dropped/nz-rank, dropped/nz-round-mode]
      inapplicable: [dropped/dst-type, dropped/out-dtype, empty-input-skipped, inputs-narrowed, integer-limits,
        integer-zero, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, overlooked/dstType, rank-0-refused,
        small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/format/no-FRACTAL_NZ-offset,
        transpose-ignored/offset, transpose-ignored/scale]
      unobservable: [inf-as-finite, negative-zero-lost, other-overflow-mode]
    aclnnAscendQuantV3:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped]
      excused: [dropped/format, dropped/nz-axis, dropped/nz-dtype, dropped/nz-output, dropped/nz-rank,
        dropped/nz-round-mode, dropped/scale-format]
      inapplicable: [dropped/dst-type, dropped/out-dtype, empty-input-skipped, inputs-narrowed, integer-limits,
        integer-zero, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, overlooked/dstType, rank-0-refused,
        small-results-lose-digits, third-load-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/format/no-FRACTAL_NZ-offset, transpose-ignored/offset, transpose-ignored/scale]
      unobservable: [inf-as-finite, negative-zero-lost, other-overflow-mode]
    aclnnAtan2:
      allowed: [negative-zero-lost]
      excused: [dropped/out-dtype]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation]
      unobservable: [through-DOUBLE/INT64]
    aclnnAttentionUpdate:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, gaps-overwritten/lseOut, gaps-overwritten/out, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        overlooked/updateType, rank-0-refused, stride-0-skipped/localOut, stride-0-skipped/lse, strides-ignored/localOut,
        strides-ignored/lse, strides-ignored/lseOut, strides-ignored/out, third-axis-dropped, third-axis-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/localOut, transpose-ignored/lse,
        transpose-ignored/lseOut, transpose-ignored/out]
      unobservable: [negative-zero-lost, rare-last-bit, rare-race, repeat-tail-misread, second-repeat-tail-misread]
    aclnnAvgPool2d:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [negative-zero-lost, overlooked/ceilMode, overlooked/cubeMathType]
    aclnnAvgPool2dBackward:
      allowed: [negative-zero-lost, overlooked/cubeMathType]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/window-sign/1]
      unobservable: [idle-core-misread, last-nan-dropped, negative-inf-as-nan, offset-ignored/self, overlooked/ceilMode,
        spare-row-misread, stride-0-skipped/self, strides-ignored/self, third-axis-misread, transpose-ignored/self]
    aclnnBaddbmm:
      allowed: [negative-zero-lost, other-overflow-mode]
      excused: [dropped/same-dtype]
      inapplicable: [inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan,
        no-saturation, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [overlooked/cubeMathType]
    aclnnBatchMatMul:
      allowed: [overlooked/cubeMathType]
      inapplicable: [first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
      unobservable: [negative-zero-lost, rare-last-bit, state-carried]
    aclnnBatchNorm:
      allowed: [negative-zero-lost]
      excused: [dropped/vector-format]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/variance-sign/2, transpose-ignored/bias, transpose-ignored/runningMean,
        transpose-ignored/runningVar, transpose-ignored/saveInvstd, transpose-ignored/saveMean, transpose-ignored/weight]
      unobservable: [rare-race]
    aclnnBatchNormBackward:
      allowed: [negative-zero-lost]
      excused: [dropped/mask-length, dropped/vector-format]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        nan-dropped, negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/spread-sign/2, transpose-ignored/gradBias,
        transpose-ignored/gradWeight, transpose-ignored/runningMean, transpose-ignored/runningVar, transpose-ignored/saveInvstd,
        transpose-ignored/saveMean, transpose-ignored/weight]
      unobservable: [overlooked/runningMean, overlooked/runningVar, overlooked/saveInvstd, overlooked/saveMean]
    aclnnBinaryCrossEntropyWithLogits:
      allowed: [small-results-lose-digits]
      excused: [dropped/nd-format]
      inapplicable: [inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan,
        no-saturation, overlooked/reduction, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-posWeightOptional,
        tightened/max-rank/no-rank-0-self, tightened/max-rank/no-rank-0-target, tightened/max-rank/no-rank-0-weightOptional,
        transpose-ignored/posWeightOptional]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnBinaryCrossEntropyWithLogitsBackward:
      allowed: [inputs-narrowed, negative-zero-lost]
      inapplicable: [empty-input-skipped, gaps-overwritten/out, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/reduction, strides-ignored/out,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-out,
        tightened/max-rank/no-rank-0-self, tightened/max-rank/no-rank-0-target, transpose-ignored/out,
        transpose-ignored/posWeightOptional]
    aclnnBitwiseAndScalar:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        subnormals-flushed, zero-mishandled]
      unobservable: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, small-results-lose-digits]
    aclnnBitwiseAndTensor:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        small-results-lose-digits, subnormals-flushed, zero-mishandled]
    aclnnBitwiseNot:
      inapplicable: [empty-input-skipped, first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan,
        inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost,
        sign-set, small-results-lose-digits, strides-ignored/out, subnormals-flushed, transpose-ignored/out,
        zero-mishandled]
    aclnnBitwiseOrScalar:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        subnormals-flushed, zero-mishandled]
      unobservable: [mistyped-coefficient, small-results-lose-digits]
    aclnnBitwiseOrTensor:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        small-results-lose-digits, subnormals-flushed, zero-mishandled]
    aclnnBitwiseXorScalar:
      inapplicable: [dropped/promotable, empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost,
        sign-set, subnormals-flushed, zero-mishandled]
      unobservable: [mistyped-coefficient, small-results-lose-digits]
    aclnnBitwiseXorTensor:
      inapplicable: [dropped/promotable, empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost,
        sign-set, subnormals-flushed, zero-mishandled]
      unobservable: [mistyped-coefficient, small-results-lose-digits]
    aclnnCast:
      allowed: [negative-zero-lost]
      excused: [dropped/nd-format, dropped/same-format]
      inapplicable: [empty-input-skipped]
      unobservable: [inputs-narrowed]
    aclnnCat:
      inapplicable: [dropped/promotable, gaps-overwritten/out, low-precision/COMPLEX128, no-saturation,
        rank-0-refused, strides-ignored/out, tightened/max-rank/no-rank-0-tensors, transpose-ignored/out]
      unobservable: [inputs-narrowed, overlooked/dim]
    aclnnCeil:
      allowed: [negative-zero-lost, small-results-lose-digits]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [mistyped-coefficient]
    aclnnChunkGatedDeltaRule:
      allowed: [inputs-narrowed]
      excused: [dropped/nd-format, wrong-status/not-null]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/finalState,
        gaps-overwritten/out, idle-core-dropped, idle-core-misread, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused, repeat-counter-dropped,
        repeat-counter-misread, repeat-tail-dropped, repeat-tail-misread, row-counter-dropped, row-counter-misread,
        second-repeat-tail-dropped, second-repeat-tail-misread, small-results-lose-digits, spare-row-dropped,
        spare-row-misread, stride-0-skipped/actualSeqLengths, strides-ignored/finalState, strides-ignored/out,
        subnormals-flushed, third-load-dropped, third-load-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/factor-ranges/3, tightened/sequence-lengths/1, transpose-ignored/actualSeqLengths,
        transpose-ignored/finalState, transpose-ignored/out]
      unobservable: [block-overrun, negative-zero-lost, rare-last-bit, rare-race]
    aclnnClamp:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost, other-overflow-mode]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        rank-0-refused]
      unobservable: [inputs-narrowed]
    aclnnClampMax:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        rank-0-refused]
      unobservable: [inputs-narrowed]
    aclnnClampMin:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        rank-0-refused]
      unobservable: [inputs-narrowed]
    aclnnClippedSwiglu:
      allowed: [negative-zero-lost, overlooked/groupIndexOptional]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        rank-0-refused, repeat-tail-misread, second-repeat-tail-misread, stride-0-skipped/groupIndexOptional,
        stride-0-skipped/x, strides-ignored/groupIndexOptional, strides-ignored/out, strides-ignored/x,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/groups/2, tightened/groups/3,
        tightened/positive-limit/1, transpose-ignored/groupIndexOptional, transpose-ignored/out, transpose-ignored/x]
      unobservable: [other-overflow-mode, overlooked/dim]
    aclnnConstantPadNd:
      excused: [dropped/promotable]
      inapplicable: [dropped/value-dtype, inputs-narrowed, no-saturation, tightened/value-dtype/no-FLOAT6_E2M3-value,
        tightened/value-dtype/no-FLOAT6_E3M2-value]
      unobservable: [other-overflow-mode]
    aclnnConvolution:
      allowed: [overlooked/cubeMathType]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/groups, rank-0-refused,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/out-dtype/no-FLOAT8_E4M3FN-output,
        tightened/out-dtype/no-HIFLOAT8-output, tightened/steps-sign/1, transpose-ignored/bias]
      unobservable: [negative-zero-lost, overlooked/transposed]
    aclnnConvolutionBackward:
      allowed: [overlooked/cubeMathType]
      inapplicable: [first-nan-dropped, gaps-overwritten/gradBias, gaps-overwritten/gradInput, gaps-overwritten/gradWeight,
        inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        other-overflow-mode, overlooked/transposed, rank-0-refused, strides-ignored/gradBias, strides-ignored/gradInput,
        strides-ignored/gradWeight, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/empty-axes/1,
        tightened/groups-range/2, tightened/limits/2, transpose-ignored/gradBias, transpose-ignored/gradInput,
        transpose-ignored/gradWeight]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread]
    aclnnCos:
      allowed: [inf-as-nan, negative-inf-as-nan, small-results-lose-digits]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [negative-zero-lost, sign-lost, sign-set, subnormals-flushed, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnCrossEntropyLoss:
      allowed: [inputs-narrowed, small-results-lose-digits, subnormals-flushed]
      excused: [dropped/matrix, tightened/target-dtype/no-INT32-target]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/logProbOut,
        gaps-overwritten/lossOut, gaps-overwritten/lseForZlossOut, gaps-overwritten/zlossOut, inf-as-nan,
        integer-limits, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, overlooked/lseSquareScaleForZloss, overlooked/reductionOptional, rank-0-refused,
        strides-ignored/logProbOut, strides-ignored/lossOut, strides-ignored/lseForZlossOut, strides-ignored/zlossOut,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/target-range/1, tightened/target-range/2, transpose-ignored/logProbOut, transpose-ignored/lossOut,
        transpose-ignored/lseForZlossOut, transpose-ignored/target, transpose-ignored/weightOptional,
        transpose-ignored/zlossOut]
      unobservable: [negative-zero-lost, overlooked/returnZloss]
    aclnnCrossEntropyLossGrad:
      allowed: [inputs-narrowed, negative-zero-lost]
      excused: [dropped/matrix, dropped/weight-dtype]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        offset-ignored/gradZlossOptional, offset-ignored/lseForZlossOptional, overlooked/labelSmoothing,
        overlooked/reductionOptional, slice-refused/gradZlossOptional, slice-refused/lseForZlossOptional,
        stride-0-skipped/gradLoss, stride-0-skipped/gradZlossOptional, stride-0-skipped/logProb, stride-0-skipped/lseForZlossOptional,
        stride-0-skipped/target, stride-0-skipped/weightOptional, strides-ignored/gradLoss, strides-ignored/gradZlossOptional,
        strides-ignored/logProb, strides-ignored/lseForZlossOptional, strides-ignored/out, strides-ignored/target,
        strides-ignored/weightOptional, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/dtypes/no-BF16-gradZlossOptional, tightened/dtypes/no-BF16-lseForZlossOptional,
        tightened/dtypes/no-FLOAT16-gradZlossOptional, tightened/dtypes/no-FLOAT16-lseForZlossOptional,
        tightened/target-range/1, tightened/target-range/2, transpose-ignored/gradLoss, transpose-ignored/gradZlossOptional,
        transpose-ignored/logProb, transpose-ignored/lseForZlossOptional, transpose-ignored/out, transpose-ignored/target,
        transpose-ignored/weightOptional]
      unobservable: [overlooked/gradZlossOptional, overlooked/lseForZlossOptional, overlooked/lseSquareScaleForZloss]
    aclnnCumsum:
      allowed: [negative-zero-lost]
      excused: [dropped/castable]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [inputs-narrowed]
    aclnnDequantSwigluQuantV2:
      allowed: [through-FLOAT/INT32]
      excused: [dropped/dst-type, dropped/round-mode]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/scaleOut,
        gaps-overwritten/yOut, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, overlooked/activateDim, overlooked/dstType, overlooked/groupIndexOptional,
        overlooked/quantModeOptional, overlooked/quantOffsetOptional, overlooked/roundModeOptional, overlooked/swigluMode,
        overlooked/weightScaleOptional, rank-0-refused, repeat-tail-dropped, repeat-tail-misread, row-padding,
        second-repeat-tail-dropped, second-repeat-tail-misread, stride-0-skipped/activationScaleOptional,
        stride-0-skipped/biasOptional, stride-0-skipped/groupIndexOptional, stride-0-skipped/quantOffsetOptional,
        stride-0-skipped/quantScaleOptional, stride-0-skipped/weightScaleOptional, stride-0-skipped/x,
        strides-ignored/activationScaleOptional, strides-ignored/biasOptional, strides-ignored/groupIndexOptional,
        strides-ignored/quantOffsetOptional, strides-ignored/quantScaleOptional, strides-ignored/scaleOut,
        strides-ignored/weightScaleOptional, strides-ignored/x, strides-ignored/yOut, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/dim-range/1, tightened/dim-range/2,
        tightened/group-sizes/2, tightened/ranks/4, tightened/ranks/6, tightened/variant/1, tightened/variant/2,
        tightened/variant/3, transpose-ignored/activationScaleOptional, transpose-ignored/biasOptional,
        transpose-ignored/groupIndexOptional, transpose-ignored/quantOffsetOptional, transpose-ignored/quantScaleOptional,
        transpose-ignored/scaleOut, transpose-ignored/weightScaleOptional, transpose-ignored/x, transpose-ignored/yOut]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnDiv:
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnDivs:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/other-dtype, dropped/promotable, empty-input-skipped, no-saturation]
    aclnnDot:
      inapplicable: [first-nan-dropped, gaps-overwritten/out, idle-core-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused,
        repeat-tail-dropped, row-padding, second-pass-dropped, second-repeat-tail-dropped, spare-block-dropped,
        spare-row-dropped, strides-ignored/out, tail-dropped, third-axis-dropped, third-axis-misread,
        through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/self, transpose-ignored/tensor,
        whole-block-dropped]
      unobservable: [mistyped-coefficient, negative-zero-lost]
    aclnnDropoutDoMask:
      allowed: [inputs-narrowed, negative-zero-lost]
      excused: [null-read/mask, null-read/self]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/max-rank/no-rank-0-mask, transpose-ignored/mask]
    aclnnDropoutGenMaskV2:
      inapplicable: [empty-input-skipped, first-nan-dropped, idle-core-dropped, idle-core-misread, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, rank-0-refused, repeat-counter-misread, repeat-tail-dropped,
        repeat-tail-misread, row-counter-misread, row-padding, second-pass-misread, second-repeat-tail-dropped,
        second-repeat-tail-misread, sign-lost, sign-set, small-results-lose-digits, spare-block-misread,
        spare-row-dropped, spare-row-misread, subnormals-flushed, tail-misread, third-axis-dropped, third-axis-misread,
        third-load-dropped, third-load-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/out, zero-mishandled]
    aclnnDropoutGenMaskV2Tensor:
      inapplicable: [empty-input-skipped, first-nan-dropped, idle-core-dropped, idle-core-misread, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, rank-0-refused, repeat-counter-dropped, repeat-counter-misread,
        repeat-tail-dropped, repeat-tail-misread, row-counter-misread, row-padding, second-pass-misread,
        second-repeat-tail-dropped, second-repeat-tail-misread, sign-lost, sign-set, small-results-lose-digits,
        spare-block-misread, spare-row-dropped, spare-row-misread, stride-0-skipped/offsetTensor, stride-0-skipped/seedTensor,
        strides-ignored/offsetTensor, strides-ignored/seedTensor, subnormals-flushed, tail-misread, third-axis-dropped,
        third-axis-misread, third-load-dropped, third-load-misread, through-FLOAT/INT32, transpose-ignored/offsetTensor,
        transpose-ignored/out, transpose-ignored/seedTensor, zero-mishandled]
      unobservable: [state-carried]
    aclnnDynamicBlockQuant:
      excused: [dropped/not-empty]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, overlooked/colBlockSize, overlooked/dstType, overlooked/roundModeOptional,
        overlooked/rowBlockSize, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [mistyped-coefficient, negative-zero-lost, other-overflow-mode]
    aclnnDynamicBlockQuantV2:
      excused: [dropped/not-empty]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, overlooked/colBlockSize, overlooked/dstType, overlooked/dstTypeMax,
        overlooked/roundModeOptional, overlooked/rowBlockSize, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/top/1, tightened/top/2, tightened/top/3, tightened/top/4]
      unobservable: [mistyped-coefficient, negative-zero-lost, other-overflow-mode]
    aclnnDynamicQuant:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        rank-0-refused, third-axis-dropped, third-axis-misread, third-load-dropped, third-load-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/int32-shape/1, transpose-ignored/scaleOut,
        transpose-ignored/smoothScalesOptional]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnDynamicQuantV2:
      inapplicable: [empty-input-skipped, first-nan-dropped, gaps-overwritten/offsetOut, gaps-overwritten/scaleOut,
        gaps-overwritten/yOut, inf-as-finite, inf-as-nan, input-changed/groupIndexOptional, inputs-narrowed,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        offset-ignored/groupIndexOptional, overlooked/dstType, overlooked/groupIndexOptional, rank-0-refused,
        slice-refused/groupIndexOptional, stride-0-skipped/groupIndexOptional, strides-ignored/groupIndexOptional,
        strides-ignored/offsetOut, strides-ignored/scaleOut, strides-ignored/yOut, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/int32-shape/1, tightened/max-rank/no-rank-0-groupIndexOptional,
        tightened/max-rank/no-rank-0-offsetOut, tightened/max-rank/no-rank-0-scaleOut, tightened/max-rank/no-rank-0-smoothScalesOptional,
        tightened/max-rank/no-rank-0-x, tightened/max-rank/no-rank-0-yOut, tightened/max-rank/no-rank-8-groupIndexOptional,
        tightened/max-rank/no-rank-8-offsetOut, tightened/max-rank/no-rank-8-scaleOut, tightened/max-rank/no-rank-8-smoothScalesOptional,
        tightened/nd-format/no-ND-groupIndexOptional, transpose-ignored/groupIndexOptional, transpose-ignored/offsetOut,
        transpose-ignored/scaleOut, transpose-ignored/smoothScalesOptional, transpose-ignored/yOut]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnElu:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnEmbedding:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation, tightened/max-rank/no-rank-0-out,
        tightened/max-rank/no-rank-0-weight, tightened/max-rank/no-rank-8-indices, tightened/max-rank/no-rank-8-weight]
      unobservable: [idle-core-misread, other-overflow-mode, spare-row-misread]
    aclnnEmbeddingDenseBackward:
      inapplicable: [gaps-overwritten/out, integer-limits, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused, strides-ignored/out,
        third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-grad,
        tightened/max-rank/no-rank-0-indices, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-8-out,
        transpose-ignored/out]
      unobservable: [inputs-narrowed, negative-zero-lost]
    aclnnEqScalar:
      inapplicable: [dropped/input-dtypes, dropped/promotable, empty-input-skipped]
      unobservable: [inputs-narrowed, integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-inf-as-nan,
        negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits]
    aclnnEqTensor:
      inapplicable: [empty-input-skipped]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, no-saturation,
        other-overflow-mode, small-results-lose-digits, wrong-status/not-null]
    aclnnErf:
      allowed: [first-nan-dropped, inputs-narrowed, last-nan-dropped, nan-dropped, negative-zero-lost,
        other-overflow-mode]
      excused: [dropped/nd-format, dropped/out-dtype]
      inapplicable: [dropped/castable, empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, through-FLOAT/INT32]
      unobservable: [inf-as-finite, integer-limits, through-DOUBLE/INT64, through-FLOAT/INT64]
    aclnnExp:
      inapplicable: [empty-input-skipped, no-saturation, through-FLOAT/INT32]
      unobservable: [inf-as-finite, integer-limits, negative-zero-lost, subnormals-flushed, through-DOUBLE/INT64,
        through-FLOAT/INT64]
    aclnnExpm1:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        through-FLOAT/INT32]
      unobservable: [inf-as-finite, integer-limits, low-precision/DOUBLE, through-DOUBLE/INT64, through-FLOAT/INT64]
    aclnnFastGelu:
      allowed: [negative-inf-as-nan, negative-zero-lost, subnormals-flushed]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnFastGeluBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnFlashAttentionScore:
      excused: [wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/softmaxOutOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/paddingMaskOptional,
        offset-ignored/softmaxOutOut, other-overflow-mode, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/sparseMode,
        rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/paddingMaskOptional,
        slice-refused/softmaxOutOut, stride-0-skipped/attenMaskOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, strides-ignored/paddingMaskOptional, strides-ignored/realShiftOptional,
        strides-ignored/softmaxOutOut, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/2, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT-realShiftOptional, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/heads/1, tightened/nd-format/no-ND-paddingMaskOptional, tightened/sizes/2, tightened/sizes/3,
        transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional, transpose-ignored/realShiftOptional,
        transpose-ignored/softmaxOutOut]
      unobservable: [block-overrun, negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens,
        overlooked/preTokens]
    aclnnFlashAttentionScoreGrad:
      allowed: [negative-zero-lost]
      excused: [null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dpseOut,
        offset-ignored/paddingMaskOptional, offset-ignored/softmaxInOptional, overlooked/attentionInOptional,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/paddingMaskOptional,
        overlooked/prefixOptional, overlooked/softmaxInOptional, overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional,
        overlooked/sparseMode, rank-0-refused, slice-refused/dpseOut, slice-refused/paddingMaskOptional,
        slice-refused/softmaxInOptional, stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, stride-0-skipped/pseShiftOptional,
        stride-0-skipped/softmaxInOptional, stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional,
        strides-ignored/dpseOut, strides-ignored/paddingMaskOptional, strides-ignored/pseShiftOptional,
        strides-ignored/softmaxInOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/2, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT-realShiftOptional, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/heads/1, tightened/nd-format/no-ND-paddingMaskOptional, tightened/nd-format/no-ND-softmaxOutOut,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional,
        transpose-ignored/paddingMaskOptional, transpose-ignored/pseShiftOptional, transpose-ignored/softmaxInOptional]
      unobservable: [other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionScoreGradV2:
      allowed: [negative-zero-lost]
      excused: [dropped/nd-format, null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/float-dtypes,
        wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dpseOut,
        offset-ignored/paddingMaskOptional, offset-ignored/softmaxInOptional, overlooked/attentionInOptional,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/softmaxInOptional, overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional, overlooked/sparseMode,
        rank-0-refused, slice-refused/dpseOut, slice-refused/paddingMaskOptional, slice-refused/softmaxInOptional,
        stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, stride-0-skipped/pseShiftOptional, stride-0-skipped/softmaxInOptional,
        stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional, strides-ignored/dpseOut,
        strides-ignored/paddingMaskOptional, strides-ignored/pseShiftOptional, strides-ignored/softmaxInOptional,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/2,
        tightened/band/3, tightened/band/4, tightened/compressed-alibi/1, tightened/drop-mask-shape/1,
        tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/heads/1, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/nd-format/no-ND-softmaxOutOut, tightened/pse-lengths/1, tightened/sizes/2, tightened/sizes/3,
        transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/pseShiftOptional, transpose-ignored/softmaxInOptional]
      unobservable: [other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionScoreGradV3:
      excused: [null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dpseOut,
        offset-ignored/paddingMaskOptional, offset-ignored/softmaxInOptional, overlooked/attentionInOptional,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/sinkInOptional, overlooked/softmaxInOptional, overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional,
        overlooked/sparseMode, rank-0-refused, slice-refused/dpseOut, slice-refused/paddingMaskOptional,
        slice-refused/softmaxInOptional, stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, stride-0-skipped/pseShiftOptional,
        stride-0-skipped/softmaxInOptional, stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional,
        strides-ignored/dpseOut, strides-ignored/paddingMaskOptional, strides-ignored/pseShiftOptional,
        strides-ignored/softmaxInOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/2, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/drop-mask-shape/1, tightened/heads/1, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/nd-format/no-ND-softmaxOutOut, tightened/pse-lengths/1, tightened/sizes/2, tightened/sizes/3,
        transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional, transpose-ignored/dsinkOut, transpose-ignored/paddingMaskOptional,
        transpose-ignored/pseShiftOptional, transpose-ignored/sinkInOptional, transpose-ignored/softmaxInOptional]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens,
        overlooked/preTokens]
    aclnnFlashAttentionScoreV2:
      excused: [wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, inf-as-finite,
        inf-as-nan, input-changed/paddingMaskOptional, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/paddingMaskOptional, offset-ignored/softmaxOutOut, other-overflow-mode,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/paddingMaskOptional,
        slice-refused/softmaxOutOut, stride-0-skipped/attenMaskOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, stride-0-skipped/realShiftOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/realShiftOptional, strides-ignored/softmaxOutOut, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/heads/1,
        tightened/nd-format/no-ND-paddingMaskOptional, tightened/sizes/2, tightened/sizes/3, transpose-ignored/dropMaskOptional,
        transpose-ignored/paddingMaskOptional, transpose-ignored/realShiftOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionScoreV3:
      excused: [wrong-status/drop-mask-dtype, wrong-status/head-size, wrong-status/layouts, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, inf-as-finite,
        inf-as-nan, input-changed/paddingMaskOptional, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/paddingMaskOptional, offset-ignored/softmaxOutOut, other-overflow-mode,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/paddingMaskOptional,
        slice-refused/softmaxOutOut, stride-0-skipped/attenMaskOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, stride-0-skipped/realShiftOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/softmaxOutOut, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/2, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/heads/1,
        tightened/nd-format/no-ND-paddingMaskOptional, tightened/pse-lengths/1, tightened/sizes/2, tightened/sizes/3,
        transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional, transpose-ignored/realShiftOptional,
        transpose-ignored/sinkOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionUnpaddingScoreGrad:
      allowed: [negative-zero-lost]
      excused: [null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dpseOut,
        offset-ignored/paddingMaskOptional, offset-ignored/softmaxInOptional, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/attentionInOptional, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/softmaxInOptional,
        overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional, overlooked/sparseMode, rank-0-refused,
        repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/dpseOut, slice-refused/paddingMaskOptional,
        slice-refused/softmaxInOptional, spare-row-dropped, spare-row-misread, stride-0-skipped/attenMaskOptional,
        stride-0-skipped/attentionInOptional, stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional,
        stride-0-skipped/pseShiftOptional, stride-0-skipped/softmaxInOptional, stride-0-skipped/softmaxMaxOptional,
        stride-0-skipped/softmaxSumOptional, strides-ignored/dpseOut, strides-ignored/paddingMaskOptional,
        strides-ignored/pseShiftOptional, strides-ignored/softmaxInOptional, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1,
        tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/4, tightened/cut-sequences/5,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT-realShiftOptional, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/nd-format/no-ND-softmaxOutOut, tightened/no-hidden-row/3, tightened/no-hidden-row/5,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional,
        transpose-ignored/paddingMaskOptional, transpose-ignored/pseShiftOptional, transpose-ignored/softmaxInOptional]
      unobservable: [other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens,
        repeat-tail-misread, second-repeat-tail-misread]
    aclnnFlashAttentionUnpaddingScoreGradV2:
      allowed: [negative-zero-lost]
      excused: [null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dpseOut,
        offset-ignored/paddingMaskOptional, offset-ignored/softmaxInOptional, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/attentionInOptional, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/kvStartIdxOptional, overlooked/paddingMaskOptional, overlooked/prefixOptional,
        overlooked/pseType, overlooked/qStartIdxOptional, overlooked/softmaxInOptional, overlooked/softmaxMaxOptional,
        overlooked/softmaxSumOptional, overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, repeat-tail-misread,
        second-repeat-tail-dropped, second-repeat-tail-misread, slice-refused/dpseOut, slice-refused/paddingMaskOptional,
        slice-refused/softmaxInOptional, spare-row-dropped, stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, stride-0-skipped/softmaxInOptional,
        stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional, strides-ignored/dpseOut,
        strides-ignored/paddingMaskOptional, strides-ignored/pseShiftOptional, strides-ignored/softmaxInOptional,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/1,
        tightened/band/2, tightened/band/3, tightened/band/4, tightened/compressed-alibi/1, tightened/cut-sequences/1,
        tightened/cut-sequences/3, tightened/cut-sequences/4, tightened/cut-sequences/5, tightened/drop-mask-shape/1,
        tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1,
        tightened/nd-format/no-ND-paddingMaskOptional, tightened/nd-format/no-ND-softmaxOutOut, tightened/no-hidden-row/2,
        tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5, tightened/sizes/2,
        tightened/sizes/3, transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/pseShiftOptional, transpose-ignored/softmaxInOptional]
      unobservable: [other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens,
        spare-row-misread]
    aclnnFlashAttentionUnpaddingScoreGradV3:
      allowed: [negative-zero-lost]
      excused: [null-read/inputLayout, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan,
        input-changed/dropMaskOptional, input-changed/paddingMaskOptional, input-changed/pseShiftOptional,
        input-changed/softmaxInOptional, integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        offset-ignored/dpseOut, offset-ignored/dropMaskOptional, offset-ignored/paddingMaskOptional, offset-ignored/pseShiftOptional,
        offset-ignored/softmaxInOptional, other-overflow-mode, overlooked/actualSeqKvLenOptional, overlooked/actualSeqQLenOptional,
        overlooked/attenMaskOptional, overlooked/attentionInOptional, overlooked/dropMaskOptional, overlooked/headNum,
        overlooked/innerPrecise, overlooked/inputLayout, overlooked/keepProb, overlooked/keyInRope, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseShiftOptional, overlooked/pseType,
        overlooked/qStartIdxOptional, overlooked/queryRope, overlooked/softmaxInOptional, overlooked/softmaxMaxOptional,
        overlooked/softmaxSumOptional, overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, repeat-tail-misread,
        second-repeat-tail-dropped, second-repeat-tail-misread, short-output-dropped, slice-refused/dpseOut,
        slice-refused/dropMaskOptional, slice-refused/paddingMaskOptional, slice-refused/pseShiftOptional,
        slice-refused/softmaxInOptional, spare-row-dropped, stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, stride-0-skipped/pseShiftOptional,
        stride-0-skipped/softmaxInOptional, stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional,
        strides-ignored/dpseOut, strides-ignored/dropMaskOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/pseShiftOptional, strides-ignored/softmaxInOptional, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/1, tightened/band/3, tightened/band/4,
        tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/4, tightened/cut-sequences/5,
        tightened/dtypes/no-BF16-realShiftOptional, tightened/dtypes/no-FLOAT-realShiftOptional, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-dropMaskOptional,
        tightened/nd-format/no-ND-paddingMaskOptional, tightened/nd-format/no-ND-realShiftOptional, tightened/nd-format/no-ND-softmaxOutOut,
        tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5, tightened/sizes/2,
        tightened/sizes/3, transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/pseShiftOptional, transpose-ignored/softmaxInOptional]
      unobservable: [overlooked/nextTokens, overlooked/preTokens, spare-row-misread]
    aclnnFlashAttentionUnpaddingScoreGradV4:
      allowed: [negative-zero-lost]
      excused: [dropped/not-null, null-read/dkOut, null-read/dqOut, null-read/dvOut, null-read/dy, null-read/inputLayout,
        null-read/keyIn, null-read/query, null-read/softmaxInLayout, null-read/value, wrong-status/drop-mask-dtype,
        wrong-status/float-dtypes, wrong-status/mask-dtype, wrong-status/not-null]
      inapplicable: [first-nan-dropped, gaps-overwritten/dpseOut, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional,
        input-changed/softmaxInOptional, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dpseOut,
        offset-ignored/paddingMaskOptional, offset-ignored/softmaxInOptional, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/attentionInOptional, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/softmaxInLayout,
        overlooked/softmaxInOptional, overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional, overlooked/sparseMode,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread,
        slice-refused/dpseOut, slice-refused/paddingMaskOptional, slice-refused/softmaxInOptional, spare-row-dropped,
        spare-row-misread, stride-0-skipped/attenMaskOptional, stride-0-skipped/attentionInOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, stride-0-skipped/pseShiftOptional, stride-0-skipped/softmaxInOptional,
        stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional, strides-ignored/dpseOut,
        strides-ignored/paddingMaskOptional, strides-ignored/pseShiftOptional, strides-ignored/softmaxInOptional,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/3,
        tightened/band/4, tightened/compressed-alibi/1, tightened/cut-sequences/1, tightened/cut-sequences/3,
        tightened/cut-sequences/4, tightened/cut-sequences/5, tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT-realShiftOptional,
        tightened/dtypes/no-FLOAT16-realShiftOptional, tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1,
        tightened/nd-format/no-ND-paddingMaskOptional, tightened/nd-format/no-ND-softmaxOutOut, tightened/no-hidden-row/3,
        tightened/no-hidden-row/5, tightened/sizes/2, tightened/sizes/3, transpose-ignored/dpseOut, transpose-ignored/dropMaskOptional,
        transpose-ignored/paddingMaskOptional, transpose-ignored/pseShiftOptional, transpose-ignored/softmaxInOptional]
      unobservable: [other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionUnpaddingScoreGradV5:
      allowed: [negative-zero-lost, small-results-lose-digits]
      excused: [null-read/inputLayout, wrong-status/drop-mask-dtype, wrong-status/mask-dtype]
      inapplicable: [first-nan-dropped, gaps-overwritten/dkRopeOut, gaps-overwritten/dpseOut, gaps-overwritten/dqRopeOut,
        idle-core-dropped, inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional, input-changed/softmaxInOptional,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dkRopeOut, offset-ignored/dpseOut,
        offset-ignored/dqRopeOut, offset-ignored/paddingMaskOptional, offset-ignored/queryRope, offset-ignored/softmaxInOptional,
        overlooked/actualSeqKvLenOptional, overlooked/actualSeqQLenOptional, overlooked/attentionInOptional,
        overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout, overlooked/keyInRope, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/queryRope, overlooked/sinkInOptional, overlooked/softmaxInLayout, overlooked/softmaxInOptional,
        overlooked/softmaxMaxOptional, overlooked/softmaxSumOptional, overlooked/sparseMode, rank-0-refused,
        repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread,
        slice-refused/dkRopeOut, slice-refused/dpseOut, slice-refused/dqRopeOut, slice-refused/paddingMaskOptional,
        slice-refused/queryRope, slice-refused/softmaxInOptional, spare-row-dropped, stride-0-skipped/attenMaskOptional,
        stride-0-skipped/attentionInOptional, stride-0-skipped/dropMaskOptional, stride-0-skipped/keyInRope,
        stride-0-skipped/paddingMaskOptional, stride-0-skipped/pseShiftOptional, stride-0-skipped/queryRope,
        stride-0-skipped/softmaxInOptional, stride-0-skipped/softmaxMaxOptional, stride-0-skipped/softmaxSumOptional,
        strides-ignored/dkRopeOut, strides-ignored/dpseOut, strides-ignored/dqRopeOut, strides-ignored/keyInRope,
        strides-ignored/paddingMaskOptional, strides-ignored/pseShiftOptional, strides-ignored/queryRope,
        strides-ignored/softmaxInOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/1, tightened/band/2, tightened/band/3, tightened/band/4,
        tightened/compressed-alibi/1, tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/4,
        tightened/cut-sequences/5, tightened/drop-mask-shape/1, tightened/empty-keys/1, tightened/heads/1,
        tightened/lengths/1, tightened/nd-format/no-ND-paddingMaskOptional, tightened/nd-format/no-ND-softmaxOutOut,
        tightened/no-hidden-row/2, tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5,
        tightened/rope-shapes/1, tightened/sizes/2, tightened/sizes/3, transpose-ignored/dkRopeOut, transpose-ignored/dpseOut,
        transpose-ignored/dqRopeOut, transpose-ignored/dropMaskOptional, transpose-ignored/dsinkOut, transpose-ignored/keyInRope,
        transpose-ignored/paddingMaskOptional, transpose-ignored/pseShiftOptional, transpose-ignored/queryRope,
        transpose-ignored/sinkInOptional, transpose-ignored/softmaxInOptional]
      unobservable: [other-overflow-mode, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens,
        spare-row-misread]
    aclnnFlashAttentionVarLenScore:
      excused: [wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, idle-core-dropped,
        inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/paddingMaskOptional, offset-ignored/softmaxOutOut, other-overflow-mode,
        overlooked/actualSeqKvLenOptional, overlooked/actualSeqQLenOptional, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/sparseMode,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread,
        slice-refused/paddingMaskOptional, slice-refused/softmaxOutOut, stride-0-skipped/attenMaskOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/realShiftOptional, strides-ignored/softmaxOutOut, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/1, tightened/band/3, tightened/band/4,
        tightened/compressed-alibi/1, tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/5,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT-realShiftOptional, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5, tightened/pse-lengths/1,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/realShiftOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionVarLenScoreV2:
      excused: [wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, idle-core-dropped,
        inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/paddingMaskOptional, offset-ignored/softmaxOutOut, other-overflow-mode,
        overlooked/actualSeqKvLenOptional, overlooked/actualSeqQLenOptional, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/kvStartIdxOptional, overlooked/paddingMaskOptional, overlooked/prefixOptional,
        overlooked/pseType, overlooked/qStartIdxOptional, overlooked/sparseMode, rank-0-refused, repeat-tail-dropped,
        repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread, slice-refused/paddingMaskOptional,
        slice-refused/softmaxOutOut, spare-row-dropped, stride-0-skipped/attenMaskOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, strides-ignored/paddingMaskOptional, strides-ignored/softmaxOutOut,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/1,
        tightened/band/3, tightened/band/4, tightened/compressed-alibi/1, tightened/cut-sequences/1, tightened/cut-sequences/3,
        tightened/cut-sequences/4, tightened/cut-sequences/5, tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5, tightened/pse-lengths/1,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/realShiftOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens,
        spare-row-misread]
    aclnnFlashAttentionVarLenScoreV3:
      excused: [wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, guard-overrun,
        guard-underrun, inf-as-finite, inf-as-nan, input-changed/dropMaskOptional, input-changed/paddingMaskOptional,
        input-changed/realShiftOptional, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/dropMaskOptional, offset-ignored/paddingMaskOptional,
        offset-ignored/realShiftOptional, offset-ignored/softmaxOutOut, other-overflow-mode, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/attenMaskOptional, overlooked/dropMaskOptional, overlooked/headNum,
        overlooked/innerPrecise, overlooked/inputLayout, overlooked/keepProb, overlooked/keyRope, overlooked/kvStartIdxOptional,
        overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/pseType, overlooked/qStartIdxOptional,
        overlooked/queryRope, overlooked/realShiftOptional, overlooked/sparseMode, rank-0-refused, repeat-tail-dropped,
        repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread, short-output-dropped,
        slice-refused/dropMaskOptional, slice-refused/paddingMaskOptional, slice-refused/realShiftOptional,
        slice-refused/softmaxOutOut, spare-row-dropped, stride-0-skipped/attenMaskOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/paddingMaskOptional, stride-0-skipped/realShiftOptional, strides-ignored/dropMaskOptional,
        strides-ignored/paddingMaskOptional, strides-ignored/realShiftOptional, strides-ignored/softmaxOutOut,
        subnormals-flushed, tail-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/1, tightened/band/3, tightened/band/4, tightened/cut-sequences/1,
        tightened/cut-sequences/3, tightened/cut-sequences/5, tightened/empty-keys/1, tightened/heads/1,
        tightened/lengths/1, tightened/nd-format/no-ND-dropMaskOptional, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/nd-format/no-ND-realShiftOptional, tightened/no-hidden-row/3, tightened/no-hidden-row/5,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/realShiftOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionVarLenScoreV4:
      excused: [wrong-status/drop-mask-dtype, wrong-status/float-dtypes, wrong-status/mask-dtype]
      inapplicable: [block-overrun, first-nan-dropped, gaps-overwritten/softmaxOutOut, idle-core-dropped,
        inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/paddingMaskOptional, offset-ignored/softmaxOutOut, other-overflow-mode,
        overlooked/actualSeqKvLenOptional, overlooked/actualSeqQLenOptional, overlooked/headNum, overlooked/innerPrecise,
        overlooked/inputLayout, overlooked/paddingMaskOptional, overlooked/prefixOptional, overlooked/softmaxOutLayout,
        overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped,
        second-repeat-tail-misread, slice-refused/paddingMaskOptional, slice-refused/softmaxOutOut, stride-0-skipped/attenMaskOptional,
        stride-0-skipped/dropMaskOptional, stride-0-skipped/paddingMaskOptional, strides-ignored/paddingMaskOptional,
        strides-ignored/realShiftOptional, strides-ignored/softmaxOutOut, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/absent-inputs/1, tightened/band/1, tightened/band/3, tightened/band/4,
        tightened/compressed-alibi/1, tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/5,
        tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT-realShiftOptional, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/empty-keys/1, tightened/heads/1, tightened/lengths/1, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/no-hidden-row/3, tightened/no-hidden-row/4, tightened/no-hidden-row/5, tightened/pse-lengths/1,
        tightened/sizes/2, tightened/sizes/3, transpose-ignored/dropMaskOptional, transpose-ignored/paddingMaskOptional,
        transpose-ignored/realShiftOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlashAttentionVarLenScoreV5:
      excused: [dropped/key-shapes, wrong-status/drop-mask-dtype, wrong-status/head-size, wrong-status/layouts,
        wrong-status/mask-dtype, wrong-status/rope-dtypes]
      inapplicable: [block-overrun, dropped/band, dropped/layouts, first-nan-dropped, gaps-overwritten/softmaxOutOut,
        inf-as-finite, inf-as-nan, input-changed/paddingMaskOptional, inputs-narrowed, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, offset-ignored/keyRope, offset-ignored/paddingMaskOptional,
        offset-ignored/queryRope, offset-ignored/softmaxOutOut, other-overflow-mode, overlooked/actualSeqKvLenOptional,
        overlooked/actualSeqQLenOptional, overlooked/headNum, overlooked/innerPrecise, overlooked/inputLayout,
        overlooked/keyRope, overlooked/kvStartIdxOptional, overlooked/paddingMaskOptional, overlooked/prefixOptional,
        overlooked/pseType, overlooked/qStartIdxOptional, overlooked/queryRope, overlooked/softmaxOutLayout,
        overlooked/sparseMode, rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped,
        second-repeat-tail-misread, slice-refused/keyRope, slice-refused/paddingMaskOptional, slice-refused/queryRope,
        slice-refused/softmaxOutOut, spare-row-dropped, stride-0-skipped/attenMaskOptional, stride-0-skipped/dropMaskOptional,
        stride-0-skipped/keyRope, stride-0-skipped/paddingMaskOptional, stride-0-skipped/queryRope, stride-0-skipped/realShiftOptional,
        strides-ignored/keyRope, strides-ignored/paddingMaskOptional, strides-ignored/queryRope, strides-ignored/realShiftOptional,
        strides-ignored/softmaxOutOut, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/absent-inputs/1, tightened/band/1, tightened/band/2, tightened/band/3, tightened/band/4,
        tightened/compressed-alibi/1, tightened/cut-sequences/1, tightened/cut-sequences/3, tightened/cut-sequences/4,
        tightened/cut-sequences/5, tightened/drop-mask-shape/1, tightened/dtypes/no-FLOAT16-realShiftOptional,
        tightened/empty-keys/1, tightened/heads/1, tightened/mask-dtype/no-UINT8-attenMaskOptional, tightened/nd-format/no-ND-paddingMaskOptional,
        tightened/no-hidden-row/2, tightened/no-hidden-row/4, tightened/no-hidden-row/5, tightened/pse-lengths/1,
        tightened/rope-shapes/1, tightened/sizes/2, tightened/sizes/3, transpose-ignored/dropMaskOptional,
        transpose-ignored/keyRope, transpose-ignored/paddingMaskOptional, transpose-ignored/queryRope,
        transpose-ignored/realShiftOptional, transpose-ignored/sinkOptional, transpose-ignored/softmaxOutOut]
      unobservable: [negative-zero-lost, overlooked/dropMaskOptional, overlooked/nextTokens, overlooked/preTokens]
    aclnnFlatQuant:
      allowed: [low-precision/FLOAT, mistyped-coefficient]
      excused: [empty-refused, tightened/block-shapes/1, tightened/block-shapes/2, tightened/out-dtype/no-FLOAT4_E2M1-out,
        tightened/scale-dtype/no-FLOAT8_E8M0-quantScale, transpose-ignored/quantScale]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT16, nan-dropped, negative-inf-as-nan, other-overflow-mode, rank-0-refused,
        repeat-tail-misread, second-repeat-tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/input-shape/1]
      unobservable: [negative-zero-lost]
    aclnnFlip:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, no-saturation, rank-0-refused,
        strides-ignored/out, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-self, transpose-ignored/out]
      unobservable: [other-overflow-mode]
    aclnnFloor:
      allowed: [negative-zero-lost, small-results-lose-digits]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [mistyped-coefficient]
    aclnnForeachAbs:
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
      unobservable: [negative-zero-lost, sign-lost, sign-set]
    aclnnForeachAddList:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/alpha, strides-ignored/alpha,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/alpha, transpose-ignored/out]
    aclnnForeachAddListV2:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/scalar-dtype, empty-input-skipped, empty-refused, empty-workspace-overrun,
        gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, stride-0-skipped/x1, stride-0-skipped/x2, strides-ignored/out, strides-ignored/x1,
        strides-ignored/x2, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/x1,
        transpose-ignored/x2]
    aclnnForeachAddScalar:
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/scalar, strides-ignored/out,
        strides-ignored/scalar, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/scalar]
      unobservable: [negative-zero-lost]
    aclnnForeachAddScalarList:
      allowed: [subnormals-flushed]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT64, transpose-ignored/out]
      unobservable: [negative-zero-lost]
    aclnnForeachAddScalarV2:
      excused: [wrong-status/same-length]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x, strides-ignored/out,
        strides-ignored/x, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/x]
      unobservable: [negative-zero-lost, subnormals-flushed]
    aclnnForeachAddcdivScalar:
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/scalar,
        strides-ignored/out, strides-ignored/scalar, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/out, transpose-ignored/scalar]
    aclnnForeachAddcdivScalarList:
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out,
        transpose-ignored/scalars]
    aclnnForeachAddcdivScalarV2:
      inapplicable: [dropped/scalar-dtype, empty-input-skipped, empty-refused, empty-workspace-overrun,
        gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x1, stride-0-skipped/x2,
        stride-0-skipped/x3, strides-ignored/out, strides-ignored/x1, strides-ignored/x2, strides-ignored/x3,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/x1,
        transpose-ignored/x2, transpose-ignored/x3]
    aclnnForeachAddcmulScalar:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/scalar, strides-ignored/out,
        strides-ignored/scalar, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/scalar]
    aclnnForeachAddcmulScalarList:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/scalars]
    aclnnForeachAddcmulScalarV2:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/scalar-dtype, empty-input-skipped, empty-refused, empty-workspace-overrun,
        gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, stride-0-skipped/x1, stride-0-skipped/x2, stride-0-skipped/x3, strides-ignored/out,
        strides-ignored/x1, strides-ignored/x2, strides-ignored/x3, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out, transpose-ignored/x1, transpose-ignored/x2, transpose-ignored/x3]
    aclnnForeachDivList:
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
    aclnnForeachDivScalar:
      allowed: [inputs-narrowed, negative-zero-lost]
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/scalar,
        strides-ignored/out, strides-ignored/scalar, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/out, transpose-ignored/scalar]
    aclnnForeachDivScalarList:
      allowed: [negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
    aclnnForeachDivScalarV2:
      allowed: [negative-zero-lost]
      excused: [dropped/same-length]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x,
        strides-ignored/out, strides-ignored/x, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/out, transpose-ignored/x]
    aclnnForeachLerpList:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/out]
    aclnnForeachLerpScalar:
      allowed: [inf-as-nan, negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
    aclnnForeachMaximumList:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out]
    aclnnForeachMinimumList:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out]
    aclnnForeachMulList:
      allowed: [negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out]
    aclnnForeachMulScalar:
      allowed: [inputs-narrowed, negative-zero-lost]
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/scalar, strides-ignored/out,
        strides-ignored/scalar, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/scalar]
      unobservable: [integer-limits]
    aclnnForeachMulScalarList:
      allowed: [integer-limits, negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out]
    aclnnForeachMulScalarV2:
      allowed: [integer-limits, negative-zero-lost]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x, strides-ignored/out,
        strides-ignored/x, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/x]
    aclnnForeachNeg:
      allowed: [negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out]
    aclnnForeachNonFiniteCheckAndUnscale:
      allowed: [negative-zero-lost]
      excused: [dropped/one-element, wrong-status/most-tensors]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/foundInf,
        gaps-overwritten/scaledGrads, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, stride-0-skipped/invScale, strides-ignored/foundInf, strides-ignored/invScale,
        strides-ignored/scaledGrads, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-8-foundInf,
        tightened/max-rank/no-rank-8-invScale, tightened/not-empty/1, transpose-ignored/foundInf, transpose-ignored/invScale,
        transpose-ignored/scaledGrads]
    aclnnForeachNorm:
      allowed: [small-results-lose-digits]
      inapplicable: [first-nan-dropped, gaps-overwritten/out, idle-core-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, repeat-tail-dropped, row-padding,
        second-pass-dropped, second-repeat-tail-dropped, spare-block-dropped, spare-row-dropped, strides-ignored/out,
        tail-dropped, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/max-rank/no-rank-8-out, tightened/order/2, transpose-ignored/out, whole-block-dropped]
      unobservable: [negative-zero-lost, sign-lost, sign-set, transpose-ignored/x]
    aclnnForeachPowScalarAndTensor:
      inapplicable: [dropped/scalar-dtype, first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan,
        inputs-narrowed, integer-limits, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/exponent-range/1, tightened/exponent-range/2,
        transpose-ignored/out]
      unobservable: [negative-zero-lost, subnormals-flushed]
    aclnnForeachPowScalarV2:
      excused: [dropped/same-length]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x,
        strides-ignored/out, strides-ignored/x, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/exponent-range/1, transpose-ignored/out, transpose-ignored/x]
    aclnnForeachReciprocal:
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
    aclnnForeachSign:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, other-overflow-mode, second-repeat-tail-misread]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/out, transpose-ignored/out]
      unobservable: [inf-as-finite, integer-limits, low-precision/BF16, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnForeachSqrt:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
    aclnnForeachSubList:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/alpha, strides-ignored/alpha,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/alpha, transpose-ignored/out]
    aclnnForeachSubListV2:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x1, stride-0-skipped/x2,
        strides-ignored/out, strides-ignored/x1, strides-ignored/x2, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/out, transpose-ignored/x1, transpose-ignored/x2]
    aclnnForeachSubScalar:
      inapplicable: [dropped/dtypes, dropped/scalar-dtype, gaps-overwritten/out, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/scalar, strides-ignored/out,
        strides-ignored/scalar, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/scalar]
      unobservable: [negative-zero-lost]
    aclnnForeachSubScalarList:
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, through-DOUBLE/INT64,
        through-FLOAT/INT64, transpose-ignored/out]
      unobservable: [negative-zero-lost, subnormals-flushed]
    aclnnForeachSubScalarV2:
      allowed: [negative-zero-lost]
      excused: [dropped/same-length]
      inapplicable: [dropped/scalar-dtype, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, stride-0-skipped/x, strides-ignored/out,
        strides-ignored/x, through-DOUBLE/INT64, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/x]
      unobservable: [subnormals-flushed]
    aclnnForeachZeroInplace:
      inapplicable: [gaps-overwritten/x, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, strides-ignored/x, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/x]
      unobservable: [first-nan-dropped, idle-core-misread, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, long-list/x, low-precision/BF16, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        other-overflow-mode, repeat-tail-misread, second-pass-misread, second-repeat-tail-misread, sign-lost,
        sign-set, small-results-lose-digits, spare-block-misread, spare-row-misread, subnormals-flushed,
        tail-misread, third-axis-misread, through-FLOAT/INT32, work-redone, zero-mishandled]
    aclnnFusedInferAttentionScoreV2:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, other-overflow-mode, overlooked/actualSeqLengthsOptional,
        small-results-lose-digits]
      inapplicable: [gaps-overwritten/attentionOut, gaps-overwritten/softmaxLse, input-changed/deqScale1Optional,
        input-changed/deqScale2Optional, input-changed/keySharedPrefixOptional, input-changed/kvPaddingSizeOptional,
        input-changed/quantOffset2Optional, input-changed/quantScale1Optional, input-changed/quantScale2Optional,
        input-changed/queryPaddingSizeOptional, input-changed/valueSharedPrefixOptional, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, offset-ignored/antiquantOffsetOptional,
        offset-ignored/antiquantScaleOptional, offset-ignored/deqScale1Optional, offset-ignored/deqScale2Optional,
        offset-ignored/keySharedPrefixOptional, offset-ignored/kvPaddingSizeOptional, offset-ignored/quantOffset2Optional,
        offset-ignored/quantScale1Optional, offset-ignored/quantScale2Optional, offset-ignored/queryPaddingSizeOptional,
        offset-ignored/valueSharedPrefixOptional, overlooked/actualSharedPrefixLenOptional, overlooked/antiquantMode,
        overlooked/antiquantScaleOptional, overlooked/blockTableOptional, overlooked/deqScale1Optional,
        overlooked/deqScale2Optional, overlooked/innerPrecise, overlooked/inputLayout, overlooked/keyAntiquantMode,
        overlooked/keyAntiquantOffsetOptional, overlooked/keyAntiquantScaleOptional, overlooked/keySharedPrefixOptional,
        overlooked/kvPaddingSizeOptional, overlooked/numHeads, overlooked/numKeyValueHeads, overlooked/quantOffset2Optional,
        overlooked/quantScale1Optional, overlooked/quantScale2Optional, overlooked/queryPaddingSizeOptional,
        overlooked/valueAntiquantMode, overlooked/valueAntiquantOffsetOptional, overlooked/valueAntiquantScaleOptional,
        overlooked/valueSharedPrefixOptional, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        slice-refused/antiquantScaleOptional, slice-refused/deqScale1Optional, slice-refused/deqScale2Optional,
        slice-refused/keySharedPrefixOptional, slice-refused/kvPaddingSizeOptional, slice-refused/quantOffset2Optional,
        slice-refused/quantScale1Optional, slice-refused/quantScale2Optional, slice-refused/queryPaddingSizeOptional,
        slice-refused/valueSharedPrefixOptional, stride-0-skipped/antiquantOffsetOptional, stride-0-skipped/antiquantScaleOptional,
        stride-0-skipped/attenMaskOptional, stride-0-skipped/blockTableOptional, stride-0-skipped/deqScale1Optional,
        stride-0-skipped/deqScale2Optional, stride-0-skipped/key, stride-0-skipped/keyAntiquantOffsetOptional,
        stride-0-skipped/keyAntiquantScaleOptional, stride-0-skipped/keySharedPrefixOptional, stride-0-skipped/kvPaddingSizeOptional,
        stride-0-skipped/pseShiftOptional, stride-0-skipped/quantOffset2Optional, stride-0-skipped/quantScale1Optional,
        stride-0-skipped/quantScale2Optional, stride-0-skipped/query, stride-0-skipped/queryPaddingSizeOptional,
        stride-0-skipped/value, stride-0-skipped/valueAntiquantOffsetOptional, stride-0-skipped/valueAntiquantScaleOptional,
        stride-0-skipped/valueSharedPrefixOptional, strides-ignored/antiquantOffsetOptional, strides-ignored/antiquantScaleOptional,
        strides-ignored/attenMaskOptional, strides-ignored/attentionOut, strides-ignored/blockTableOptional,
        strides-ignored/deqScale1Optional, strides-ignored/deqScale2Optional, strides-ignored/key, strides-ignored/keyAntiquantOffsetOptional,
        strides-ignored/keyAntiquantScaleOptional, strides-ignored/keySharedPrefixOptional, strides-ignored/kvPaddingSizeOptional,
        strides-ignored/pseShiftOptional, strides-ignored/quantOffset2Optional, strides-ignored/quantScale1Optional,
        strides-ignored/quantScale2Optional, strides-ignored/query, strides-ignored/queryPaddingSizeOptional,
        strides-ignored/softmaxLse, strides-ignored/value, strides-ignored/valueAntiquantOffsetOptional,
        strides-ignored/valueAntiquantScaleOptional, strides-ignored/valueSharedPrefixOptional, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/cache-dtype/no-FLOAT4_E2M1-key, tightened/cache-dtype/no-FLOAT4_E2M1-value,
        tightened/cache-dtype/no-FLOAT8_E4M3FN-key, tightened/cache-dtype/no-FLOAT8_E4M3FN-value, tightened/cache-dtype/no-HIFLOAT8-key,
        tightened/cache-dtype/no-HIFLOAT8-value, tightened/cache-dtype/no-INT32-key, tightened/cache-dtype/no-INT32-value,
        tightened/cache-dtype/no-INT4-key, tightened/cache-dtype/no-INT4-value, tightened/joint-scales/3,
        tightened/joint-scales/4, tightened/limits/4, tightened/mask-shape/3, tightened/mask-shape/4,
        tightened/mask-shape/6, tightened/out-dtype/no-INT8-attentionOut, tightened/own-scale-dtypes/no-FLOAT8_E8M0-keyAntiquantScaleOptional,
        tightened/own-scale-dtypes/no-FLOAT8_E8M0-valueAntiquantScaleOptional, tightened/own-scales/1,
        tightened/own-scales/3, tightened/own-scales/4, tightened/own-scales/6, tightened/paged-layout/1,
        tightened/query-dtype/no-INT8-query, tightened/query-lengths/1, tightened/query-lengths/2, tightened/query-lengths/4,
        tightened/reserved/2, tightened/scale-dtypes/no-BF16-antiquantOffsetOptional, tightened/scale-dtypes/no-BF16-antiquantScaleOptional,
        tightened/scale-dtypes/no-FLOAT-keyAntiquantOffsetOptional, tightened/scale-dtypes/no-FLOAT-valueAntiquantOffsetOptional,
        transpose-ignored/antiquantOffsetOptional, transpose-ignored/antiquantScaleOptional, transpose-ignored/attenMaskOptional,
        transpose-ignored/attentionOut, transpose-ignored/blockTableOptional, transpose-ignored/deqScale1Optional,
        transpose-ignored/deqScale2Optional, transpose-ignored/key, transpose-ignored/keyAntiquantOffsetOptional,
        transpose-ignored/keyAntiquantScaleOptional, transpose-ignored/keySharedPrefixOptional, transpose-ignored/kvPaddingSizeOptional,
        transpose-ignored/pseShiftOptional, transpose-ignored/quantOffset2Optional, transpose-ignored/quantScale1Optional,
        transpose-ignored/quantScale2Optional, transpose-ignored/query, transpose-ignored/queryPaddingSizeOptional,
        transpose-ignored/softmaxLse, transpose-ignored/value, transpose-ignored/valueAntiquantOffsetOptional,
        transpose-ignored/valueAntiquantScaleOptional, transpose-ignored/valueSharedPrefixOptional]
      unobservable: [negative-zero-lost, overlooked/blockSize, overlooked/sparseMode, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnFusedInferAttentionScoreV3:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, other-overflow-mode, overlooked/actualSeqLengthsOptional,
        small-results-lose-digits]
      inapplicable: [gaps-overwritten/attentionOut, gaps-overwritten/softmaxLse, input-changed/deqScale1Optional,
        input-changed/deqScale2Optional, input-changed/keyRopeAntiquantScaleOptional, input-changed/keySharedPrefixOptional,
        input-changed/kvPaddingSizeOptional, input-changed/quantOffset2Optional, input-changed/quantScale1Optional,
        input-changed/quantScale2Optional, input-changed/queryPaddingSizeOptional, input-changed/valueSharedPrefixOptional,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        offset-ignored/antiquantScaleOptional, offset-ignored/deqScale1Optional, offset-ignored/deqScale2Optional,
        offset-ignored/keyRopeAntiquantScaleOptional, offset-ignored/keySharedPrefixOptional, offset-ignored/kvPaddingSizeOptional,
        offset-ignored/quantOffset2Optional, offset-ignored/quantScale1Optional, offset-ignored/quantScale2Optional,
        offset-ignored/queryPaddingSizeOptional, offset-ignored/valueSharedPrefixOptional, overlooked/actualSharedPrefixLenOptional,
        overlooked/antiquantMode, overlooked/antiquantScaleOptional, overlooked/blockTableOptional, overlooked/deqScale1Optional,
        overlooked/deqScale2Optional, overlooked/innerPrecise, overlooked/inputLayout, overlooked/keyAntiquantMode,
        overlooked/keyAntiquantOffsetOptional, overlooked/keyAntiquantScaleOptional, overlooked/keyRopeAntiquantScaleOptional,
        overlooked/keyRopeOptional, overlooked/keySharedPrefixOptional, overlooked/kvPaddingSizeOptional,
        overlooked/numHeads, overlooked/numKeyValueHeads, overlooked/quantOffset2Optional, overlooked/quantScale1Optional,
        overlooked/quantScale2Optional, overlooked/queryPaddingSizeOptional, overlooked/queryRopeOptional,
        overlooked/valueAntiquantMode, overlooked/valueAntiquantOffsetOptional, overlooked/valueAntiquantScaleOptional,
        overlooked/valueSharedPrefixOptional, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        slice-refused/antiquantScaleOptional, slice-refused/deqScale1Optional, slice-refused/deqScale2Optional,
        slice-refused/keyRopeAntiquantScaleOptional, slice-refused/keySharedPrefixOptional, slice-refused/kvPaddingSizeOptional,
        slice-refused/quantOffset2Optional, slice-refused/quantScale1Optional, slice-refused/quantScale2Optional,
        slice-refused/queryPaddingSizeOptional, slice-refused/valueSharedPrefixOptional, stride-0-skipped/antiquantOffsetOptional,
        stride-0-skipped/antiquantScaleOptional, stride-0-skipped/attenMaskOptional, stride-0-skipped/blockTableOptional,
        stride-0-skipped/deqScale1Optional, stride-0-skipped/deqScale2Optional, stride-0-skipped/key,
        stride-0-skipped/keyAntiquantOffsetOptional, stride-0-skipped/keyAntiquantScaleOptional, stride-0-skipped/keyRopeAntiquantScaleOptional,
        stride-0-skipped/keyRopeOptional, stride-0-skipped/keySharedPrefixOptional, stride-0-skipped/kvPaddingSizeOptional,
        stride-0-skipped/pseShiftOptional, stride-0-skipped/quantOffset2Optional, stride-0-skipped/quantScale1Optional,
        stride-0-skipped/quantScale2Optional, stride-0-skipped/query, stride-0-skipped/queryPaddingSizeOptional,
        stride-0-skipped/queryRopeOptional, stride-0-skipped/value, stride-0-skipped/valueAntiquantOffsetOptional,
        stride-0-skipped/valueAntiquantScaleOptional, stride-0-skipped/valueSharedPrefixOptional, strides-ignored/antiquantOffsetOptional,
        strides-ignored/antiquantScaleOptional, strides-ignored/attenMaskOptional, strides-ignored/attentionOut,
        strides-ignored/blockTableOptional, strides-ignored/deqScale1Optional, strides-ignored/deqScale2Optional,
        strides-ignored/key, strides-ignored/keyAntiquantOffsetOptional, strides-ignored/keyAntiquantScaleOptional,
        strides-ignored/keyRopeAntiquantScaleOptional, strides-ignored/keyRopeOptional, strides-ignored/keySharedPrefixOptional,
        strides-ignored/kvPaddingSizeOptional, strides-ignored/pseShiftOptional, strides-ignored/quantOffset2Optional,
        strides-ignored/quantScale1Optional, strides-ignored/quantScale2Optional, strides-ignored/query,
        strides-ignored/queryPaddingSizeOptional, strides-ignored/queryRopeOptional, strides-ignored/softmaxLse,
        strides-ignored/value, strides-ignored/valueAntiquantOffsetOptional, strides-ignored/valueAntiquantScaleOptional,
        strides-ignored/valueSharedPrefixOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/cache-dtype/no-FLOAT4_E2M1-key, tightened/cache-dtype/no-FLOAT4_E2M1-value, tightened/cache-dtype/no-FLOAT8_E4M3FN-key,
        tightened/cache-dtype/no-FLOAT8_E4M3FN-value, tightened/cache-dtype/no-HIFLOAT8-key, tightened/cache-dtype/no-HIFLOAT8-value,
        tightened/cache-dtype/no-INT32-key, tightened/cache-dtype/no-INT32-value, tightened/cache-dtype/no-INT4-key,
        tightened/cache-dtype/no-INT4-value, tightened/joint-scales/3, tightened/joint-scales/4, tightened/latent/10,
        tightened/latent/2, tightened/latent/3, tightened/latent/7, tightened/layout/no-BSND_NBSD-inputLayout,
        tightened/limits/4, tightened/mask-shape/3, tightened/mask-shape/4, tightened/mask-shape/6, tightened/out-dtype/no-INT8-attentionOut,
        tightened/own-scale-dtypes/no-FLOAT8_E8M0-keyAntiquantScaleOptional, tightened/own-scale-dtypes/no-FLOAT8_E8M0-valueAntiquantScaleOptional,
        tightened/own-scales/1, tightened/own-scales/3, tightened/own-scales/4, tightened/own-scales/6,
        tightened/packed-heads/1, tightened/packed-heads/3, tightened/paged-layout/1, tightened/query-dtype/no-FLOAT8_E4M3FN-query,
        tightened/query-dtype/no-HIFLOAT8-query, tightened/query-dtype/no-INT8-query, tightened/query-lengths/4,
        tightened/ranks/no-rank-5-query, tightened/reserved/2, tightened/scale-dtypes/no-BF16-antiquantOffsetOptional,
        tightened/scale-dtypes/no-BF16-antiquantScaleOptional, tightened/scale-dtypes/no-FLOAT-keyAntiquantOffsetOptional,
        tightened/scale-dtypes/no-FLOAT-valueAntiquantOffsetOptional, transpose-ignored/antiquantOffsetOptional,
        transpose-ignored/antiquantScaleOptional, transpose-ignored/attenMaskOptional, transpose-ignored/attentionOut,
        transpose-ignored/blockTableOptional, transpose-ignored/deqScale1Optional, transpose-ignored/deqScale2Optional,
        transpose-ignored/key, transpose-ignored/keyAntiquantOffsetOptional, transpose-ignored/keyAntiquantScaleOptional,
        transpose-ignored/keyRopeAntiquantScaleOptional, transpose-ignored/keyRopeOptional, transpose-ignored/keySharedPrefixOptional,
        transpose-ignored/kvPaddingSizeOptional, transpose-ignored/pseShiftOptional, transpose-ignored/quantOffset2Optional,
        transpose-ignored/quantScale1Optional, transpose-ignored/quantScale2Optional, transpose-ignored/query,
        transpose-ignored/queryPaddingSizeOptional, transpose-ignored/queryRopeOptional, transpose-ignored/softmaxLse,
        transpose-ignored/value, transpose-ignored/valueAntiquantOffsetOptional, transpose-ignored/valueAntiquantScaleOptional,
        transpose-ignored/valueSharedPrefixOptional]
      unobservable: [negative-zero-lost, overlooked/blockSize, overlooked/sparseMode, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnFusedInferAttentionScoreV4:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, other-overflow-mode, overlooked/actualSeqLengthsOptional,
        small-results-lose-digits]
      inapplicable: [gaps-overwritten/attentionOut, gaps-overwritten/softmaxLse, input-changed/deqScale1Optional,
        input-changed/deqScale2Optional, input-changed/keyRopeAntiquantScaleOptional, input-changed/keySharedPrefixOptional,
        input-changed/kvPaddingSizeOptional, input-changed/quantOffset2Optional, input-changed/quantScale1Optional,
        input-changed/quantScale2Optional, input-changed/queryPaddingSizeOptional, input-changed/valueSharedPrefixOptional,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        offset-ignored/antiquantOffsetOptional, offset-ignored/antiquantScaleOptional, offset-ignored/deqScale1Optional,
        offset-ignored/deqScale2Optional, offset-ignored/keyRopeAntiquantScaleOptional, offset-ignored/keySharedPrefixOptional,
        offset-ignored/kvPaddingSizeOptional, offset-ignored/learnableSinkOptional, offset-ignored/quantOffset2Optional,
        offset-ignored/quantScale1Optional, offset-ignored/quantScale2Optional, offset-ignored/queryPaddingSizeOptional,
        offset-ignored/valueSharedPrefixOptional, overlooked/actualSharedPrefixLenOptional, overlooked/antiquantMode,
        overlooked/antiquantScaleOptional, overlooked/blockTableOptional, overlooked/deqScale1Optional,
        overlooked/deqScale2Optional, overlooked/dequantScaleQueryOptional, overlooked/innerPrecise, overlooked/inputLayout,
        overlooked/keyAntiquantMode, overlooked/keyAntiquantOffsetOptional, overlooked/keyAntiquantScaleOptional,
        overlooked/keyRopeAntiquantScaleOptional, overlooked/keyRopeOptional, overlooked/keySharedPrefixOptional,
        overlooked/kvPaddingSizeOptional, overlooked/numHeads, overlooked/numKeyValueHeads, overlooked/quantOffset2Optional,
        overlooked/quantScale1Optional, overlooked/quantScale2Optional, overlooked/queryPaddingSizeOptional,
        overlooked/queryQuantMode, overlooked/queryRopeOptional, overlooked/valueAntiquantMode, overlooked/valueAntiquantOffsetOptional,
        overlooked/valueAntiquantScaleOptional, overlooked/valueSharedPrefixOptional, rank-0-refused,
        repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/antiquantOffsetOptional, slice-refused/antiquantScaleOptional,
        slice-refused/deqScale1Optional, slice-refused/deqScale2Optional, slice-refused/keyRopeAntiquantScaleOptional,
        slice-refused/keySharedPrefixOptional, slice-refused/kvPaddingSizeOptional, slice-refused/learnableSinkOptional,
        slice-refused/quantOffset2Optional, slice-refused/quantScale1Optional, slice-refused/quantScale2Optional,
        slice-refused/queryPaddingSizeOptional, slice-refused/valueSharedPrefixOptional, stride-0-skipped/antiquantOffsetOptional,
        stride-0-skipped/antiquantScaleOptional, stride-0-skipped/attenMaskOptional, stride-0-skipped/blockTableOptional,
        stride-0-skipped/deqScale1Optional, stride-0-skipped/deqScale2Optional, stride-0-skipped/dequantScaleQueryOptional,
        stride-0-skipped/key, stride-0-skipped/keyAntiquantOffsetOptional, stride-0-skipped/keyAntiquantScaleOptional,
        stride-0-skipped/keyRopeAntiquantScaleOptional, stride-0-skipped/keyRopeOptional, stride-0-skipped/keySharedPrefixOptional,
        stride-0-skipped/kvPaddingSizeOptional, stride-0-skipped/learnableSinkOptional, stride-0-skipped/pseShiftOptional,
        stride-0-skipped/quantOffset2Optional, stride-0-skipped/quantScale1Optional, stride-0-skipped/quantScale2Optional,
        stride-0-skipped/query, stride-0-skipped/queryPaddingSizeOptional, stride-0-skipped/queryRopeOptional,
        stride-0-skipped/value, stride-0-skipped/valueAntiquantOffsetOptional, stride-0-skipped/valueAntiquantScaleOptional,
        stride-0-skipped/valueSharedPrefixOptional, strides-ignored/antiquantOffsetOptional, strides-ignored/antiquantScaleOptional,
        strides-ignored/attenMaskOptional, strides-ignored/attentionOut, strides-ignored/blockTableOptional,
        strides-ignored/deqScale1Optional, strides-ignored/deqScale2Optional, strides-ignored/dequantScaleQueryOptional,
        strides-ignored/key, strides-ignored/keyAntiquantOffsetOptional, strides-ignored/keyAntiquantScaleOptional,
        strides-ignored/keyRopeAntiquantScaleOptional, strides-ignored/keyRopeOptional, strides-ignored/keySharedPrefixOptional,
        strides-ignored/kvPaddingSizeOptional, strides-ignored/learnableSinkOptional, strides-ignored/pseShiftOptional,
        strides-ignored/quantOffset2Optional, strides-ignored/quantScale1Optional, strides-ignored/quantScale2Optional,
        strides-ignored/query, strides-ignored/queryPaddingSizeOptional, strides-ignored/queryRopeOptional,
        strides-ignored/softmaxLse, strides-ignored/value, strides-ignored/valueAntiquantOffsetOptional,
        strides-ignored/valueAntiquantScaleOptional, strides-ignored/valueSharedPrefixOptional, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/cache-dtype/no-INT32-key, tightened/cache-dtype/no-INT32-value,
        tightened/cache-dtype/no-INT4-key, tightened/cache-dtype/no-INT4-value, tightened/int8-latent/2,
        tightened/int8-nz-cache/4, tightened/int8-nz-cache/5, tightened/int8-nz-cache/8, tightened/joint-scales/3,
        tightened/joint-scales/4, tightened/latent/11, tightened/latent/2, tightened/latent/3, tightened/latent/7,
        tightened/layout-use/1, tightened/layout-use/3, tightened/layout-use/4, tightened/layout-use/7,
        tightened/limits/4, tightened/mask-shape/3, tightened/mask-shape/4, tightened/mask-shape/6, tightened/out-dtype/no-INT8-attentionOut,
        tightened/own-scales/1, tightened/own-scales/3, tightened/own-scales/4, tightened/own-scales/6,
        tightened/packed-heads/1, tightened/paged-layout/1, tightened/paged-layout/2, tightened/paged-layout/3,
        tightened/query-lengths/4, tightened/ranks/no-rank-5-query, tightened/rope-dtypes/no-FLOAT16-learnableSinkOptional,
        tightened/scale-dtypes/no-BF16-antiquantOffsetOptional, tightened/scale-dtypes/no-BF16-antiquantScaleOptional,
        tightened/scale-dtypes/no-FLOAT-keyAntiquantOffsetOptional, tightened/scale-dtypes/no-FLOAT-valueAntiquantOffsetOptional,
        transpose-ignored/antiquantOffsetOptional, transpose-ignored/antiquantScaleOptional, transpose-ignored/attenMaskOptional,
        transpose-ignored/attentionOut, transpose-ignored/blockTableOptional, transpose-ignored/deqScale1Optional,
        transpose-ignored/deqScale2Optional, transpose-ignored/dequantScaleQueryOptional, transpose-ignored/key,
        transpose-ignored/keyAntiquantOffsetOptional, transpose-ignored/keyAntiquantScaleOptional, transpose-ignored/keyRopeAntiquantScaleOptional,
        transpose-ignored/keyRopeOptional, transpose-ignored/keySharedPrefixOptional, transpose-ignored/kvPaddingSizeOptional,
        transpose-ignored/learnableSinkOptional, transpose-ignored/pseShiftOptional, transpose-ignored/quantOffset2Optional,
        transpose-ignored/quantScale1Optional, transpose-ignored/quantScale2Optional, transpose-ignored/query,
        transpose-ignored/queryPaddingSizeOptional, transpose-ignored/queryRopeOptional, transpose-ignored/softmaxLse,
        transpose-ignored/value, transpose-ignored/valueAntiquantOffsetOptional, transpose-ignored/valueAntiquantScaleOptional,
        transpose-ignored/valueSharedPrefixOptional]
      unobservable: [negative-zero-lost, overlooked/blockSize, overlooked/sparseMode, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnGather:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [other-overflow-mode]
    aclnnGatherPaKvCache:
      excused: [repeat-tail-dropped, second-repeat-tail-dropped]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation,
        overlooked/cacheMode, overlooked/isSeqLensCumsum, rank-0-refused, small-results-lose-digits, stride-0-skipped/blockTables,
        stride-0-skipped/seqLens, stride-0-skipped/seqOffsetOptional, strides-ignored/blockTables, strides-ignored/seqLens,
        strides-ignored/seqOffsetOptional, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/cache-mode/no-PA_NZ-cacheMode, tightened/not-empty/1, tightened/ranks/1, tightened/ranks/3,
        tightened/same-dtype/1, tightened/same-dtype/2, tightened/sequence-lengths/1, transpose-ignored/blockTables,
        transpose-ignored/seqLens, transpose-ignored/seqOffsetOptional]
      unobservable: [idle-core-misread, other-overflow-mode, repeat-tail-misread, second-repeat-tail-misread,
        spare-row-misread, work-redone]
    aclnnGatherV2:
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, no-saturation, rank-0-refused,
        strides-ignored/out, tightened/max-rank/no-rank-0-index, tightened/max-rank/no-rank-0-self, tightened/out-rank/no-rank-0-out,
        transpose-ignored/out]
      unobservable: [other-overflow-mode]
    aclnnGeGluV3:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, first-nan-dropped, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan,
        no-saturation, overlooked/approximate, rank-0-refused, repeat-tail-misread, second-repeat-tail-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-out,
        tightened/max-rank/no-rank-0-outGelu, tightened/max-rank/no-rank-0-self]
      unobservable: [overlooked/dim]
    aclnnGeScalar:
      inapplicable: [empty-input-skipped]
      unobservable: [inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-inf-as-nan,
        negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits]
    aclnnGeTensor:
      inapplicable: [empty-input-skipped]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, no-saturation,
        other-overflow-mode, small-results-lose-digits]
    aclnnGelu:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnGeluBackward:
      allowed: [negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnGeluBackwardV2:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/approximate, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnGeluV2:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/approximate, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnGemmaRmsNorm:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan,
        no-saturation, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/ranks/no-rank-8-gamma]
    aclnnGer:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/BF16, no-saturation, rank-0-refused, third-axis-dropped,
        third-axis-misread, transpose-ignored/self, transpose-ignored/vec2]
    aclnnGroupNorm:
      allowed: [negative-zero-lost]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        nan-dropped, negative-inf-as-nan, no-saturation, other-overflow-mode, overlooked/C, overlooked/HxW,
        overlooked/N, overlooked/group, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/beta, transpose-ignored/gamma]
    aclnnGroupedMatmul:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/y,
        inf-as-finite, inf-as-nan, input-changed/offsetOptional, large-as-nan, last-nan-dropped, long-list/antiquantOffsetOptional,
        long-list/antiquantScaleOptional, long-list/biasOptional, long-list/offsetOptional, long-list/scaleOptional,
        long-list/x, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/offsetOptional,
        other-overflow-mode, overlooked/splitItem, rank-0-refused, slice-refused/offsetOptional, small-results-lose-digits,
        stride-0-skipped/offsetOptional, stride-0-skipped/scaleOptional, strides-ignored/offsetOptional,
        strides-ignored/y, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/antiquant-shapes/1, tightened/group-sizes/2, tightened/inner-lengths/1,
        tightened/last-axis/1, tightened/last-axis/2, tightened/nd-format/no-ND-offsetOptional, tightened/scale-shapes/3,
        tightened/weight-count/1, transpose-ignored/antiquantOffsetOptional, transpose-ignored/antiquantScaleOptional,
        transpose-ignored/biasOptional, transpose-ignored/offsetOptional, transpose-ignored/scaleOptional,
        transpose-ignored/x, transpose-ignored/y]
      unobservable: [long-list/weight, negative-zero-lost, overlooked/antiquantOffsetOptional, overlooked/antiquantScaleOptional,
        overlooked/groupListOptional, overlooked/offsetOptional, overlooked/scaleOptional]
    aclnnGroupedMatmulAdd:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/yRef,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, no-saturation, overlooked/groupType, overlooked/transposeWeight,
        overlooked/transposeX, rank-0-refused, second-repeat-tail-dropped, strides-ignored/yRef, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/group-sizes/2, transpose-ignored/groupList,
        transpose-ignored/yRef]
      unobservable: [idle-core-dropped, negative-zero-lost, other-overflow-mode]
    aclnnGroupedMatmulAddV2:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/yRef,
        idle-core-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, no-saturation, overlooked/groupListType, overlooked/groupType,
        overlooked/transposeWeight, overlooked/transposeX, rank-0-refused, second-repeat-tail-dropped,
        strides-ignored/yRef, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/groupList,
        transpose-ignored/yRef]
      unobservable: [negative-zero-lost, other-overflow-mode]
    aclnnGroupedMatmulSwigluQuant:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, input-changed/offset, input-changed/outputOffset, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, offset-ignored/offset, offset-ignored/outputOffset, other-overflow-mode,
        overlooked/bias, overlooked/offset, overlooked/outputOffset, rank-0-refused, slice-refused/offset,
        slice-refused/outputOffset, stride-0-skipped/bias, stride-0-skipped/groupList, stride-0-skipped/offset,
        stride-0-skipped/outputOffset, stride-0-skipped/weight, strides-ignored/offset, strides-ignored/outputOffset,
        strides-ignored/weight, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/group-sizes/2,
        tightened/list-shape/1, tightened/longest/2, tightened/scale-shapes/1, tightened/weight-shape/1,
        transpose-ignored/groupList, transpose-ignored/offset, transpose-ignored/outputOffset, transpose-ignored/outputScale,
        transpose-ignored/weight, transpose-ignored/xScale]
      unobservable: [idle-core-misread, negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread]
    aclnnGroupedMatmulSwigluQuantV2:
      excused: [dropped/reserved, null-read/weight, null-read/x, wrong-status/list-lengths]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, input-changed/bias, inputs-narrowed, large-as-nan, last-nan-dropped, long-list/weight,
        long-list/weightAssistMatrix, long-list/weightScale, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        offset-ignored/bias, offset-ignored/smoothScale, offset-ignored/weight, other-overflow-mode, overlooked/bias,
        overlooked/dequantDtype, overlooked/dequantMode, overlooked/groupListType, overlooked/quantMode,
        overlooked/weightAssistMatrix, rank-0-refused, slice-refused/bias, slice-refused/smoothScale,
        slice-refused/weight, stride-0-skipped/bias, stride-0-skipped/groupList, stride-0-skipped/smoothScale,
        stride-0-skipped/weight, stride-0-skipped/weightAssistMatrix, strides-ignored/bias, strides-ignored/smoothScale,
        strides-ignored/weight, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/dtype-table/no-INT32-weight-in-row-3,
        tightened/list-shape/1, tightened/longest/2, tightened/modes/1, tightened/modes/2, tightened/modes/3,
        transpose-ignored/bias, transpose-ignored/groupList, transpose-ignored/outputScale, transpose-ignored/smoothScale,
        transpose-ignored/weight, transpose-ignored/xScale]
      unobservable: [negative-zero-lost, overlooked/tuningConfigOptional, repeat-tail-misread, second-repeat-tail-misread,
        spare-row-misread]
    aclnnGroupedMatmulSwigluQuantWeightNZ:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, input-changed/offset, input-changed/outputOffset, inputs-narrowed, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16,
        nan-dropped, negative-inf-as-nan, offset-ignored/offset, offset-ignored/outputOffset, offset-ignored/weight,
        other-overflow-mode, overlooked/bias, overlooked/offset, overlooked/outputOffset, rank-0-refused,
        row-padding, slice-refused/offset, slice-refused/outputOffset, slice-refused/weight, stride-0-skipped/bias,
        stride-0-skipped/groupList, stride-0-skipped/offset, stride-0-skipped/outputOffset, stride-0-skipped/weight,
        strides-ignored/offset, strides-ignored/outputOffset, strides-ignored/weight, third-axis-dropped,
        through-DOUBLE/INT64, through-FLOAT/INT64, tightened/group-sizes/2, tightened/list-shape/1, tightened/longest/2,
        tightened/scale-shapes/1, tightened/weight-shape/1, transpose-ignored/groupList, transpose-ignored/offset,
        transpose-ignored/outputOffset, transpose-ignored/outputScale, transpose-ignored/weight, transpose-ignored/xScale]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread, spare-row-misread]
    aclnnGroupedMatmulSwigluQuantWeightNzV2:
      excused: [dropped/reserved, null-read/output, null-read/x, wrong-status/list-lengths]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, input-changed/bias, inputs-narrowed, large-as-nan, last-nan-dropped, long-list/weight,
        long-list/weightAssistMatrix, long-list/weightScale, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        offset-ignored/bias, offset-ignored/smoothScale, offset-ignored/weight, other-overflow-mode, overlooked/bias,
        overlooked/dequantDtype, overlooked/dequantMode, overlooked/groupListType, overlooked/quantMode,
        overlooked/smoothScale, overlooked/tuningConfigOptional, overlooked/weightAssistMatrix, rank-0-refused,
        row-padding, slice-refused/bias, slice-refused/smoothScale, slice-refused/weight, stride-0-skipped/bias,
        stride-0-skipped/groupList, stride-0-skipped/smoothScale, stride-0-skipped/weight, stride-0-skipped/weightAssistMatrix,
        strides-ignored/bias, strides-ignored/smoothScale, strides-ignored/weight, third-axis-dropped,
        through-DOUBLE/INT64, through-FLOAT/INT64, tightened/dtype-table/no-INT32-weight-in-row-3, tightened/list-shape/1,
        tightened/longest/2, tightened/modes/1, tightened/modes/2, tightened/modes/3, tightened/whole-blocks/1,
        transpose-ignored/bias, transpose-ignored/groupList, transpose-ignored/outputScale, transpose-ignored/smoothScale,
        transpose-ignored/xScale]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread, spare-row-misread]
    aclnnGroupedMatmulV2:
      excused: [tightened/group-list/2]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/y,
        inf-as-finite, inf-as-nan, input-changed/offsetOptional, large-as-nan, last-nan-dropped, long-list/antiquantOffsetOptional,
        long-list/antiquantScaleOptional, long-list/offsetOptional, long-list/scaleOptional, long-list/x,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/offsetOptional, other-overflow-mode, overlooked/groupType, overlooked/splitItem,
        rank-0-refused, second-repeat-tail-dropped, second-repeat-tail-misread, slice-refused/offsetOptional,
        stride-0-skipped/offsetOptional, stride-0-skipped/scaleOptional, strides-ignored/offsetOptional,
        strides-ignored/y, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/antiquant-shapes/1,
        tightened/group-sizes/2, tightened/inner-lengths/1, tightened/last-axis/1, tightened/last-axis/2,
        tightened/nd-format/no-ND-offsetOptional, tightened/scale-shapes/3, transpose-ignored/offsetOptional,
        transpose-ignored/y]
      unobservable: [long-list/biasOptional, long-list/weight, negative-zero-lost, overlooked/antiquantOffsetOptional,
        overlooked/antiquantScaleOptional, overlooked/groupListOptional, overlooked/offsetOptional, overlooked/scaleOptional]
    aclnnGroupedMatmulV3:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/y,
        inf-as-finite, inf-as-nan, input-changed/offsetOptional, large-as-nan, last-nan-dropped, long-list/antiquantOffsetOptional,
        long-list/antiquantScaleOptional, long-list/offsetOptional, long-list/scaleOptional, long-list/x,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, offset-ignored/offsetOptional, other-overflow-mode, overlooked/groupType, overlooked/splitItem,
        rank-0-refused, slice-refused/offsetOptional, stride-0-skipped/groupListOptional, stride-0-skipped/offsetOptional,
        stride-0-skipped/scaleOptional, strides-ignored/offsetOptional, strides-ignored/y, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/antiquant-shapes/1, tightened/group-sizes/2,
        tightened/last-axis/1, tightened/last-axis/2, tightened/nd-format/no-ND-offsetOptional, tightened/scale-shapes/3,
        transpose-ignored/groupListOptional, transpose-ignored/offsetOptional, transpose-ignored/y]
      unobservable: [negative-zero-lost, overlooked/antiquantOffsetOptional, overlooked/antiquantScaleOptional,
        overlooked/groupListOptional, overlooked/offsetOptional, overlooked/scaleOptional]
    aclnnGroupedMatmulV4:
      excused: [dropped/weight-format, tightened/dtype-table/no-FLOAT-perTokenScaleOptional-in-row-8,
        tightened/dtype-table/no-row-8]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, input-changed/activationFeatureOutOptional, input-changed/activationInputOptional,
        input-changed/activationQuantOffsetOptional, input-changed/activationQuantScaleOptional, input-changed/dynQuantScaleOutOptional,
        large-as-nan, last-nan-dropped, long-list/activationFeatureOutOptional, long-list/activationInputOptional,
        long-list/activationQuantOffsetOptional, long-list/activationQuantScaleOptional, long-list/antiquantOffsetOptional,
        long-list/antiquantScaleOptional, long-list/dynQuantScaleOutOptional, long-list/offsetOptional,
        long-list/perTokenScaleOptional, long-list/scaleOptional, long-list/x, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        offset-ignored/activationFeatureOutOptional, offset-ignored/activationInputOptional, offset-ignored/activationQuantOffsetOptional,
        offset-ignored/activationQuantScaleOptional, offset-ignored/dynQuantScaleOutOptional, offset-ignored/offsetOptional,
        other-overflow-mode, overlooked/actType, overlooked/activationFeatureOutOptional, overlooked/activationInputOptional,
        overlooked/activationQuantOffsetOptional, overlooked/activationQuantScaleOptional, overlooked/dynQuantScaleOutOptional,
        overlooked/groupListType, overlooked/groupType, overlooked/splitItem, rank-0-refused, slice-refused/activationFeatureOutOptional,
        slice-refused/activationInputOptional, slice-refused/activationQuantOffsetOptional, slice-refused/activationQuantScaleOptional,
        slice-refused/dynQuantScaleOutOptional, slice-refused/offsetOptional, stride-0-skipped/activationFeatureOutOptional,
        stride-0-skipped/activationInputOptional, stride-0-skipped/activationQuantOffsetOptional, stride-0-skipped/activationQuantScaleOptional,
        stride-0-skipped/dynQuantScaleOutOptional, stride-0-skipped/offsetOptional, strides-ignored/activationFeatureOutOptional,
        strides-ignored/activationInputOptional, strides-ignored/activationQuantOffsetOptional, strides-ignored/activationQuantScaleOptional,
        strides-ignored/dynQuantScaleOutOptional, strides-ignored/offsetOptional, strides-ignored/out,
        through-DOUBLE/INT64, through-FLOAT/INT64, tightened/a8w4-shapes/1, tightened/antiquant-shapes/1,
        tightened/dtype-table/no-BF16-scaleOptional-in-row-9, tightened/dtype-table/no-FLOAT-perTokenScaleOptional-in-row-9,
        tightened/dtype-table/no-FLOAT-scaleOptional-in-row-9, tightened/dtype-table/no-INT32-weight-in-row-10,
        tightened/dtype-table/no-INT32-weight-in-row-15, tightened/dtype-table/no-INT32-weight-in-row-16,
        tightened/dtype-table/no-null-perTokenScaleOptional-in-row-8, tightened/dtype-table/no-null-perTokenScaleOptional-in-row-9,
        tightened/dtype-table/no-row-9, tightened/group-sizes/2, tightened/last-axis/1, tightened/last-axis/2,
        tightened/scale-shapes/3, transpose-ignored/activationFeatureOutOptional, transpose-ignored/activationInputOptional,
        transpose-ignored/activationQuantOffsetOptional, transpose-ignored/activationQuantScaleOptional,
        transpose-ignored/dynQuantScaleOutOptional, transpose-ignored/offsetOptional, transpose-ignored/out,
        transpose-ignored/perTokenScaleOptional]
      unobservable: [negative-zero-lost, overlooked/antiquantScaleOptional, overlooked/groupListOptional,
        overlooked/offsetOptional, overlooked/scaleOptional]
    aclnnGroupedMatmulV5:
      excused: [dropped/weight-format]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, input-changed/activationFeatureOutOptional, input-changed/activationInputOptional,
        input-changed/activationQuantOffsetOptional, input-changed/activationQuantScaleOptional, input-changed/dynQuantScaleOutOptional,
        large-as-nan, last-nan-dropped, long-list/activationFeatureOutOptional, long-list/activationInputOptional,
        long-list/activationQuantOffsetOptional, long-list/activationQuantScaleOptional, long-list/antiquantOffsetOptional,
        long-list/antiquantScaleOptional, long-list/dynQuantScaleOutOptional, long-list/offsetOptional,
        long-list/perTokenScaleOptional, long-list/scaleOptional, long-list/x, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        offset-ignored/activationFeatureOutOptional, offset-ignored/activationInputOptional, offset-ignored/activationQuantOffsetOptional,
        offset-ignored/activationQuantScaleOptional, offset-ignored/dynQuantScaleOutOptional, offset-ignored/offsetOptional,
        other-overflow-mode, overlooked/actType, overlooked/activationFeatureOutOptional, overlooked/activationInputOptional,
        overlooked/activationQuantOffsetOptional, overlooked/activationQuantScaleOptional, overlooked/dynQuantScaleOutOptional,
        overlooked/groupListType, overlooked/groupType, overlooked/splitItem, rank-0-refused, slice-refused/activationFeatureOutOptional,
        slice-refused/activationInputOptional, slice-refused/activationQuantOffsetOptional, slice-refused/activationQuantScaleOptional,
        slice-refused/dynQuantScaleOutOptional, slice-refused/offsetOptional, stride-0-skipped/activationFeatureOutOptional,
        stride-0-skipped/activationInputOptional, stride-0-skipped/activationQuantOffsetOptional, stride-0-skipped/activationQuantScaleOptional,
        stride-0-skipped/dynQuantScaleOutOptional, stride-0-skipped/groupListOptional, stride-0-skipped/offsetOptional,
        strides-ignored/activationFeatureOutOptional, strides-ignored/activationInputOptional, strides-ignored/activationQuantOffsetOptional,
        strides-ignored/activationQuantScaleOptional, strides-ignored/dynQuantScaleOutOptional, strides-ignored/offsetOptional,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/a8w4-shapes/1, tightened/antiquant-shapes/1,
        tightened/dtype-table/no-BF16-scaleOptional-in-row-9, tightened/dtype-table/no-FLOAT-perTokenScaleOptional-in-row-8,
        tightened/dtype-table/no-FLOAT-perTokenScaleOptional-in-row-9, tightened/dtype-table/no-FLOAT-scaleOptional-in-row-9,
        tightened/dtype-table/no-INT32-weight-in-row-10, tightened/dtype-table/no-INT32-weight-in-row-15,
        tightened/dtype-table/no-INT32-weight-in-row-16, tightened/dtype-table/no-null-perTokenScaleOptional-in-row-8,
        tightened/dtype-table/no-null-perTokenScaleOptional-in-row-9, tightened/dtype-table/no-row-8,
        tightened/dtype-table/no-row-9, tightened/group-sizes/2, tightened/last-axis/1, tightened/last-axis/2,
        tightened/scale-shapes/3, tightened/tuning/1, transpose-ignored/activationFeatureOutOptional,
        transpose-ignored/activationInputOptional, transpose-ignored/activationQuantOffsetOptional, transpose-ignored/activationQuantScaleOptional,
        transpose-ignored/dynQuantScaleOutOptional, transpose-ignored/offsetOptional, transpose-ignored/out,
        transpose-ignored/perTokenScaleOptional]
      unobservable: [negative-zero-lost, overlooked/antiquantScaleOptional, overlooked/groupListOptional,
        overlooked/offsetOptional, overlooked/scaleOptional, overlooked/tuningConfigOptional]
    aclnnGroupedMatmulWeightNz:
      excused: [dropped/weight-format]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        gaps-overwritten/out, guard-overrun, guard-underrun, inf-as-finite, inf-as-nan, input-changed/activationFeatureOutOptional,
        input-changed/activationInputOptional, input-changed/activationQuantOffsetOptional, input-changed/activationQuantScaleOptional,
        input-changed/antiquantOffsetOptional, input-changed/antiquantScaleOptional, input-changed/dynQuantScaleOutOptional,
        input-changed/offsetOptional, large-as-nan, last-nan-dropped, long-list/activationFeatureOutOptional,
        long-list/activationInputOptional, long-list/activationQuantOffsetOptional, long-list/activationQuantScaleOptional,
        long-list/antiquantOffsetOptional, long-list/antiquantScaleOptional, long-list/dynQuantScaleOutOptional,
        long-list/offsetOptional, long-list/perTokenScaleOptional, long-list/x, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, no-saturation, offset-ignored/activationFeatureOutOptional, offset-ignored/activationInputOptional,
        offset-ignored/activationQuantOffsetOptional, offset-ignored/activationQuantScaleOptional, offset-ignored/antiquantOffsetOptional,
        offset-ignored/antiquantScaleOptional, offset-ignored/dynQuantScaleOutOptional, offset-ignored/offsetOptional,
        offset-ignored/weight, other-overflow-mode, overlooked/actType, overlooked/activationFeatureOutOptional,
        overlooked/activationInputOptional, overlooked/activationQuantOffsetOptional, overlooked/activationQuantScaleOptional,
        overlooked/dynQuantScaleOutOptional, overlooked/groupListType, overlooked/groupType, overlooked/quantGroupSize,
        overlooked/splitItem, rank-0-refused, repeat-tail-dropped, row-padding, second-repeat-tail-dropped,
        short-output-dropped, slice-refused/activationFeatureOutOptional, slice-refused/activationInputOptional,
        slice-refused/activationQuantOffsetOptional, slice-refused/activationQuantScaleOptional, slice-refused/antiquantOffsetOptional,
        slice-refused/antiquantScaleOptional, slice-refused/dynQuantScaleOutOptional, slice-refused/offsetOptional,
        slice-refused/weight, small-results-lose-digits, stride-0-skipped/activationFeatureOutOptional,
        stride-0-skipped/activationInputOptional, stride-0-skipped/activationQuantOffsetOptional, stride-0-skipped/activationQuantScaleOptional,
        stride-0-skipped/antiquantOffsetOptional, stride-0-skipped/antiquantScaleOptional, stride-0-skipped/dynQuantScaleOutOptional,
        stride-0-skipped/groupListOptional, stride-0-skipped/offsetOptional, stride-0-skipped/weight,
        strides-ignored/activationFeatureOutOptional, strides-ignored/activationInputOptional, strides-ignored/activationQuantOffsetOptional,
        strides-ignored/activationQuantScaleOptional, strides-ignored/antiquantOffsetOptional, strides-ignored/antiquantScaleOptional,
        strides-ignored/dynQuantScaleOutOptional, strides-ignored/offsetOptional, strides-ignored/out,
        strides-ignored/weight, tail-dropped, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT64,
        tightened/a8w4-shapes/1, tightened/dtype-table/no-FLOAT-offsetOptional-in-row-8, tightened/group-sizes/2,
        tightened/inner-lengths/1, tightened/last-axis/1, tightened/last-axis/2, tightened/nd-format/no-ND-antiquantOffsetOptional,
        tightened/nd-format/no-ND-antiquantScaleOptional, tightened/nd-format/no-ND-offsetOptional, tightened/offset-lengths/1,
        tightened/offset-lengths/2, tightened/scale-shapes/2, tightened/scale-shapes/3, tightened/tuning/1,
        tightened/whole-blocks/1, tightened/whole-blocks/2, transpose-ignored/activationFeatureOutOptional,
        transpose-ignored/activationInputOptional, transpose-ignored/activationQuantOffsetOptional, transpose-ignored/activationQuantScaleOptional,
        transpose-ignored/antiquantOffsetOptional, transpose-ignored/antiquantScaleOptional, transpose-ignored/dynQuantScaleOutOptional,
        transpose-ignored/offsetOptional, transpose-ignored/out, transpose-ignored/perTokenScaleOptional,
        transpose-ignored/x]
      unobservable: [negative-zero-lost, overlooked/antiquantOffsetOptional, overlooked/antiquantScaleOptional,
        overlooked/groupListOptional, overlooked/offsetOptional, overlooked/scaleOptional, overlooked/tuningConfigOptional,
        repeat-tail-misread, second-repeat-tail-misread, spare-row-misread]
    aclnnGtScalar:
      inapplicable: [empty-input-skipped]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, small-results-lose-digits]
    aclnnGtTensor:
      inapplicable: [empty-input-skipped]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, no-saturation,
        other-overflow-mode, small-results-lose-digits]
    aclnnHardsigmoid:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, other-overflow-mode, small-results-lose-digits]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT64]
      unobservable: [inf-as-finite, integer-limits, integer-zero, negative-zero-lost, subnormals-flushed,
        through-FLOAT/INT32]
    aclnnHardswish:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnIm2col:
      inapplicable: [inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [other-overflow-mode]
    aclnnIncreFlashAttentionV4:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, negative-inf-as-nan, other-overflow-mode]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/attentionOut,
        input-changed/dequantScale1, input-changed/dequantScale2, input-changed/kvPaddingSize, input-changed/quantOffset2,
        input-changed/quantScale1, input-changed/quantScale2, inputs-narrowed, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation,
        offset-ignored/antiquantOffset, offset-ignored/antiquantScale, offset-ignored/dequantScale1, offset-ignored/dequantScale2,
        offset-ignored/kvPaddingSize, offset-ignored/quantOffset2, offset-ignored/quantScale1, offset-ignored/quantScale2,
        overlooked/antiquantScale, overlooked/blocktable, overlooked/dequantScale1, overlooked/dequantScale2,
        overlooked/innerPrecise, overlooked/inputLayout, overlooked/kvPaddingSize, overlooked/numHeads,
        overlooked/numKeyValueHeads, overlooked/quantOffset2, overlooked/quantScale1, overlooked/quantScale2,
        rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/antiquantOffset,
        slice-refused/dequantScale1, slice-refused/dequantScale2, slice-refused/kvPaddingSize, slice-refused/quantOffset2,
        slice-refused/quantScale1, slice-refused/quantScale2, small-results-lose-digits, stride-0-skipped/antiquantOffset,
        stride-0-skipped/antiquantScale, stride-0-skipped/attenMask, stride-0-skipped/blocktable, stride-0-skipped/dequantScale1,
        stride-0-skipped/dequantScale2, stride-0-skipped/key, stride-0-skipped/kvPaddingSize, stride-0-skipped/pseShift,
        stride-0-skipped/quantOffset2, stride-0-skipped/quantScale1, stride-0-skipped/quantScale2, stride-0-skipped/query,
        stride-0-skipped/value, strides-ignored/antiquantOffset, strides-ignored/antiquantScale, strides-ignored/attenMask,
        strides-ignored/attentionOut, strides-ignored/blocktable, strides-ignored/dequantScale1, strides-ignored/dequantScale2,
        strides-ignored/key, strides-ignored/kvPaddingSize, strides-ignored/pseShift, strides-ignored/quantOffset2,
        strides-ignored/quantScale1, strides-ignored/quantScale2, strides-ignored/query, strides-ignored/value,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/limits/5, tightened/out-dtype/no-INT8-attentionOut,
        tightened/paged-layout/1, tightened/pse-shape/4, tightened/scale-dtypes/no-BF16-antiquantOffsetOptional,
        tightened/scale-dtypes/no-BF16-antiquantScaleOptional, tightened/scale-dtypes/no-FLOAT-antiquantOffsetOptional,
        tightened/scale-dtypes/no-FLOAT-antiquantScaleOptional, transpose-ignored/antiquantOffset, transpose-ignored/antiquantScale,
        transpose-ignored/attenMask, transpose-ignored/attentionOut, transpose-ignored/blocktable, transpose-ignored/dequantScale1,
        transpose-ignored/dequantScale2, transpose-ignored/key, transpose-ignored/kvPaddingSize, transpose-ignored/pseShift,
        transpose-ignored/quantOffset2, transpose-ignored/quantScale1, transpose-ignored/quantScale2,
        transpose-ignored/query, transpose-ignored/value]
      unobservable: [negative-zero-lost, overlooked/blockSize, repeat-tail-misread, second-repeat-tail-misread]
    aclnnIndex:
      inapplicable: [gaps-overwritten/out, long-list/indices, low-precision/COMPLEX128, low-precision/COMPLEX64,
        rank-0-refused, strides-ignored/out, tightened/index-dtype-beside-empty/3, tightened/max-rank/no-rank-0-indices,
        tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-self, transpose-ignored/out]
      unobservable: [inputs-narrowed, other-overflow-mode]
    aclnnIndexAdd:
      allowed: [negative-zero-lost]
      excused: [empty-input-skipped]
      inapplicable: [inputs-narrowed, integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, stride-0-skipped/source, strides-ignored/source, tightened/max-rank/no-rank-8-index,
        transpose-ignored/index, transpose-ignored/source]
    aclnnIndexCopy:
      excused: [empty-input-skipped]
      inapplicable: [gaps-overwritten/outRef, inputs-narrowed, no-saturation, stride-0-skipped/index,
        strides-ignored/outRef, transpose-ignored/index, transpose-ignored/outRef]
      unobservable: [other-overflow-mode]
    aclnnIndexFillTensor:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation]
      unobservable: [other-overflow-mode]
    aclnnIndexPutImpl:
      inapplicable: [long-list/indices, low-precision/COMPLEX128, low-precision/COMPLEX64, tightened/index-size/1,
        tightened/max-rank/no-rank-0-self]
      unobservable: [inputs-narrowed, other-overflow-mode, overlooked/unsafe]
    aclnnIndexSelect:
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, no-saturation, stride-0-skipped/index,
        strides-ignored/index, strides-ignored/out, tightened/formats/no-HWCN-index, tightened/formats/no-NCDHW-index,
        tightened/formats/no-NCHW-index, tightened/formats/no-NDHWC-index, tightened/formats/no-NHWC-index,
        transpose-ignored/index, transpose-ignored/out]
      unobservable: [other-overflow-mode]
    aclnnInplaceAdd:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnInplaceAddRmsNorm:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/rstdOut,
        gaps-overwritten/x1Ref, gaps-overwritten/x2Ref, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, rank-0-refused, stride-0-skipped/gamma,
        strides-ignored/gamma, strides-ignored/rstdOut, strides-ignored/x1Ref, strides-ignored/x2Ref,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/epsilon-range/1, tightened/ranks/no-rank-8-gamma,
        transpose-ignored/gamma, transpose-ignored/rstdOut, transpose-ignored/x1Ref, transpose-ignored/x2Ref]
      unobservable: [other-overflow-mode]
    aclnnInplaceAddcdiv:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        through-FLOAT/INT32]
    aclnnInplaceAddcmul:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation]
    aclnnInplaceAddmm:
      allowed: [negative-zero-lost, overlooked/cubeMathType]
      excused: [dropped/nd-format]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, rank-0-refused, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [other-overflow-mode, rare-last-bit, state-carried]
    aclnnInplaceAdds:
      excused: [dropped/self-dtype]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [negative-zero-lost, transpose-ignored/selfRef]
    aclnnInplaceAtan2:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        tightened/input-dtypes/no-BOOL-self, tightened/input-dtypes/no-INT16-self, tightened/input-dtypes/no-INT32-self,
        tightened/input-dtypes/no-INT64-self, tightened/input-dtypes/no-INT8-self, tightened/input-dtypes/no-UINT8-self]
      unobservable: [through-DOUBLE/INT64]
    aclnnInplaceBaddbmm:
      allowed: [negative-zero-lost, overlooked/cubeMathType]
      inapplicable: [inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan,
        no-saturation, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [first-nan-dropped, last-nan-dropped, nan-dropped, other-overflow-mode]
    aclnnInplaceBitwiseOrScalar:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        small-results-lose-digits, subnormals-flushed, zero-mishandled]
      unobservable: [transpose-ignored/selfRef, work-redone]
    aclnnInplaceBitwiseOrTensor:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        small-results-lose-digits, subnormals-flushed, zero-mishandled]
      unobservable: [work-redone]
    aclnnInplaceBitwiseXorScalar:
      inapplicable: [dropped/promotable, empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost,
        sign-set, small-results-lose-digits, subnormals-flushed, zero-mishandled]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceBitwiseXorTensor:
      inapplicable: [dropped/promotable, empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost,
        sign-set, small-results-lose-digits, subnormals-flushed, zero-mishandled]
    aclnnInplaceCeil:
      allowed: [negative-zero-lost, small-results-lose-digits]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [mistyped-coefficient, transpose-ignored/selfRef, work-redone]
    aclnnInplaceClampMax:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, rank-0-refused]
      unobservable: [transpose-ignored/selfRef, work-redone]
    aclnnInplaceCopy:
      excused: [dropped/castable]
      inapplicable: [empty-input-skipped, no-saturation, rank-0-refused, tightened/max-rank/no-rank-0-selfRef,
        tightened/src-dtype/no-FLOAT8_E4M3FN-src, tightened/src-dtype/no-FLOAT8_E5M2-src, tightened/src-dtype/no-HIFLOAT8-src]
      unobservable: [inputs-narrowed, work-redone, wrong-status/not-null]
    aclnnInplaceCos:
      allowed: [inf-as-nan, negative-inf-as-nan, small-results-lose-digits]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [negative-zero-lost, sign-lost, sign-set, subnormals-flushed, transpose-ignored/inputRef]
    aclnnInplaceDiv:
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnInplaceDivs:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/other-dtype, dropped/promotable, empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceElu:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceEqScalar:
      allowed: [inf-as-finite, inf-as-nan]
      inapplicable: [dropped/promotable, empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-inf-as-nan,
        negative-zero-lost, other-overflow-mode, small-results-lose-digits, subnormals-flushed, transpose-ignored/selfRef,
        work-redone]
    aclnnInplaceEqTensor:
      excused: [dropped/both-or-neither-empty]
      inapplicable: [dropped/promotable, empty-input-skipped]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, no-saturation,
        other-overflow-mode, small-results-lose-digits]
    aclnnInplaceErf:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost, other-overflow-mode]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [inf-as-finite, transpose-ignored/selfRef]
    aclnnInplaceExp:
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [inf-as-finite, negative-zero-lost, subnormals-flushed, transpose-ignored/selfRef]
    aclnnInplaceExpm1:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
      unobservable: [inf-as-finite, transpose-ignored/selfRef]
    aclnnInplaceFillScalar:
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [first-nan-dropped, idle-core-misread, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        repeat-counter-misread, repeat-tail-misread, row-counter-misread, second-pass-misread, second-repeat-tail-misread,
        sign-lost, sign-set, spare-block-misread, spare-row-misread, subnormals-flushed, tail-misread,
        third-axis-misread, third-load-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/selfRef, work-redone, zero-mishandled]
    aclnnInplaceFloor:
      allowed: [negative-zero-lost, small-results-lose-digits]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [mistyped-coefficient, transpose-ignored/selfRef, work-redone]
    aclnnInplaceGeScalar:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [integer-limits, low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-inf-as-nan, negative-zero-lost, other-overflow-mode, small-results-lose-digits,
        subnormals-flushed, transpose-ignored/selfRef, work-redone]
    aclnnInplaceGeTensor:
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64]
      unobservable: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnInplaceGtScalar:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-inf-as-nan, negative-zero-lost, other-overflow-mode, small-results-lose-digits,
        transpose-ignored/selfRef]
    aclnnInplaceGtTensor:
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64]
      unobservable: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnInplaceHardsigmoid:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, other-overflow-mode, small-results-lose-digits]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT64]
      unobservable: [inf-as-finite, integer-limits, integer-zero, negative-zero-lost, subnormals-flushed,
        through-FLOAT/INT32, transpose-ignored/self]
    aclnnInplaceHardswish:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
      unobservable: [transpose-ignored/self]
    aclnnInplaceIndexCopy:
      inapplicable: [inputs-narrowed, no-saturation, stride-0-skipped/index, transpose-ignored/index]
      unobservable: [empty-input-skipped, other-overflow-mode, work-redone]
    aclnnInplaceIndexFillTensor:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation]
      unobservable: [other-overflow-mode, rare-race, work-redone]
    aclnnInplaceLeScalar:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [inf-as-nan, low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, other-overflow-mode, small-results-lose-digits, subnormals-flushed,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/selfRef]
    aclnnInplaceLeTensor:
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64]
      unobservable: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits,
        through-DOUBLE/INT64, through-FLOAT/INT64]
    aclnnInplaceLeakyRelu:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceLerps:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnInplaceLog:
      allowed: [negative-inf-as-nan]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-out,
        tightened/max-rank/no-rank-0-self]
      unobservable: [negative-zero-lost, transpose-ignored/selfRef]
    aclnnInplaceLogicalAnd:
      excused: [dropped/inplace-format]
      inapplicable: [empty-input-skipped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, sign-lost, sign-set, small-results-lose-digits, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, work-redone]
    aclnnInplaceLogicalNot:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, other-overflow-mode, sign-lost, sign-set,
        small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/selfRef]
    aclnnInplaceLogicalOr:
      inapplicable: [empty-input-skipped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, sign-lost, sign-set, small-results-lose-digits, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, work-redone]
    aclnnInplaceLtScalar:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [inf-as-nan, low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, other-overflow-mode, small-results-lose-digits, subnormals-flushed,
        transpose-ignored/selfRef]
    aclnnInplaceLtTensor:
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, stride-0-skipped/other,
        strides-ignored/other, transpose-ignored/other]
      unobservable: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16,
        mistyped-coefficient, negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnInplaceMaskedFillScalar:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, stride-0-skipped/mask, strides-ignored/mask, transpose-ignored/mask]
      unobservable: [other-overflow-mode, work-redone]
    aclnnInplaceMul:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnInplaceMuls:
      allowed: [negative-zero-lost, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      excused: [dropped/max-rank]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceNeScalar:
      allowed: [inf-as-finite, inf-as-nan]
      inapplicable: [dropped/promotable, empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-inf-as-nan,
        negative-zero-lost, other-overflow-mode, small-results-lose-digits, subnormals-flushed, transpose-ignored/selfRef]
    aclnnInplaceNeTensor:
      excused: [tightened/input-dtypes/no-UINT64-other, tightened/input-dtypes/no-UINT64-self]
      inapplicable: [empty-input-skipped]
      unobservable: [integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost,
        no-saturation, other-overflow-mode, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnInplaceNeg:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceNormal:
      allowed: [low-precision/DOUBLE, transpose-ignored/selfRef]
      inapplicable: [empty-input-skipped, first-nan-dropped, idle-core-misread, inf-as-finite, inf-as-nan,
        inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation,
        other-overflow-mode, rank-0-refused, repeat-counter-misread, repeat-tail-misread, row-counter-misread,
        second-pass-misread, second-repeat-tail-misread, sign-lost, sign-set, spare-block-misread, spare-row-misread,
        subnormals-flushed, tail-misread, third-axis-misread, third-load-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, zero-mishandled]
    aclnnInplaceOne:
      excused: [tightened/dtypes/no-UINT16-selfRef]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [first-nan-dropped, idle-core-misread, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        other-overflow-mode, repeat-tail-misread, second-pass-misread, second-repeat-tail-misread, sign-lost,
        sign-set, small-results-lose-digits, spare-block-misread, spare-row-misread, subnormals-flushed,
        tail-misread, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/selfRef, work-redone, zero-mishandled]
    aclnnInplacePowTensorScalar:
      allowed: [integer-limits, negative-zero-lost]
      excused: [dropped/exponent-fits, dropped/exponent-sign]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation, tightened/exponent-fits/2, tightened/exponent-steps/1]
      unobservable: [through-DOUBLE/INT64, transpose-ignored/self]
    aclnnInplacePowTensorTensor:
      allowed: [integer-limits]
      inapplicable: [dropped/not-both-bool, dropped/promotable, empty-input-skipped, no-saturation, tightened/exponent-range/1]
    aclnnInplaceReciprocal:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceRelu:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation]
      unobservable: [negative-zero-lost, transpose-ignored/selfRef, work-redone]
    aclnnInplaceRemainderTensorScalar:
      allowed: [inf-as-nan, negative-inf-as-nan]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
      unobservable: [negative-zero-lost, through-FLOAT/INT32, transpose-ignored/selfRef]
    aclnnInplaceRemainderTensorTensor:
      allowed: [inf-as-nan, negative-inf-as-nan]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation]
      unobservable: [negative-zero-lost, work-redone]
    aclnnInplaceRenorm:
      allowed: [negative-zero-lost, work-redone]
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [other-overflow-mode]
    aclnnInplaceRsqrt:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceScatterUpdate:
      excused: [tightened/dtypes/no-UINT8-data, tightened/dtypes/no-UINT8-updates]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, repeat-tail-dropped, second-repeat-tail-dropped,
        second-repeat-tail-misread, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/index-bytes/1]
      unobservable: [other-overflow-mode, overlooked/axis, repeat-tail-misread, work-redone]
    aclnnInplaceSigmoid:
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [inf-as-finite, negative-zero-lost, subnormals-flushed, transpose-ignored/selfRef]
    aclnnInplaceSin:
      allowed: [inf-as-nan, negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
      unobservable: [transpose-ignored/selfRef]
    aclnnInplaceSqrt:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, no-saturation,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [transpose-ignored/self]
    aclnnInplaceSub:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnInplaceSubs:
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [negative-zero-lost, transpose-ignored/selfRef]
    aclnnInplaceTanh:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost, other-overflow-mode]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
      unobservable: [inf-as-finite, transpose-ignored/selfRef]
    aclnnInplaceThreshold:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, through-FLOAT/INT32]
      excused: [dropped/promotable]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation]
      unobservable: [negative-inf-as-nan, negative-zero-lost, transpose-ignored/selfRef, work-redone]
    aclnnInplaceTril:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, rank-0-refused, tightened/rank-0-unclear/1]
      unobservable: [other-overflow-mode, work-redone]
    aclnnInplaceTriu:
      inapplicable: [empty-input-skipped, gaps-overwritten/selfRef, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, rank-0-refused, strides-ignored/selfRef, tightened/min-rank/1,
        tightened/public-format/no-NC-out, tightened/public-format/no-NC-self, tightened/public-format/no-NCL-out,
        tightened/public-format/no-NCL-self, transpose-ignored/selfRef]
      unobservable: [other-overflow-mode, rare-race, work-redone]
    aclnnInplaceUniform:
      allowed: [low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT16, tails-cut]
      inapplicable: [empty-input-skipped, first-nan-dropped, gaps-overwritten/selfRef, idle-core-misread,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, rank-0-refused, repeat-counter-misread, repeat-tail-misread,
        row-counter-misread, second-pass-misread, second-repeat-tail-misread, sign-lost, sign-set, spare-block-misread,
        spare-row-misread, strides-ignored/selfRef, subnormals-flushed, tail-misread, third-axis-misread,
        third-load-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/selfRef,
        zero-mishandled]
    aclnnInplaceZero:
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [first-nan-dropped, idle-core-misread, inf-as-finite, inf-as-nan, integer-limits,
        integer-zero, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, other-overflow-mode, repeat-counter-misread, repeat-tail-misread,
        row-counter-misread, second-pass-misread, second-repeat-tail-misread, sign-lost, sign-set, small-results-lose-digits,
        spare-block-misread, spare-row-misread, subnormals-flushed, tail-misread, third-axis-misread,
        third-load-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/selfRef,
        work-redone, zero-mishandled]
    aclnnIsClose:
      excused: [through-FLOAT/INT32]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        no-saturation, small-results-lose-digits]
      unobservable: [negative-zero-lost, other-overflow-mode, subnormals-flushed, through-DOUBLE/INT64,
        through-FLOAT/INT64]
    aclnnKvRmsNormRopeCache:
      allowed: [negative-zero-lost]
      excused: [dropped/aligned, tightened/cache-shapes/1]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        inf-as-finite, inf-as-nan, input-changed/cKvOffsetOptional, input-changed/kRopeOffsetOptional,
        integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        offset-ignored/cKvOffsetOptional, offset-ignored/cKvScaleOptional, offset-ignored/kRopeOffsetOptional,
        offset-ignored/kRopeScaleOptional, overlooked/cKvOffsetOptional, overlooked/cKvScaleOptional,
        overlooked/cacheModeOptional, overlooked/kRopeOffsetOptional, overlooked/kRopeScaleOptional, rank-0-refused,
        repeat-tail-dropped, row-padding, second-repeat-tail-dropped, slice-refused/cKvOffsetOptional,
        slice-refused/cKvScaleOptional, slice-refused/kRopeOffsetOptional, slice-refused/kRopeScaleOptional,
        small-results-lose-digits, stride-0-skipped/cKvOffsetOptional, stride-0-skipped/cKvScaleOptional,
        stride-0-skipped/index, stride-0-skipped/kRopeOffsetOptional, stride-0-skipped/kRopeScaleOptional,
        strides-ignored/cKvOffsetOptional, strides-ignored/cKvScaleOptional, strides-ignored/kRopeOffsetOptional,
        strides-ignored/kRopeScaleOptional, tail-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/index-range/1, tightened/nd-format/no-ND-cKvOffsetOptional, tightened/nd-format/no-ND-kRopeOffsetOptional,
        transpose-ignored/cKvOffsetOptional, transpose-ignored/cKvScaleOptional, transpose-ignored/gamma,
        transpose-ignored/index, transpose-ignored/kRopeOffsetOptional, transpose-ignored/kRopeScaleOptional]
      unobservable: [idle-core-misread, other-overflow-mode, overlooked/isOutputKv, repeat-tail-misread,
        second-repeat-tail-misread, spare-row-misread, tail-misread, work-redone]
    aclnnLayerNorm:
      allowed: [negative-zero-lost]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-biasOptional, tightened/max-rank/no-rank-0-input,
        tightened/max-rank/no-rank-0-meanOutOptional, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-rstdOutOptional,
        tightened/max-rank/no-rank-0-weightOptional, tightened/max-rank/no-rank-8-biasOptional, tightened/max-rank/no-rank-8-weightOptional]
    aclnnLayerNormBackward:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/ranks/no-rank-8-biasOptional,
        tightened/ranks/no-rank-8-gradBiasOut, tightened/ranks/no-rank-8-gradWeightOut, tightened/ranks/no-rank-8-weightOptional]
      unobservable: [first-nan-dropped, negative-inf-as-nan, negative-zero-lost, offset-ignored/biasOptional,
        overlooked/biasOptional, stride-0-skipped/biasOptional, strides-ignored/biasOptional, transpose-ignored/biasOptional]
    aclnnLeScalar:
      excused: [tightened/out-dtype/no-COMPLEX128-out, tightened/out-dtype/no-COMPLEX64-out, tightened/out-dtype/no-UINT32-out,
        tightened/out-dtype/no-UINT64-out]
      inapplicable: [empty-input-skipped]
      unobservable: [integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost,
        no-saturation, other-overflow-mode, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32]
    aclnnLeTensor:
      excused: [tightened/out-dtype/no-COMPLEX64-out]
      inapplicable: [empty-input-skipped]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, no-saturation,
        other-overflow-mode, small-results-lose-digits]
    aclnnLeakyRelu:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnLerps:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [low-precision/DOUBLE]
    aclnnLightningIndexer:
      inapplicable: [first-nan-dropped, gaps-overwritten/sparseIndicesOut, gaps-overwritten/sparseValuesOut,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, no-saturation, other-overflow-mode, overlooked/blockTableOptional, overlooked/layoutKeyOptional,
        overlooked/layoutQueryOptional, overlooked/nextTokens, overlooked/preTokens, overlooked/sparseCount,
        overlooked/sparseMode, rank-0-refused, repeat-tail-misread, second-pass-dropped, second-repeat-tail-dropped,
        second-repeat-tail-misread, small-results-lose-digits, stride-0-skipped/actualSeqLengthsKeyOptional,
        stride-0-skipped/actualSeqLengthsQueryOptional, stride-0-skipped/blockTableOptional, stride-0-skipped/key,
        stride-0-skipped/query, stride-0-skipped/weights, strides-ignored/actualSeqLengthsKeyOptional,
        strides-ignored/actualSeqLengthsQueryOptional, strides-ignored/blockTableOptional, strides-ignored/key,
        strides-ignored/query, strides-ignored/sparseIndicesOut, strides-ignored/sparseValuesOut, strides-ignored/weights,
        third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/block-table/1,
        tightened/not-empty/1, tightened/not-empty/2, transpose-ignored/actualSeqLengthsKeyOptional, transpose-ignored/actualSeqLengthsQueryOptional,
        transpose-ignored/blockTableOptional, transpose-ignored/key, transpose-ignored/query, transpose-ignored/sparseIndicesOut,
        transpose-ignored/sparseValuesOut, transpose-ignored/weights]
      unobservable: [negative-zero-lost, tail-misread]
    aclnnLinalgVectorNorm:
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/axes-range/2, whole-block-dropped]
      unobservable: [negative-zero-lost, overlooked/keepDims, rare-last-bit, sign-lost, sign-set, state-carried,
        transpose-ignored/out]
    aclnnLinspace:
      inapplicable: [dropped/steps-range, empty-input-skipped, empty-refused, empty-workspace-overrun,
        first-nan-dropped, gaps-overwritten/out, idle-core-misread, inf-as-finite, inf-as-nan, inputs-narrowed,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, overlooked/steps,
        rank-0-refused, repeat-counter-misread, repeat-tail-misread, row-counter-misread, row-padding,
        second-pass-misread, second-repeat-tail-misread, sign-lost, sign-set, spare-block-misread, spare-row-misread,
        strides-ignored/out, subnormals-flushed, tail-misread, third-axis-dropped, third-axis-misread,
        third-load-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/steps-range/1,
        transpose-ignored/out, zero-mishandled]
    aclnnLog:
      allowed: [negative-inf-as-nan]
      excused: [dropped/nd-format]
      inapplicable: [dropped/out-dtype, empty-input-skipped, gaps-overwritten/out, no-saturation, rank-0-refused,
        strides-ignored/out, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-self, transpose-ignored/out]
      unobservable: [negative-zero-lost, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnLogAddExp:
      allowed: [small-results-lose-digits]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation]
      unobservable: [inputs-narrowed, negative-zero-lost, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnLogSoftmax:
      allowed: [inf-as-nan, small-results-lose-digits, subnormals-flushed]
      excused: [inputs-narrowed]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-self]
      unobservable: [negative-zero-lost]
    aclnnLogSoftmaxBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, last-nan-dropped, no-saturation,
        rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-gradOutput,
        tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-output]
      unobservable: [low-precision/COMPLEX128, low-precision/DOUBLE]
    aclnnLogicalAnd:
      inapplicable: [empty-input-skipped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, sign-lost, sign-set, small-results-lose-digits, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnLogicalNot:
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost,
        sign-set, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnLogicalOr:
      inapplicable: [empty-input-skipped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, sign-lost, sign-set, small-results-lose-digits, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnLtScalar:
      excused: [tightened/out-dtype/no-COMPLEX128-out, tightened/out-dtype/no-COMPLEX64-out]
      inapplicable: [empty-input-skipped]
      unobservable: [inf-as-nan, inputs-narrowed, integer-limits, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits]
    aclnnLtTensor:
      excused: [tightened/out-dtype/no-COMPLEX128-out, tightened/out-dtype/no-COMPLEX64-out]
      inapplicable: [empty-input-skipped, stride-0-skipped/other, strides-ignored/other, transpose-ignored/other]
      unobservable: [low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, no-saturation,
        other-overflow-mode, small-results-lose-digits]
    aclnnMatmul:
      allowed: [overlooked/cubeMathType]
      inapplicable: [dropped/promotable, first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
      unobservable: [negative-zero-lost, rare-last-bit, state-carried]
    aclnnMatmulWeightNz:
      inapplicable: [first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan, inputs-narrowed,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, offset-ignored/mat2, other-overflow-mode,
        rank-0-refused, slice-refused/mat2, stride-0-skipped/mat2, strides-ignored/out, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/dtypes/no-FLOAT-mat2,
        transpose-ignored/mat2, transpose-ignored/out]
      unobservable: [negative-zero-lost, overlooked/cubeMathType, rare-last-bit, repeat-tail-misread,
        second-repeat-tail-misread, state-carried]
    aclnnMax:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        idle-core-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, repeat-counter-dropped,
        repeat-tail-dropped, row-counter-dropped, row-padding, second-pass-dropped, second-repeat-tail-dropped,
        spare-block-dropped, spare-row-dropped, strides-ignored/out, tail-dropped, third-axis-dropped,
        third-load-dropped, transpose-ignored/out, whole-block-dropped]
      unobservable: [inputs-narrowed, negative-zero-lost, no-saturation, transpose-ignored/self]
    aclnnMaxDim:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/keepdim, rank-0-refused, third-load-dropped, through-FLOAT/INT32]
      unobservable: [index-counter, indices-unsorted, tie-named-twice]
    aclnnMaxPool:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, integer-limits,
        integer-zero, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, overlooked/autoPad, rank-0-refused, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
      unobservable: [overlooked/ceilMode]
    aclnnMaxPool2dWithIndices:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inputs-narrowed,
        integer-limits, integer-zero, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/above-the-padding/2, tightened/dilation/1]
      unobservable: [overlooked/ceilMode]
    aclnnMaxPool2dWithIndicesBackward:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inputs-narrowed,
        integer-limits, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan, no-saturation,
        rank-0-refused, stride-0-skipped/indices, subnormals-flushed, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/above-the-padding/1, tightened/above-the-padding/2, tightened/above-the-padding/3,
        tightened/above-the-padding/4, tightened/dilation/1, tightened/padding-size/2]
      unobservable: [idle-core-misread, inf-as-finite, negative-zero-lost, other-overflow-mode, overlooked/ceilMode,
        spare-row-misread, stride-0-skipped/self, third-axis-misread, transpose-ignored/self]
    aclnnMaxPool2dWithMask:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/some-window, empty-input-skipped, empty-refused, empty-workspace-overrun,
        first-nan-dropped, gaps-overwritten/indices, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        offset-ignored/indices, rank-0-refused, strides-ignored/indices, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/above-the-padding/2, tightened/some-window/1, transpose-ignored/indices]
      unobservable: [overlooked/ceilMode]
    aclnnMaxPool2dWithMaskBackward:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inputs-narrowed,
        last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, offset-ignored/indices, rank-0-refused, stride-0-skipped/indices,
        strides-ignored/indices, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/above-the-padding/2,
        tightened/above-the-padding/3, tightened/above-the-padding/4, tightened/padding-size/2, transpose-ignored/indices]
      unobservable: [idle-core-misread, inf-as-finite, negative-zero-lost, other-overflow-mode, overlooked/ceilMode,
        repeat-tail-misread, second-repeat-tail-misread, spare-row-misread, stride-0-skipped/self, tail-misread,
        third-axis-misread, transpose-ignored/self]
    aclnnMaximum:
      allowed: [first-nan-dropped, inputs-narrowed, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
    aclnnMean:
      excused: [dropped/nd-format]
      inapplicable: [no-saturation, repeat-counter-dropped, third-load-dropped]
      unobservable: [negative-zero-lost, overlooked/keepDim]
    aclnnMinimum:
      allowed: [first-nan-dropped, inputs-narrowed, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation]
    aclnnMlaPrologV2WeightNz:
      excused: [null-read/tokenX]
      inapplicable: [block-overrun, dropped/factor-dtypes, dropped/operand-dtypes, dropped/output-dtypes,
        dropped/rope-cache-dtype, dropped/scale-dtypes, first-nan-dropped, gaps-overwritten/dequantScaleQNopeOutOptional,
        gaps-overwritten/krCacheRef, gaps-overwritten/kvCacheRef, gaps-overwritten/queryOut, gaps-overwritten/queryRopeOut,
        idle-core-dropped, idle-core-misread, inf-as-finite, inf-as-nan, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, offset-ignored/weightDkvKr, offset-ignored/weightDq,
        offset-ignored/weightUqQr, other-overflow-mode, overlooked/cacheIndex, overlooked/cacheModeOptional,
        overlooked/dequantScaleWDkvKrOptional, overlooked/dequantScaleWDqOptional, overlooked/dequantScaleWUqQrOptional,
        overlooked/dequantScaleXOptional, overlooked/quantScaleCkrOptional, overlooked/quantScaleCkvOptional,
        overlooked/rmsnormEpsilonCkv, overlooked/rmsnormEpsilonCq, overlooked/smoothScalesCqOptional,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, row-padding, second-repeat-tail-dropped,
        second-repeat-tail-misread, sign-lost, sign-set, slice-refused/weightDkvKr, slice-refused/weightDq,
        slice-refused/weightUqQr, small-results-lose-digits, stride-0-skipped/cacheIndex, stride-0-skipped/dequantScaleWDkvKrOptional,
        stride-0-skipped/dequantScaleWDqOptional, stride-0-skipped/dequantScaleWUqQrOptional, stride-0-skipped/dequantScaleXOptional,
        stride-0-skipped/quantScaleCkrOptional, stride-0-skipped/quantScaleCkvOptional, stride-0-skipped/rmsnormGammaCkv,
        stride-0-skipped/rmsnormGammaCq, stride-0-skipped/ropeCos, stride-0-skipped/ropeSin, stride-0-skipped/smoothScalesCqOptional,
        stride-0-skipped/tokenX, stride-0-skipped/weightDkvKr, stride-0-skipped/weightDq, stride-0-skipped/weightUk,
        stride-0-skipped/weightUqQr, strides-ignored/cacheIndex, strides-ignored/dequantScaleQNopeOutOptional,
        strides-ignored/dequantScaleWDkvKrOptional, strides-ignored/dequantScaleWDqOptional, strides-ignored/dequantScaleWUqQrOptional,
        strides-ignored/dequantScaleXOptional, strides-ignored/krCacheRef, strides-ignored/kvCacheRef,
        strides-ignored/quantScaleCkrOptional, strides-ignored/quantScaleCkvOptional, strides-ignored/queryOut,
        strides-ignored/queryRopeOut, strides-ignored/rmsnormGammaCkv, strides-ignored/rmsnormGammaCq,
        strides-ignored/ropeCos, strides-ignored/ropeSin, strides-ignored/smoothScalesCqOptional, strides-ignored/tokenX,
        strides-ignored/weightDkvKr, strides-ignored/weightDq, strides-ignored/weightUk, strides-ignored/weightUqQr,
        subnormals-flushed, tail-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/dtype-table/no-row-4, tightened/dtype-table/no-row-7, tightened/places/1, tightened/sizes/10,
        tightened/sizes/11, tightened/sizes/5, tightened/sizes/6, tightened/sizes/7, tightened/sizes/8,
        tightened/sizes/9, transpose-ignored/cacheIndex, transpose-ignored/dequantScaleQNopeOutOptional,
        transpose-ignored/dequantScaleWDkvKrOptional, transpose-ignored/dequantScaleWDqOptional, transpose-ignored/dequantScaleWUqQrOptional,
        transpose-ignored/dequantScaleXOptional, transpose-ignored/krCacheRef, transpose-ignored/kvCacheRef,
        transpose-ignored/quantScaleCkrOptional, transpose-ignored/quantScaleCkvOptional, transpose-ignored/queryOut,
        transpose-ignored/queryRopeOut, transpose-ignored/rmsnormGammaCkv, transpose-ignored/rmsnormGammaCq,
        transpose-ignored/ropeCos, transpose-ignored/ropeSin, transpose-ignored/smoothScalesCqOptional,
        transpose-ignored/tokenX, transpose-ignored/weightDkvKr, transpose-ignored/weightDq, transpose-ignored/weightUk,
        transpose-ignored/weightUqQr, zero-mishandled]
      unobservable: [rare-last-bit, rare-race, spare-row-misread, tail-misread, third-axis-misread, work-redone]
    aclnnMlaPrologV3WeightNz:
      inapplicable: [block-overrun, dropped/factor-dtypes, dropped/rope-cache-dtype, dropped/scale-dtypes,
        first-nan-dropped, gaps-overwritten/dequantScaleQNopeOutOptional, gaps-overwritten/dequantScaleQNormOutOptional,
        gaps-overwritten/krCacheRef, gaps-overwritten/kvCacheRef, gaps-overwritten/queryNormOutOptional,
        gaps-overwritten/queryOut, gaps-overwritten/queryRopeOut, idle-core-dropped, idle-core-misread,
        inf-as-finite, inf-as-nan, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        offset-ignored/weightDkvKr, offset-ignored/weightDq, offset-ignored/weightUqQr, other-overflow-mode,
        overlooked/actualSeqLenOptional, overlooked/cacheIndexOptional, overlooked/cacheModeOptional,
        overlooked/ckvkrRepoMode, overlooked/dequantScaleWDkvKrOptional, overlooked/dequantScaleWDqOptional,
        overlooked/dequantScaleWUqQrOptional, overlooked/dequantScaleXOptional, overlooked/kNopeClipAlphaOptional,
        overlooked/kcScale, overlooked/kvCacheQuantMode, overlooked/qcQrScale, overlooked/quantScaleCkrOptional,
        overlooked/quantScaleCkvOptional, overlooked/quantScaleRepoMode, overlooked/queryQuantMode, overlooked/rmsnormEpsilonCkv,
        overlooked/rmsnormEpsilonCq, overlooked/smoothScalesCqOptional, overlooked/tileSize, overlooked/weightQuantMode,
        rank-0-refused, rare-race, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped,
        second-repeat-tail-misread, sign-lost, sign-set, slice-refused/weightDkvKr, slice-refused/weightDq,
        slice-refused/weightUqQr, small-results-lose-digits, stride-0-skipped/actualSeqLenOptional, stride-0-skipped/cacheIndexOptional,
        stride-0-skipped/dequantScaleWDkvKrOptional, stride-0-skipped/dequantScaleWDqOptional, stride-0-skipped/dequantScaleWUqQrOptional,
        stride-0-skipped/dequantScaleXOptional, stride-0-skipped/kNopeClipAlphaOptional, stride-0-skipped/quantScaleCkrOptional,
        stride-0-skipped/quantScaleCkvOptional, stride-0-skipped/rmsnormGammaCkv, stride-0-skipped/rmsnormGammaCq,
        stride-0-skipped/ropeCos, stride-0-skipped/ropeSin, stride-0-skipped/smoothScalesCqOptional, stride-0-skipped/tokenX,
        stride-0-skipped/weightDkvKr, stride-0-skipped/weightDq, stride-0-skipped/weightUk, stride-0-skipped/weightUqQr,
        strides-ignored/actualSeqLenOptional, strides-ignored/cacheIndexOptional, strides-ignored/dequantScaleQNopeOutOptional,
        strides-ignored/dequantScaleQNormOutOptional, strides-ignored/dequantScaleWDkvKrOptional, strides-ignored/dequantScaleWDqOptional,
        strides-ignored/dequantScaleWUqQrOptional, strides-ignored/dequantScaleXOptional, strides-ignored/kNopeClipAlphaOptional,
        strides-ignored/krCacheRef, strides-ignored/kvCacheRef, strides-ignored/quantScaleCkrOptional,
        strides-ignored/quantScaleCkvOptional, strides-ignored/queryNormOutOptional, strides-ignored/queryOut,
        strides-ignored/queryRopeOut, strides-ignored/rmsnormGammaCkv, strides-ignored/rmsnormGammaCq,
        strides-ignored/ropeCos, strides-ignored/ropeSin, strides-ignored/smoothScalesCqOptional, strides-ignored/tokenX,
        strides-ignored/weightDkvKr, strides-ignored/weightDq, strides-ignored/weightUk, strides-ignored/weightUqQr,
        subnormals-flushed, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/lengths/1,
        tightened/lengths/2, tightened/sizes/10, tightened/sizes/11, tightened/sizes/5, tightened/sizes/6,
        tightened/sizes/7, tightened/sizes/8, tightened/sizes/9, tightened/storage-modes/2, transpose-ignored/actualSeqLenOptional,
        transpose-ignored/cacheIndexOptional, transpose-ignored/dequantScaleQNopeOutOptional, transpose-ignored/dequantScaleQNormOutOptional,
        transpose-ignored/dequantScaleWDkvKrOptional, transpose-ignored/dequantScaleWDqOptional, transpose-ignored/dequantScaleWUqQrOptional,
        transpose-ignored/dequantScaleXOptional, transpose-ignored/kNopeClipAlphaOptional, transpose-ignored/krCacheRef,
        transpose-ignored/kvCacheRef, transpose-ignored/quantScaleCkrOptional, transpose-ignored/quantScaleCkvOptional,
        transpose-ignored/queryNormOutOptional, transpose-ignored/queryOut, transpose-ignored/queryRopeOut,
        transpose-ignored/rmsnormGammaCkv, transpose-ignored/rmsnormGammaCq, transpose-ignored/ropeCos,
        transpose-ignored/ropeSin, transpose-ignored/smoothScalesCqOptional, transpose-ignored/tokenX,
        transpose-ignored/weightDkvKr, transpose-ignored/weightDq, transpose-ignored/weightUk, transpose-ignored/weightUqQr,
        zero-mishandled]
      unobservable: [spare-row-misread, tail-misread, third-axis-misread, work-redone]
    aclnnMm:
      allowed: [overlooked/cubeMathType]
      excused: [dropped/nd-format]
      inapplicable: [dropped/promotable, first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan,
        inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        other-overflow-mode, rank-0-refused, strides-ignored/out, third-axis-dropped, third-axis-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out]
      unobservable: [negative-zero-lost, rare-last-bit, state-carried]
    aclnnMoeComputeExpertTokens:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, negative-zero-lost,
        no-saturation, other-overflow-mode, overlooked/numExperts, rank-0-refused, row-padding, second-pass-dropped,
        sign-lost, sign-set, small-results-lose-digits, strides-ignored/out, subnormals-flushed, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/length/2,
        transpose-ignored/out, transpose-ignored/sortedExperts, zero-mishandled]
    aclnnMoeFinalizeRouting:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        inputs-narrowed, integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, rank-0-refused, strides-ignored/out, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/expandedRowIdx, transpose-ignored/out]
      unobservable: [idle-core-misread, negative-zero-lost, spare-row-misread]
    aclnnMoeFinalizeRoutingV2:
      excused: [dropped/nd-format, dropped/not-null, dropped/scale-dtype, null-read/expandedRowIdx, null-read/expandedX,
        null-read/out, wrong-status/not-null]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        overlooked/dropPadMode, rank-0-refused, strides-ignored/out, third-axis-dropped, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/dropped-bias/2, transpose-ignored/expandedRowIdx,
        transpose-ignored/out]
      unobservable: [idle-core-misread, negative-zero-lost, overlooked/expertIdxOptional, spare-row-misread]
    aclnnMoeGatingTopK:
      allowed: [first-nan-dropped, inf-as-finite, last-nan-dropped, nan-dropped, other-overflow-mode]
      inapplicable: [dropped/most-experts, empty-input-skipped, empty-refused, empty-workspace-overrun,
        gaps-overwritten/expertIdxOut, gaps-overwritten/outOut, gaps-overwritten/yOut, integer-limits,
        integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        overlooked/groupCount, overlooked/groupSelectMode, overlooked/k, overlooked/kGroup, overlooked/normType,
        overlooked/renorm, rank-0-refused, strides-ignored/expertIdxOut, strides-ignored/outOut, strides-ignored/yOut,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/biasOptional, transpose-ignored/expertIdxOut, transpose-ignored/outOut, transpose-ignored/yOut]
      unobservable: [inf-as-nan, inputs-narrowed, negative-zero-lost, overlooked/outFlag, rare-last-bit,
        rare-race, stride-0-skipped/biasOptional]
    aclnnMoeGatingTopKSoftmax:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, last-nan-dropped, nan-dropped, other-overflow-mode,
        subnormals-flushed]
      inapplicable: [empty-input-skipped, gaps-overwritten/expertIdxOut, gaps-overwritten/rowIdxOut, gaps-overwritten/yOut,
        inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/k, rank-0-refused, strides-ignored/expertIdxOut,
        strides-ignored/rowIdxOut, strides-ignored/yOut, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/expertIdxOut, transpose-ignored/finishedOptional, transpose-ignored/rowIdxOut,
        transpose-ignored/yOut]
      unobservable: [negative-zero-lost]
    aclnnMoeGatingTopKSoftmaxV2:
      allowed: [first-nan-dropped, inf-as-nan, last-nan-dropped, nan-dropped, other-overflow-mode]
      excused: [tightened/k-range/1]
      inapplicable: [gaps-overwritten/expertIdxOut, gaps-overwritten/softmaxResultOutOptional, gaps-overwritten/yOut,
        inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/k, overlooked/renorm, rank-0-refused, strides-ignored/expertIdxOut,
        strides-ignored/softmaxResultOutOptional, strides-ignored/yOut, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/expertIdxOut, transpose-ignored/finishedOptional, transpose-ignored/softmaxResultOutOptional,
        transpose-ignored/yOut]
      unobservable: [negative-zero-lost, overlooked/outputSoftmaxResultFlag]
    aclnnMoeInitRouting:
      inapplicable: [dropped/active-num, gaps-overwritten/expandedExpertIdxOut, gaps-overwritten/expandedRowIdxOut,
        gaps-overwritten/expandedXOut, idle-core-dropped, inputs-narrowed, integer-limits, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/activeNum, rank-0-refused,
        spare-row-dropped, stride-0-skipped/rowIdx, strides-ignored/expandedExpertIdxOut, strides-ignored/expandedRowIdxOut,
        strides-ignored/expandedXOut, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT64,
        transpose-ignored/expandedExpertIdxOut, transpose-ignored/expandedRowIdxOut, transpose-ignored/expandedXOut]
      unobservable: [other-overflow-mode, through-FLOAT/INT32]
    aclnnMoeInitRoutingV2:
      excused: [dropped/nd-format]
      inapplicable: [gaps-overwritten/expandedRowIdxOut, gaps-overwritten/expandedXOut, gaps-overwritten/expertTokensBeforeCapacityOutOptional,
        gaps-overwritten/expertTokensCountOrCumsumOutOptional, idle-core-dropped, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/activeNumOptional, overlooked/dropPadModeOptional,
        overlooked/expertCapacityOptional, overlooked/expertNumOptional, overlooked/expertTokensCountOrCumsumFlagOptional,
        rank-0-refused, strides-ignored/expandedRowIdxOut, strides-ignored/expandedXOut, strides-ignored/expertTokensBeforeCapacityOutOptional,
        strides-ignored/expertTokensCountOrCumsumOutOptional, third-axis-misread, through-DOUBLE/INT64,
        through-FLOAT/INT64, transpose-ignored/expandedRowIdxOut, transpose-ignored/expandedXOut, transpose-ignored/expertTokensBeforeCapacityOutOptional,
        transpose-ignored/expertTokensCountOrCumsumOutOptional]
      unobservable: [integer-limits, other-overflow-mode, through-FLOAT/INT32]
    aclnnMoeInitRoutingV3:
      excused: [dropped/active-num, dropped/count-kind, dropped/experts, dropped/index-dtype, dropped/index-kind,
        dropped/mode, dropped/out-shapes, dropped/output-dtypes, dropped/padding, dropped/quant-mode,
        dropped/range, dropped/scale-dtype, dropped/scale-shape, dropped/self-dtype, dropped/shapes, dropped/static-inputs]
      inapplicable: [first-nan-dropped, gaps-overwritten/expandedRowIdxOut, gaps-overwritten/expandedScaleOut,
        gaps-overwritten/expandedXOut, gaps-overwritten/expertTokensCountOrCumsumOut, idle-core-dropped,
        inf-as-finite, inf-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, overlooked/activeExpertRangeOptional,
        overlooked/activeNum, overlooked/dropPadMode, overlooked/expertNum, overlooked/expertTokensNumType,
        overlooked/offsetOptional, overlooked/quantMode, overlooked/rowIdxType, rank-0-refused, spare-row-dropped,
        stride-0-skipped/expertIdx, stride-0-skipped/offsetOptional, stride-0-skipped/scaleOptional, stride-0-skipped/x,
        strides-ignored/expandedRowIdxOut, strides-ignored/expandedScaleOut, strides-ignored/expandedXOut,
        strides-ignored/expertIdx, strides-ignored/expertTokensCountOrCumsumOut, strides-ignored/offsetOptional,
        strides-ignored/scaleOptional, strides-ignored/x, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/experts/1, tightened/out-shapes/2, tightened/range/2, transpose-ignored/expandedRowIdxOut,
        transpose-ignored/expandedScaleOut, transpose-ignored/expandedXOut, transpose-ignored/expertIdx,
        transpose-ignored/expertTokensCountOrCumsumOut, transpose-ignored/offsetOptional, transpose-ignored/scaleOptional,
        transpose-ignored/x]
      unobservable: [other-overflow-mode, overlooked/expertCapacity]
    aclnnMoeTokenPermute:
      inapplicable: [gaps-overwritten/permuteTokensOut, gaps-overwritten/sortedIndicesOut, inputs-narrowed,
        integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        overlooked/paddedMode, rank-0-refused, strides-ignored/permuteTokensOut, strides-ignored/sortedIndicesOut,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/index-range/1, transpose-ignored/permuteTokensOut, transpose-ignored/sortedIndicesOut]
      unobservable: [other-overflow-mode, overlooked/numOutTokens]
    aclnnMoeTokenUnpermute:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/out,
        integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation,
        overlooked/paddedMode, overlooked/restoreShapeOptional, rank-0-refused, stride-0-skipped/sortedIndices,
        strides-ignored/out, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/sortedIndices]
      unobservable: [negative-zero-lost]
    aclnnMseLoss:
      inapplicable: [integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/reduction, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-self, tightened/max-rank/no-rank-0-target]
      unobservable: [negative-zero-lost]
    aclnnMseLossBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/reduction, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-self, tightened/max-rank/no-rank-0-target]
    aclnnMul:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnMuls:
      allowed: [negative-zero-lost, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      excused: [dropped/max-rank]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
    aclnnMv:
      allowed: [overlooked/cubeMathType]
      excused: [dropped/fp16-not-for-bf16, dropped/hf32-needs-float]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        nan-dropped, negative-inf-as-nan, no-saturation, other-overflow-mode, rank-0-refused, repeat-counter-dropped,
        row-padding, third-axis-dropped, third-axis-misread, third-load-dropped, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/out, transpose-ignored/vec, whole-block-dropped]
      unobservable: [negative-zero-lost, rare-last-bit, state-carried]
    aclnnNLLLoss:
      allowed: [negative-zero-lost]
      inapplicable: [gaps-overwritten/out, gaps-overwritten/totalWeightOut, integer-limits, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/reduction, row-padding,
        strides-ignored/out, strides-ignored/totalWeightOut, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/target-range/2, tightened/target-range/3,
        transpose-ignored/out, transpose-ignored/target, transpose-ignored/totalWeightOut, transpose-ignored/weight]
    aclnnNLLLossBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/reduction, stride-0-skipped/totalWeight, strides-ignored/totalWeight,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/target-range/2, tightened/target-range/3, transpose-ignored/gradOutput, transpose-ignored/target,
        transpose-ignored/totalWeight, transpose-ignored/weight]
      unobservable: [idle-core-misread, last-nan-dropped, offset-ignored/self, spare-row-misread, stride-0-skipped/self,
        strides-ignored/self, transpose-ignored/self]
    aclnnNeScalar:
      inapplicable: [dropped/input-dtypes, dropped/promotable, empty-input-skipped]
      unobservable: [inputs-narrowed, integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-inf-as-nan,
        negative-zero-lost, no-saturation, other-overflow-mode, small-results-lose-digits]
    aclnnNeTensor:
      excused: [tightened/input-dtypes/no-UINT64-other, tightened/input-dtypes/no-UINT64-self, tightened/out-dtype/no-UINT16-out,
        tightened/out-dtype/no-UINT32-out]
      inapplicable: [empty-input-skipped]
      unobservable: [integer-limits, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost,
        no-saturation, other-overflow-mode, small-results-lose-digits]
    aclnnNeg:
      allowed: [negative-zero-lost]
      excused: [dropped/out-dtype]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [inputs-narrowed]
    aclnnNonzero:
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        no-saturation, small-results-lose-digits, strides-ignored/out, third-axis-dropped, tightened/max-rank/no-rank-0-out,
        tightened/max-rank/no-rank-8-out, tightened/output-size/1, transpose-ignored/out]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, other-overflow-mode, sign-lost, sign-set,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnNonzeroV2:
      excused: [strides-ignored/out, transpose-ignored/out]
      inapplicable: [empty-input-skipped, idle-core-dropped, inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        no-saturation, row-counter-dropped, small-results-lose-digits, spare-row-dropped, third-axis-dropped]
      unobservable: [first-nan-dropped, inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped,
        nan-dropped, negative-inf-as-nan, negative-zero-lost, other-overflow-mode, shape-counter, sign-lost,
        sign-set, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnNorm:
      allowed: [third-load-misread]
      excused: [dropped/nd-format]
      inapplicable: [integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, negative-inf-as-nan, no-saturation, repeat-counter-dropped, third-load-dropped,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [inf-as-finite, inf-as-nan, negative-zero-lost, overlooked/keepdim, rare-last-bit,
        sign-lost, sign-set, state-carried]
    aclnnPermute:
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [other-overflow-mode]
    aclnnPowScalarTensor:
      inapplicable: [dropped/promotable, empty-input-skipped, integer-limits, no-saturation, through-DOUBLE/INT64,
        tightened/exponent-range/1]
      unobservable: [inf-as-finite, negative-zero-lost, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnPowTensorScalar:
      allowed: [negative-zero-lost, through-FLOAT/INT32]
      excused: [dropped/exponent-fits, dropped/exponent-sign, inputs-narrowed, integer-limits]
      inapplicable: [empty-input-skipped, gaps-overwritten/out, no-saturation, strides-ignored/out, tightened/exponent-fits/2,
        tightened/exponent-steps/1, tightened/input-dtypes/no-BOOL-self, tightened/out-dtype/no-BOOL-out,
        transpose-ignored/out]
      unobservable: [through-DOUBLE/INT64]
    aclnnPowTensorTensor:
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation, tightened/exponent-range/1,
        tightened/out-dtype/no-BOOL-out]
    aclnnPromptFlashAttentionV3:
      allowed: [first-nan-dropped, inf-as-finite, inf-as-nan, nan-dropped, other-overflow-mode, overlooked/actualSeqLengths]
      excused: [dropped/nd-format]
      inapplicable: [block-overrun, gaps-overwritten/attentionOut, input-changed/deqScale1, input-changed/deqScale2,
        input-changed/quantOffset2, input-changed/quantScale1, input-changed/quantScale2, inputs-narrowed,
        integer-limits, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, no-saturation, offset-ignored/deqScale1, offset-ignored/deqScale2, offset-ignored/quantOffset2,
        offset-ignored/quantScale1, offset-ignored/quantScale2, overlooked/deqScale1, overlooked/deqScale2,
        overlooked/innerPrecise, overlooked/inputLayout, overlooked/numHeads, overlooked/numKeyValueHeads,
        overlooked/quantOffset2, overlooked/quantScale1, overlooked/quantScale2, overlooked/sparseMode,
        rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/deqScale1, slice-refused/deqScale2,
        slice-refused/quantOffset2, slice-refused/quantScale1, slice-refused/quantScale2, small-results-lose-digits,
        stride-0-skipped/attenMask, stride-0-skipped/deqScale1, stride-0-skipped/deqScale2, stride-0-skipped/key,
        stride-0-skipped/pseShift, stride-0-skipped/quantOffset2, stride-0-skipped/quantScale1, stride-0-skipped/quantScale2,
        stride-0-skipped/query, stride-0-skipped/value, strides-ignored/attenMask, strides-ignored/attentionOut,
        strides-ignored/deqScale1, strides-ignored/deqScale2, strides-ignored/key, strides-ignored/pseShift,
        strides-ignored/quantOffset2, strides-ignored/quantScale1, strides-ignored/quantScale2, strides-ignored/query,
        strides-ignored/value, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/cache-dtype/no-INT8-key,
        tightened/cache-dtype/no-INT8-value, tightened/key-lengths/1, tightened/limits/4, tightened/limits/5,
        tightened/out-dtype/no-INT8-attentionOut, tightened/packed/1, tightened/packed/4, tightened/packed/5,
        tightened/packed/6, tightened/packed/7, tightened/query-dtype/no-INT8-query, tightened/query-lengths/1,
        tightened/query-lengths/2, tightened/query-lengths/4, transpose-ignored/attenMask, transpose-ignored/attentionOut,
        transpose-ignored/deqScale1, transpose-ignored/deqScale2, transpose-ignored/key, transpose-ignored/pseShift,
        transpose-ignored/quantOffset2, transpose-ignored/quantScale1, transpose-ignored/quantScale2,
        transpose-ignored/query, transpose-ignored/value]
      unobservable: [last-nan-dropped, negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread]
    aclnnQuantMatmulV3:
      excused: [dropped/int4-format, dropped/x2-format]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        negative-zero-lost, other-overflow-mode, rank-0-refused, small-results-lose-digits, stride-0-skipped/bias,
        stride-0-skipped/offset, stride-0-skipped/scale, stride-0-skipped/x1, stride-0-skipped/x2, strides-ignored/bias,
        strides-ignored/offset, strides-ignored/scale, strides-ignored/x1, strides-ignored/x2, subnormals-flushed,
        through-DOUBLE/INT64, transpose-ignored/bias, transpose-ignored/offset, transpose-ignored/scale]
    aclnnQuantMatmulV4:
      excused: [dropped/int4-format, dropped/x2-format]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        other-overflow-mode, rank-0-refused, small-results-lose-digits, stride-0-skipped/bias, stride-0-skipped/offset,
        stride-0-skipped/pertokenScaleOptional, stride-0-skipped/scale, stride-0-skipped/x1, stride-0-skipped/x2,
        strides-ignored/bias, strides-ignored/offset, strides-ignored/pertokenScaleOptional, strides-ignored/scale,
        strides-ignored/x1, strides-ignored/x2, through-DOUBLE/INT64, transpose-ignored/bias, transpose-ignored/offset,
        transpose-ignored/pertokenScaleOptional, transpose-ignored/scale]
      unobservable: [negative-zero-lost, rare-last-bit]
    aclnnQuantMatmulV5:
      excused: [dropped/block-lengths, dropped/x2-format, null-read/x1, null-read/x2]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, input-changed/x1Offset, input-changed/yScale, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        mistyped-coefficient, nan-dropped, negative-inf-as-nan, offset-ignored/x1Offset, offset-ignored/yScale,
        other-overflow-mode, overlooked/groupSize, overlooked/x1Offset, overlooked/yOffset, overlooked/yScale,
        rank-0-refused, slice-refused/x1Offset, slice-refused/yScale, small-results-lose-digits, stride-0-skipped/bias,
        stride-0-skipped/x1, stride-0-skipped/x1Offset, stride-0-skipped/x2, stride-0-skipped/x2Offset,
        stride-0-skipped/yOffset, stride-0-skipped/yScale, strides-ignored/bias, strides-ignored/out,
        strides-ignored/x1, strides-ignored/x1Offset, strides-ignored/x2, strides-ignored/x2Offset, strides-ignored/yOffset,
        strides-ignored/yScale, third-load-dropped, through-DOUBLE/INT64, tightened/dtype-table/no-row-10,
        tightened/group-lengths/1, tightened/group-size/1, tightened/group-size/2, tightened/group-size/3,
        tightened/group-size/4, tightened/group-size/5, tightened/group-size/6, tightened/y-scale/1, tightened/y-scale/2,
        transpose-ignored/bias, transpose-ignored/out, transpose-ignored/x1Offset, transpose-ignored/x2Offset,
        transpose-ignored/yOffset, transpose-ignored/yScale]
      unobservable: [negative-zero-lost]
    aclnnQuantMatmulWeightNz:
      excused: [dropped/no-line, null-read/x1, tightened/dtype-table/no-null-x1Scale-in-row-7]
      inapplicable: [first-nan-dropped, gaps-overwritten/out, inf-as-finite, inf-as-nan, input-changed/x1Offset,
        input-changed/yScale, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        offset-ignored/x1Offset, offset-ignored/x2, offset-ignored/yScale, other-overflow-mode, overlooked/groupSize,
        rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/x1Offset, slice-refused/x2,
        slice-refused/yScale, small-results-lose-digits, stride-0-skipped/bias, stride-0-skipped/x1, stride-0-skipped/x1Offset,
        stride-0-skipped/x1Scale, stride-0-skipped/x2, stride-0-skipped/x2Offset, stride-0-skipped/x2Scale,
        stride-0-skipped/yOffset, stride-0-skipped/yScale, strides-ignored/bias, strides-ignored/out,
        strides-ignored/x1, strides-ignored/x1Offset, strides-ignored/x1Scale, strides-ignored/x2, strides-ignored/x2Offset,
        strides-ignored/x2Scale, strides-ignored/yOffset, strides-ignored/yScale, through-DOUBLE/INT64,
        tightened/a8w4-shapes/1, tightened/dtype-table/no-BF16-out-in-row-9, tightened/dtype-table/no-FLOAT-x2Offset-in-row-7,
        tightened/dtype-table/no-FLOAT-x2Offset-in-row-8, tightened/offset-shape/1, tightened/ranks/no-rank-6-x2,
        transpose-ignored/bias, transpose-ignored/out, transpose-ignored/x1Offset, transpose-ignored/x1Scale,
        transpose-ignored/x2, transpose-ignored/x2Offset, transpose-ignored/x2Scale, transpose-ignored/yOffset,
        transpose-ignored/yScale]
      unobservable: [negative-zero-lost, overlooked/x1Offset, overlooked/yOffset, overlooked/yScale, repeat-tail-misread,
        second-repeat-tail-misread]
    aclnnQuantize:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        rank-0-refused, small-results-lose-digits, third-load-dropped, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, transpose-ignored/scales, transpose-ignored/zeroPoints]
      unobservable: [negative-zero-lost, other-overflow-mode, subnormals-flushed]
    aclnnReciprocal:
      excused: [dropped/nd-format]
      inapplicable: [dropped/same-format, empty-input-skipped, no-saturation]
      unobservable: [through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnRecurrentGatedDeltaRule:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/stateRef,
        inf-as-finite, inf-as-nan, integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient,
        nan-dropped, negative-inf-as-nan, no-saturation, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        small-results-lose-digits, stride-0-skipped/actualSeqLengths, stride-0-skipped/numAcceptedTokens,
        stride-0-skipped/ssmStateIndices, strides-ignored/stateRef, subnormals-flushed, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/factor-ranges/7, transpose-ignored/actualSeqLengths,
        transpose-ignored/numAcceptedTokens, transpose-ignored/ssmStateIndices, transpose-ignored/stateRef]
      unobservable: [other-overflow-mode, repeat-tail-misread, second-repeat-tail-misread]
    aclnnReduceSum:
      inapplicable: [repeat-counter-dropped, third-load-dropped]
      unobservable: [inputs-narrowed, negative-zero-lost, no-saturation, overlooked/keepDims]
    aclnnReflectionPad1d:
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation, rank-0-refused]
      unobservable: [other-overflow-mode]
    aclnnRelu:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation]
      unobservable: [negative-zero-lost]
    aclnnRemainderScalarTensor:
      allowed: [inf-as-nan, negative-inf-as-nan]
      excused: [dropped/promotable, small-results-lose-digits]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation]
      unobservable: [negative-zero-lost]
    aclnnRemainderTensorScalar:
      allowed: [inf-as-nan, negative-inf-as-nan]
      excused: [dropped/same-format]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [negative-zero-lost, through-FLOAT/INT32]
    aclnnRemainderTensorTensor:
      allowed: [inf-as-nan, negative-inf-as-nan]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [negative-zero-lost]
    aclnnRenorm:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [other-overflow-mode]
    aclnnRepeat:
      excused: [dropped/nd-format, dropped/repeated-axes]
      inapplicable: [dropped/max-rank, empty-input-skipped, inputs-narrowed, no-saturation]
      unobservable: [other-overflow-mode]
    aclnnRepeatInterleaveIntWithDim:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/outputSize, overlooked/repeats, rank-0-refused]
      unobservable: [other-overflow-mode, overlooked/dim]
    aclnnRightShift:
      inapplicable: [empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, low-precision/FLOAT16, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, negative-zero-lost, no-saturation, other-overflow-mode, sign-lost, sign-set,
        small-results-lose-digits, subnormals-flushed, zero-mishandled]
    aclnnRmsNorm:
      allowed: [inputs-narrowed, negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan, no-saturation, rank-0-refused,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/ranks/no-rank-8-gamma]
    aclnnRmsNormGrad:
      allowed: [negative-zero-lost]
      inapplicable: [first-nan-dropped, integer-limits, integer-zero, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, negative-inf-as-nan, no-saturation, rank-0-refused,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/ranks/4]
    aclnnRoll:
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, strides-ignored/out, transpose-ignored/out]
      unobservable: [other-overflow-mode]
    aclnnRopeWithSinCosCache:
      allowed: [negative-zero-lost]
      excused: [dropped/aligned-heads, dropped/table-fits-head]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/keyOut,
        gaps-overwritten/queryOut, guard-overrun, guard-underrun, inputs-narrowed, integer-limits, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/headSize, overlooked/mropeSection,
        rank-0-refused, repeat-tail-dropped, row-padding, second-repeat-tail-dropped, short-output-dropped,
        strides-ignored/keyOut, strides-ignored/queryOut, tail-dropped, third-axis-dropped, third-axis-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/whole-heads/1, transpose-ignored/keyOut,
        transpose-ignored/queryOut]
      survived: [stride-0-skipped/keyIn, stride-0-skipped/queryIn, transpose-ignored/keyIn, transpose-ignored/queryIn]
      unobservable: [repeat-tail-misread, second-repeat-tail-misread, tail-misread]
    aclnnRopeWithSinCosCacheV2:
      allowed: [negative-zero-lost]
      excused: [dropped/aligned-heads, dropped/table-fits-head]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/keyOut,
        gaps-overwritten/queryOut, guard-overrun, guard-underrun, inputs-narrowed, integer-limits, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/cacheMode, overlooked/headSize,
        overlooked/mropeSection, rank-0-refused, repeat-tail-dropped, row-padding, second-repeat-tail-dropped,
        short-output-dropped, strides-ignored/keyOut, strides-ignored/queryOut, tail-dropped, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/whole-heads/1,
        transpose-ignored/keyOut, transpose-ignored/queryOut]
      survived: [stride-0-skipped/keyIn, stride-0-skipped/queryIn, transpose-ignored/keyIn, transpose-ignored/queryIn]
      unobservable: [repeat-tail-misread, second-repeat-tail-misread, tail-misread]
    aclnnRotaryPositionEmbedding:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/mode,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread,
        strides-ignored/out, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/half-sizes/1,
        tightened/half-sizes/3, tightened/head-size/1, tightened/interleave-sizes/1, tightened/interleave-sizes/3,
        tightened/mode-range/2, transpose-ignored/out]
    aclnnRotaryPositionEmbeddingGrad:
      allowed: [negative-zero-lost]
      excused: [dropped/half-sizes, dropped/output-shapes]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, gaps-overwritten/dcosOut,
        gaps-overwritten/dsinOut, gaps-overwritten/dxOut, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/mode,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread,
        strides-ignored/dcosOut, strides-ignored/dsinOut, strides-ignored/dxOut, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/head-size/1, tightened/mode-range/2, tightened/not-empty/1,
        transpose-ignored/dcosOut, transpose-ignored/dsinOut, transpose-ignored/dxOut]
    aclnnRotaryPositionEmbeddingV2:
      allowed: [negative-zero-lost]
      excused: [null-read/out, null-read/x]
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, overlooked/mode,
        rank-0-refused, repeat-tail-dropped, repeat-tail-misread, second-repeat-tail-dropped, second-repeat-tail-misread,
        stride-0-skipped/rotate, strides-ignored/out, strides-ignored/rotate, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64, tightened/half-sizes/1, tightened/half-sizes/3, tightened/head-size/1, tightened/interleave-sizes/1,
        tightened/interleave-sizes/3, tightened/mode-range/2, transpose-ignored/out, transpose-ignored/rotate]
    aclnnRsqrt:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnRsubs:
      allowed: [inputs-narrowed]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [negative-zero-lost]
    aclnnSWhere:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation]
    aclnnScatterAdd:
      allowed: [negative-zero-lost]
      inapplicable: [gaps-overwritten/out, inputs-narrowed, integer-limits, no-saturation, stride-0-skipped/src,
        strides-ignored/out, strides-ignored/src, transpose-ignored/out, transpose-ignored/src]
    aclnnScatterNdUpdate:
      excused: [dropped/depth-fits, dropped/depth-range, dropped/index-rank, dropped/target-rank, dropped/updates-shape]
      inapplicable: [inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation, rank-0-refused, through-FLOAT/INT32]
      unobservable: [empty-input-skipped, other-overflow-mode, work-redone]
    aclnnScatterPaKvCache:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, input-changed/compressLensOptional,
        input-changed/compressSeqOffsetOptional, input-changed/seqLensOptional, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation,
        offset-ignored/compressLensOptional, offset-ignored/compressSeqOffsetOptional, offset-ignored/seqLensOptional,
        overlooked/cacheModeOptional, overlooked/compressLensOptional, overlooked/compressSeqOffsetOptional,
        overlooked/offsetsOptional, overlooked/scatterModeOptional, overlooked/seqLensOptional, overlooked/stridesOptional,
        repeat-tail-dropped, second-repeat-tail-dropped, slice-refused/compressLensOptional, slice-refused/compressSeqOffsetOptional,
        slice-refused/seqLensOptional, small-results-lose-digits, stride-0-skipped/compressLensOptional,
        stride-0-skipped/compressSeqOffsetOptional, stride-0-skipped/seqLensOptional, stride-0-skipped/slotMapping,
        strides-ignored/compressLensOptional, strides-ignored/compressSeqOffsetOptional, strides-ignored/seqLensOptional,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/keys-alone/1, tightened/limits/1,
        tightened/limits/2, tightened/limits/3, tightened/nd-format/no-ND-compressLensOptional, tightened/nd-format/no-ND-compressSeqOffsetOptional,
        tightened/nd-format/no-ND-seqLensOptional, tightened/ranks/2, tightened/ranks/5, tightened/slot-range/1,
        transpose-ignored/compressLensOptional, transpose-ignored/compressSeqOffsetOptional, transpose-ignored/seqLensOptional,
        transpose-ignored/slotMapping]
      unobservable: [other-overflow-mode, repeat-tail-misread, second-repeat-tail-misread, work-redone]
    aclnnSigmoid:
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [inf-as-finite, negative-zero-lost, subnormals-flushed]
    aclnnSigmoidBackward:
      allowed: [negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, no-saturation, rank-0-refused,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-gradInput,
        tightened/max-rank/no-rank-0-gradOutput, tightened/max-rank/no-rank-0-output]
    aclnnSign:
      allowed: [first-nan-dropped, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        nan-dropped, other-overflow-mode]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, inputs-narrowed, no-saturation, rank-0-refused, tightened/max-rank/no-rank-0-result,
        tightened/max-rank/no-rank-0-self]
      unobservable: [inf-as-finite, integer-limits, low-precision/BF16, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, negative-zero-lost, small-results-lose-digits, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnSignBitsPack:
      inapplicable: [empty-input-skipped, first-nan-dropped, gaps-overwritten/out, idle-core-dropped,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, overlooked/size,
        rank-0-refused, row-padding, small-results-lose-digits, spare-row-dropped, strides-ignored/out,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        transpose-ignored/out, transpose-ignored/self, whole-block-dropped]
      unobservable: [negative-zero-lost, other-overflow-mode, zero-mishandled]
    aclnnSilu:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
    aclnnSiluBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-gradInput, tightened/max-rank/no-rank-0-gradOutput,
        tightened/max-rank/no-rank-0-self]
    aclnnSin:
      allowed: [inf-as-nan, negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnSlice:
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, overlooked/step, rank-0-refused]
      unobservable: [other-overflow-mode, overlooked/dim, overlooked/end]
    aclnnSoftmax:
      allowed: [inf-as-nan, subnormals-flushed]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [negative-zero-lost]
    aclnnSoftmaxBackward:
      allowed: [low-precision/COMPLEX128, negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, last-nan-dropped, negative-inf-as-nan,
        no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [low-precision/DOUBLE]
    aclnnSoftmaxCrossEntropyWithLogits:
      excused: [empty-input-skipped]
      inapplicable: [inf-as-nan, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/loss]
      unobservable: [negative-zero-lost]
    aclnnSoftplus:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnSort:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, no-saturation,
        rank-0-refused]
      unobservable: [low-precision/DOUBLE, overlooked/stable]
    aclnnSparseFlashAttention:
      allowed: [mistyped-coefficient, small-results-lose-digits]
      inapplicable: [first-nan-dropped, gaps-overwritten/attentionOut, gaps-overwritten/softmaxMax, gaps-overwritten/softmaxSum,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        offset-ignored/blockTableOptional, other-overflow-mode, overlooked/attentionMode, overlooked/blockTableOptional,
        overlooked/layoutKvOptional, overlooked/layoutQueryOptional, overlooked/nextTokens, overlooked/preTokens,
        overlooked/sparseBlockSizeOptional, overlooked/sparseMode, rank-0-refused, repeat-tail-dropped,
        row-padding, second-repeat-tail-dropped, slice-refused/blockTableOptional, stride-0-skipped/actualSeqLengthsKvOptional,
        stride-0-skipped/actualSeqLengthsQueryOptional, stride-0-skipped/blockTableOptional, stride-0-skipped/key,
        stride-0-skipped/keyRopeOptional, stride-0-skipped/query, stride-0-skipped/queryRopeOptional,
        stride-0-skipped/sparseIndices, stride-0-skipped/value, strides-ignored/actualSeqLengthsKvOptional,
        strides-ignored/actualSeqLengthsQueryOptional, strides-ignored/attentionOut, strides-ignored/blockTableOptional,
        strides-ignored/key, strides-ignored/keyRopeOptional, strides-ignored/query, strides-ignored/queryRopeOptional,
        strides-ignored/softmaxMax, strides-ignored/softmaxSum, strides-ignored/sparseIndices, strides-ignored/value,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/block-table/1, transpose-ignored/actualSeqLengthsKvOptional,
        transpose-ignored/actualSeqLengthsQueryOptional, transpose-ignored/attentionOut, transpose-ignored/blockTableOptional,
        transpose-ignored/key, transpose-ignored/keyRopeOptional, transpose-ignored/query, transpose-ignored/queryRopeOptional,
        transpose-ignored/softmaxMax, transpose-ignored/softmaxSum, transpose-ignored/sparseIndices, transpose-ignored/value]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread, tail-misread]
    aclnnSqrt:
      allowed: [negative-inf-as-nan, negative-zero-lost]
      excused: [dropped/nd-format]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnStack:
      inapplicable: [empty-input-skipped, no-saturation, rank-0-refused, third-axis-misread]
      unobservable: [inputs-narrowed]
    aclnnSub:
      allowed: [negative-zero-lost]
      inapplicable: [dropped/promotable, empty-input-skipped, no-saturation]
    aclnnSubs:
      allowed: [inputs-narrowed]
      inapplicable: [empty-input-skipped, no-saturation]
      unobservable: [negative-zero-lost]
    aclnnSwiGlu:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, integer-limits, integer-zero,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, no-saturation, rank-0-refused,
        repeat-tail-misread, second-repeat-tail-misread, stride-0-skipped/x, strides-ignored/out, strides-ignored/x,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-out,
        tightened/max-rank/no-rank-0-x, transpose-ignored/out, transpose-ignored/x]
      unobservable: [overlooked/dim]
    aclnnSwiGluGrad:
      allowed: [negative-zero-lost]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, guard-overrun,
        guard-underrun, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, negative-inf-as-nan, no-saturation, rank-0-refused, repeat-tail-dropped,
        repeat-tail-misread, row-padding, second-repeat-tail-dropped, second-repeat-tail-misread, short-output-dropped,
        stride-0-skipped/yGrad, strides-ignored/yGrad, tail-dropped, tail-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/max-rank/no-rank-0-out, tightened/max-rank/no-rank-0-x,
        tightened/max-rank/no-rank-0-yGrad, tightened/not-empty/1, transpose-ignored/yGrad]
      unobservable: [last-nan-dropped, overlooked/dim, rare-last-bit, rare-race]
    aclnnTanh:
      allowed: [first-nan-dropped, inputs-narrowed, last-nan-dropped, nan-dropped, negative-zero-lost,
        other-overflow-mode]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation]
      unobservable: [inf-as-finite, integer-limits, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnTanhBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, integer-limits, integer-zero, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnThreshold:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost, through-FLOAT/INT32]
      excused: [dropped/promotable]
      inapplicable: [empty-input-skipped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        no-saturation]
      unobservable: [inputs-narrowed, negative-inf-as-nan]
    aclnnThresholdBackward:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, no-saturation, through-DOUBLE/INT64, through-FLOAT/INT64]
    aclnnTopKTopPSample:
      allowed: [negative-zero-lost]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-zero, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT16, nan-dropped, negative-inf-as-nan,
        no-saturation, overlooked/topKGuess, rank-0-refused, third-axis-dropped, third-axis-misread, through-DOUBLE/INT64,
        through-FLOAT/INT64, tightened/k-range/2, tightened/no-underflow/2, tightened/p-range/2, tightened/q-range/3,
        tightened/size/1, tightened/size/2, transpose-ignored/logitsSelectIdx, transpose-ignored/topK,
        transpose-ignored/topP]
      unobservable: [integer-limits, low-precision/FLOAT, overlooked/isNeedLogits, through-FLOAT/INT32]
    aclnnTopk:
      allowed: [first-nan-dropped, last-nan-dropped, nan-dropped, negative-zero-lost]
      excused: [tightened/dtypes/no-UINT16-self, tightened/dtypes/no-UINT16-valuesOut, tightened/dtypes/no-UINT32-self,
        tightened/dtypes/no-UINT32-valuesOut, tightened/dtypes/no-UINT64-self, tightened/dtypes/no-UINT64-valuesOut]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, overlooked/k, overlooked/sorted, rank-0-refused]
    aclnnTransMatmulWeight:
      excused: [dropped/not-empty]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, no-saturation,
        rank-0-refused, small-results-lose-digits, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [other-overflow-mode]
    aclnnTransQuantParamV2:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation,
        rank-0-refused, row-padding, small-results-lose-digits, stride-0-skipped/offset, stride-0-skipped/scale,
        strides-ignored/offset, strides-ignored/scale, subnormals-flushed, third-axis-dropped, third-axis-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/offset, transpose-ignored/out,
        transpose-ignored/scale]
      unobservable: [other-overflow-mode]
    aclnnTransQuantParamV3:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, integer-zero, last-nan-dropped, low-precision/BF16,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT,
        low-precision/FLOAT16, mistyped-coefficient, nan-dropped, negative-inf-as-nan, no-saturation,
        overlooked/roundMode, rank-0-refused, row-padding, small-results-lose-digits, stride-0-skipped/offset,
        stride-0-skipped/scale, strides-ignored/offset, strides-ignored/scale, subnormals-flushed, third-axis-dropped,
        third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, transpose-ignored/offset,
        transpose-ignored/out, transpose-ignored/scale]
      unobservable: [other-overflow-mode]
    aclnnTransposeBatchMatMul:
      allowed: [overlooked/cubeMathType]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, input-changed/bias, inputs-narrowed, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE,
        nan-dropped, negative-inf-as-nan, offset-ignored/bias, other-overflow-mode, overlooked/batchSplitFactor,
        overlooked/bias, overlooked/scale, rank-0-refused, slice-refused/bias, stride-0-skipped/bias,
        stride-0-skipped/scale, strides-ignored/bias, strides-ignored/out, strides-ignored/scale, through-DOUBLE/INT64,
        through-FLOAT/INT32, tightened/lengths/1, tightened/lengths/2, tightened/lengths/3, tightened/lengths/4,
        tightened/nd-format/no-ND-bias, transpose-ignored/bias, transpose-ignored/out, transpose-ignored/scale]
      unobservable: [negative-zero-lost]
    aclnnTransposeBatchMatMulWeightNz:
      excused: [null-read/x2, slice-refused/scale, tightened/nd-format/no-ND-scale, tightened/orders/1,
        tightened/out-dtype/no-INT8-out, tightened/scale-dtype/no-INT64-scale, tightened/scale-dtype/no-UINT64-scale]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        gaps-overwritten/out, guard-overrun, guard-underrun, inf-as-finite, inf-as-nan, input-changed/bias,
        inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, offset-ignored/bias, offset-ignored/x2, other-overflow-mode, overlooked/batchSplitFactor,
        overlooked/bias, overlooked/scale, rank-0-refused, repeat-tail-dropped, repeat-tail-misread, row-padding,
        second-repeat-tail-dropped, second-repeat-tail-misread, short-output-dropped, slice-refused/bias,
        slice-refused/x2, small-results-lose-digits, stride-0-skipped/bias, stride-0-skipped/scale, stride-0-skipped/x2,
        strides-ignored/bias, strides-ignored/out, strides-ignored/scale, strides-ignored/x2, tail-dropped,
        tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32, tightened/lengths/1, tightened/lengths/2,
        tightened/orders/4, tightened/same-batch/1, tightened/same-batch/2, transpose-ignored/bias, transpose-ignored/out,
        transpose-ignored/scale, transpose-ignored/x2]
      unobservable: [negative-zero-lost, overlooked/cubeMathType]
    aclnnTriangularSolve:
      allowed: [nan-dropped, negative-zero-lost]
      excused: [empty-input-skipped]
      inapplicable: [first-nan-dropped, inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero,
        large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/FLOAT16, negative-inf-as-nan,
        no-saturation, other-overflow-mode, rank-0-refused, stride-0-skipped/A, subnormals-flushed, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64]
    aclnnTril:
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, rank-0-refused, strides-ignored/out, tightened/min-rank/1,
        transpose-ignored/out]
      unobservable: [other-overflow-mode, third-load-misread]
    aclnnTriu:
      inapplicable: [empty-input-skipped, gaps-overwritten/out, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, rank-0-refused, stride-0-skipped/self, strides-ignored/out,
        strides-ignored/self, tightened/public-format/no-NC-out, tightened/public-format/no-NC-self, tightened/public-format/no-NCL-out,
        tightened/public-format/no-NCL-self, tightened/rank-0-unclear/1, transpose-ignored/out, transpose-ignored/self]
      unobservable: [other-overflow-mode]
    aclnnUpsampleBilinear2d:
      allowed: [negative-zero-lost]
      excused: [low-precision/DOUBLE, overlooked/scalesH]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, inf-as-finite,
        inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan, low-precision/COMPLEX128,
        low-precision/COMPLEX64, negative-inf-as-nan, no-saturation, rank-0-refused, repeat-tail-dropped,
        second-repeat-tail-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [other-overflow-mode, overlooked/scalesW]
    aclnnUpsampleBilinear2dBackward:
      allowed: [small-results-lose-digits]
      inapplicable: [dropped/ranks, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped,
        low-precision/BF16, low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped,
        negative-inf-as-nan, no-saturation, rank-0-refused, repeat-tail-misread, second-repeat-tail-misread,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/scalesH, overlooked/scalesW]
    aclnnUpsampleBilinear2dBackwardV2:
      allowed: [small-results-lose-digits]
      inapplicable: [dropped/ranks, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        inf-as-finite, inf-as-nan, inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped,
        low-precision/COMPLEX128, low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan,
        no-saturation, rank-0-refused, repeat-tail-misread, second-repeat-tail-misread, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/size-limits/1, tightened/size-limits/2, tightened/size-limits/3]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/scalesH, overlooked/scalesW]
    aclnnUpsampleNearest2d:
      excused: [null-read/outputSize]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, inputs-narrowed, low-precision/COMPLEX128,
        low-precision/COMPLEX64, no-saturation, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped,
        through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64, tightened/side-limit/1, tightened/side-limit/2]
      unobservable: [other-overflow-mode]
    aclnnUpsampleNearest2dBackward:
      inapplicable: [dropped/ranks, empty-input-skipped, first-nan-dropped, inf-as-finite, inf-as-nan,
        inputs-narrowed, integer-limits, integer-zero, large-as-nan, last-nan-dropped, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, nan-dropped, negative-inf-as-nan, no-saturation,
        rank-0-refused, repeat-tail-misread, second-repeat-tail-misread, through-DOUBLE/INT64, through-FLOAT/INT32,
        through-FLOAT/INT64]
      unobservable: [negative-zero-lost, other-overflow-mode, overlooked/scalesH, overlooked/scalesW]
    aclnnUpsampleNearest2dV2:
      excused: [null-read/outputSize]
      inapplicable: [empty-input-skipped, inputs-narrowed, low-precision/COMPLEX128, low-precision/COMPLEX64,
        no-saturation, rank-0-refused, repeat-tail-dropped, second-repeat-tail-dropped, through-DOUBLE/INT64,
        through-FLOAT/INT32, through-FLOAT/INT64, tightened/side-limit/1]
      unobservable: [other-overflow-mode, overlooked/scalesH, overlooked/scalesW]
    aclnnWeightQuantBatchMatmulV2:
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/y,
        inf-as-finite, inf-as-nan, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        other-overflow-mode, overlooked/quantScaleOptional, rank-0-refused, small-results-lose-digits,
        stride-0-skipped/antiquantOffsetOptional, stride-0-skipped/antiquantScale, stride-0-skipped/biasOptional,
        stride-0-skipped/quantOffsetOptional, stride-0-skipped/quantScaleOptional, stride-0-skipped/weight,
        stride-0-skipped/x, strides-ignored/antiquantOffsetOptional, strides-ignored/antiquantScale, strides-ignored/biasOptional,
        strides-ignored/quantOffsetOptional, strides-ignored/quantScaleOptional, strides-ignored/x, strides-ignored/y,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/dtype-table/no-INT32-weight-in-row-3,
        tightened/dtype-table/no-INT32-weight-in-row-4, tightened/dtype-table/no-INT32-weight-in-row-5,
        tightened/group-size/1, transpose-ignored/antiquantOffsetOptional, transpose-ignored/biasOptional,
        transpose-ignored/quantOffsetOptional, transpose-ignored/quantScaleOptional, transpose-ignored/y]
      unobservable: [negative-zero-lost, no-saturation, offset-ignored/quantOffsetOptional, overlooked/quantOffsetOptional,
        rare-last-bit]
    aclnnWeightQuantBatchMatmulV3:
      excused: [tightened/quant-shapes/2]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/y,
        inf-as-finite, inf-as-nan, large-as-nan, last-nan-dropped, low-precision/COMPLEX128, low-precision/COMPLEX64,
        low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped, negative-inf-as-nan,
        other-overflow-mode, overlooked/quantScaleOptional, rank-0-refused, small-results-lose-digits,
        stride-0-skipped/antiquantOffsetOptional, stride-0-skipped/antiquantScale, stride-0-skipped/biasOptional,
        stride-0-skipped/quantOffsetOptional, stride-0-skipped/quantScaleOptional, stride-0-skipped/weight,
        stride-0-skipped/x, strides-ignored/antiquantOffsetOptional, strides-ignored/antiquantScale, strides-ignored/biasOptional,
        strides-ignored/quantOffsetOptional, strides-ignored/quantScaleOptional, strides-ignored/x, strides-ignored/y,
        third-axis-dropped, third-axis-misread, through-DOUBLE/INT64, through-FLOAT/INT64, tightened/dtype-table/no-INT32-weight-in-row-2,
        tightened/dtype-table/no-INT32-weight-in-row-3, tightened/dtype-table/no-INT32-weight-in-row-4,
        tightened/group-size/1, transpose-ignored/antiquantOffsetOptional, transpose-ignored/biasOptional,
        transpose-ignored/quantOffsetOptional, transpose-ignored/quantScaleOptional, transpose-ignored/y]
      unobservable: [negative-zero-lost, no-saturation, offset-ignored/quantOffsetOptional, overlooked/quantOffsetOptional,
        rare-last-bit]
  atlas-infer:
    aclnnQuantGroupedMatmulDequant:
      allowed: [through-FLOAT/INT64]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        gaps-overwritten/out, guard-overrun, guard-underrun, inf-as-finite, inf-as-nan, input-changed/biasOptional,
        input-changed/xOffsetOptional, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, no-saturation, offset-ignored/biasOptional, offset-ignored/xOffsetOptional,
        other-overflow-mode, overlooked/biasOptional, overlooked/transposeWeight, overlooked/xOffsetOptional,
        overlooked/xQuantMode, rank-0-refused, repeat-tail-dropped, row-padding, second-repeat-tail-dropped,
        short-output-dropped, slice-refused/biasOptional, slice-refused/xOffsetOptional, small-results-lose-digits,
        stride-0-skipped/biasOptional, stride-0-skipped/xOffsetOptional, strides-ignored/biasOptional,
        strides-ignored/out, strides-ignored/xOffsetOptional, tail-dropped, third-axis-dropped, through-DOUBLE/INT64,
        through-FLOAT/INT32, tightened/dtype-table/no-null-smoothScaleOptional-in-row-2, tightened/dtype-table/no-null-xScaleOptional-in-row-2,
        transpose-ignored/biasOptional, transpose-ignored/groupList, transpose-ignored/out, transpose-ignored/smoothScaleOptional,
        transpose-ignored/xOffsetOptional, transpose-ignored/xScaleOptional]
      unobservable: [idle-core-misread, negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread,
        tail-misread]
    aclnnQuantGroupedMatmulDequantWeightNZ:
      allowed: [through-FLOAT/INT64]
      excused: [dropped/shapes]
      inapplicable: [block-overrun, empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped,
        gaps-overwritten/out, guard-overrun, guard-underrun, inf-as-finite, inf-as-nan, input-changed/biasOptional,
        input-changed/xOffsetOptional, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, no-saturation, offset-ignored/biasOptional, offset-ignored/weight, offset-ignored/xOffsetOptional,
        other-overflow-mode, overlooked/biasOptional, overlooked/transposeWeight, overlooked/xOffsetOptional,
        overlooked/xQuantMode, rank-0-refused, repeat-tail-dropped, row-padding, second-repeat-tail-dropped,
        short-output-dropped, slice-refused/biasOptional, slice-refused/weight, slice-refused/xOffsetOptional,
        small-results-lose-digits, stride-0-skipped/biasOptional, stride-0-skipped/weight, stride-0-skipped/xOffsetOptional,
        strides-ignored/biasOptional, strides-ignored/out, strides-ignored/weight, strides-ignored/xOffsetOptional,
        tail-dropped, third-axis-dropped, through-DOUBLE/INT64, through-FLOAT/INT32, tightened/dtype-table/no-null-smoothScaleOptional-in-row-2,
        tightened/dtype-table/no-null-xScaleOptional-in-row-2, transpose-ignored/biasOptional, transpose-ignored/groupList,
        transpose-ignored/out, transpose-ignored/smoothScaleOptional, transpose-ignored/weight, transpose-ignored/xOffsetOptional,
        transpose-ignored/xScaleOptional]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread, tail-misread]
    aclnnQuantMatmulV5:
      excused: [dropped/last-axis, null-read/x1, null-read/x2, tightened/not-empty/1]
      inapplicable: [empty-input-skipped, empty-refused, empty-workspace-overrun, first-nan-dropped, gaps-overwritten/out,
        inf-as-finite, inf-as-nan, input-changed/x1Offset, input-changed/x2Offset, input-changed/yOffset,
        input-changed/yScale, large-as-nan, last-nan-dropped, low-precision/BF16, low-precision/COMPLEX128,
        low-precision/COMPLEX64, low-precision/DOUBLE, low-precision/FLOAT, mistyped-coefficient, nan-dropped,
        negative-inf-as-nan, no-saturation, offset-ignored/x1Offset, offset-ignored/x2, offset-ignored/x2Offset,
        offset-ignored/yOffset, offset-ignored/yScale, other-overflow-mode, overlooked/groupSize, overlooked/transposeX1,
        overlooked/transposeX2, overlooked/x1Offset, overlooked/x1Scale, overlooked/x2Offset, overlooked/yOffset,
        overlooked/yScale, rank-0-refused, slice-refused/x1Offset, slice-refused/x2, slice-refused/x2Offset,
        slice-refused/yOffset, slice-refused/yScale, small-results-lose-digits, stride-0-skipped/bias,
        stride-0-skipped/x1, stride-0-skipped/x1Offset, stride-0-skipped/x2, stride-0-skipped/x2Offset,
        stride-0-skipped/yOffset, stride-0-skipped/yScale, strides-ignored/bias, strides-ignored/out,
        strides-ignored/x1, strides-ignored/x1Offset, strides-ignored/x2, strides-ignored/x2Offset, strides-ignored/yOffset,
        strides-ignored/yScale, subnormals-flushed, through-DOUBLE/INT64, through-FLOAT/INT32, through-FLOAT/INT64,
        tightened/nd-format/no-ND-x2Offset, tightened/y-scale/1, tightened/y-scale/2, transpose-ignored/bias,
        transpose-ignored/out, transpose-ignored/x1, transpose-ignored/x1Offset, transpose-ignored/x1Scale,
        transpose-ignored/x2, transpose-ignored/x2Offset, transpose-ignored/x2Scale, transpose-ignored/yOffset,
        transpose-ignored/yScale]
      unobservable: [negative-zero-lost, repeat-tail-misread, second-repeat-tail-misread]
