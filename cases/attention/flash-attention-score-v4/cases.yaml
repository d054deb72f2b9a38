# The pages that extend this one replace `call` or `basic`. `$refusal` is what they expect of a shape or an attribute
# that is out of range. Only the cases that are like `dense` or `packed` depend on the layout.
- name: call
  clause: result
  each: [{label: FLOAT16, dtype: FLOAT16, bias: [batch, 2*heads, queries, keys], strides: [1, 2, 2, 14]}]
  sizes: {batch: 2, heads: 1, keys: 7, d: 16, queries: 5}
  args:
    query: {dtype: $dtype, shape: [batch, 2*heads, queries, d]}
    key, value: {dtype: $dtype, shape: [batch, heads, keys, d]}
    realShiftOptional, dropMaskOptional, paddingMaskOptional, attenMaskOptional, sinkOptional, softmaxOutOut: null
    queryRopeOptional, keyRopeOptional, dScaleQOptional, dScaleKOptional, dScaleVOptional, prefixOptional: null
    actualSeqQLenOptional, actualSeqKvLenOptional, qStartIdxOptional, kvStartIdxOptional: null
    preTokens, nextTokens: 2147483647
    innerPrecise, sparseMode, outDtype, seed, offset: 0
    scaleValue: 0.25
    keepProb: 1
    headNum: 2*heads
    inputLayout: BNSD
    pseType: 1
    softmaxOutLayout: ""
  expect: 0
- {name: basic, clause: result, like: call, each: [{label: BF16, dtype: BF16, refusal: unpromised}], expect: 0}
- {name: narrow, clause: result, like: basic, sweep: deep, sizes: {keys: 3, d: 4}, expect: 0}
- usual:
    support: ascend-950
    null-pointer: 161001
    repeatable: {expect: 0, sizes: {queries: 2*cores+1}}
- {name: view, clause: non-contiguous, like: basic, args: {value: {strides: $strides}}, expect: 0}
- {name: integers, clause: dtypes, like: basic, each: {dtype: [INT32]}, expect: 161002}
- {name: statistics-dtype, clause: float-dtypes, like: basic, args: {softmaxMaxOut: {dtype: FLOAT16}}, expect: 161002}
- {name: mixed-dtypes, clause: same-dtype, like: basic, args: {key: {dtype: FLOAT}}, expect: unpromised}
- {name: format, clause: nd-format, like: basic, args: {query: {format: NCHW}}, expect: unpromised}
- {name: layout, clause: layouts, like: basic, args: {inputLayout: BDSN}, expect: $refusal}
- {name: rank, clause: ranks, like: basic, args: {query: {shape: [queries, d]}}, expect: $refusal}
- {name: other-head-number, clause: heads, like: basic, args: {headNum: 4}, expect: $refusal}
- name: head-sizes
  clause: head-size
  like: basic
  each: [{d: 1, status: 0}, {d: 72, status: 0}, {d: 128, status: 0}, {d: 200, status: 0}, {d: 768, status: 0}]
  sizes: {d: $d}
  args: {scaleValue: 0.0625}
  expect: $status
- {name: head-too-large, clause: head-size, like: basic, sizes: {d: 769}, expect: $refusal}
- {name: most-heads, clause: sizes, like: basic, sizes: {heads: 128}, expect: 0}
- {name: too-many-heads, clause: sizes, like: basic, sizes: {heads: 129}, expect: unpromised}
- name: result-shape
  clause: output-shapes
  like: basic
  args: {attentionOutOut: {shape: [2, 3, 4]}}
  expect: $refusal
- name: statistics-shape
  clause: statistics-shape
  like: basic
  args: {softmaxSumOut: {shape: [2, 3, 4]}}
  expect: $refusal
- {name: reserved-output, clause: result, like: basic, args: {softmaxOutOut: {dtype: $dtype, shape: [0]}}, expect: 0}
- name: reserved-input
  clause: absent-inputs
  like: basic
  args: {paddingMaskOptional: {dtype: $dtype, shape: [1]}}
  expect: unpromised
- {name: precision-mode, clause: precision-modes, like: basic, args: {innerPrecise: 3}, expect: unpromised}
- {name: out-dtype-code, clause: out-dtype-code, like: basic, args: {outDtype: 2}, expect: unpromised}
- name: no-head-size
  clause: empty-keys
  like: basic
  sizes: {d: 0}
  expect: not-covered
  in_edition: {9.0: unpromised}
- {name: scores-past-exp, clause: result, like: basic, args: {"query, key": {values: 8}}, expect: 0}
- name: many-blocks
  clause: result
  like: basic
  sizes: {batch: 1, queries: 130, keys: 1100}
  expect: 0

# Masks
- name: masked
  clause: [result, mask-dtype, mask-shape, band]
  like: basic
  sweep: true
  sizes: {heads: 2, queries: 9, keys: 11}
  args: {attenMaskOptional: {dtype: BOOL, shape: [queries, keys]}}
  expect: 0
- name: whole-mask
  clause: mask-given
  like: masked
  args: {attenMaskOptional: {dtype: UINT8}, sparseMode: 1, nextTokens: 0}
  expect: 0
- name: default-mode
  clause: band
  like: masked
  each: [{before: 2147483647, after: 0}, {before: 3, after: 1}]
  args: {preTokens: $before, nextTokens: $after}
  expect: 0
- name: causal
  clause: [result, sparse-modes]
  like: basic
  each: {mode: [2, 3]}
  sizes: {queries: 150, keys: 270}
  args: {attenMaskOptional: {dtype: BOOL, shape: [2048, 2048]}, sparseMode: $mode}
  expect: 0
- {name: band, clause: band, like: causal, args: {sparseMode: 4, preTokens: 40, nextTokens: 2}, expect: 0}
- {name: no-band, clause: band, like: masked, args: {preTokens: -3, nextTokens: 2}, expect: $refusal}
- {name: mask-dtype, clause: mask-dtype, like: masked, args: {attenMaskOptional: {dtype: INT32}}, expect: 161002}
- {name: mask-shape, clause: mask-shape, like: masked, args: {attenMaskOptional: {shape: [1, keys]}}, expect: $refusal}
- {name: mask-not-compressed, clause: mask-shape, like: masked, args: {sparseMode: 3}, expect: $refusal}
- {name: no-such-mode, clause: sparse-modes, like: causal, args: {sparseMode: 9}, expect: $refusal}
- {name: mode-without-mask, clause: mask-given, like: basic, args: {sparseMode: 2}, expect: unpromised}

# Biases, dropout and sinks
- name: bias
  clause: [result, pse-shape, pse-lengths]
  like: basic
  args: {realShiftOptional: {dtype: $dtype, shape: $bias}}
  expect: 0
- {name: bias-after-scale, clause: pse-types, like: bias, args: {pseType: 0}, expect: 0}
- {name: bias-slice, clause: result, like: bias, args: {realShiftOptional: {offset: 3, storage: [400]}}, expect: 0}
- {name: no-such-bias, clause: pse-types, like: bias, args: {pseType: 4}, expect: $refusal}
- {name: type-without-bias, clause: pse-given, like: basic, args: {pseType: 0}, expect: $refusal}
- {name: bias-shape, clause: pse-shape, like: bias, args: {realShiftOptional: {shape: [3, 3, 3, 3]}}, expect: $refusal}
- name: compressed-alibi
  clause: compressed-alibi
  like: bias
  sizes: {batch: 1, queries: 1025, keys: 1025}
  args: {realShiftOptional: {shape: [1, 2, 1024, keys]}}
  expect: not-covered
- name: slopes-for-unequal-lengths
  clause: pse-lengths
  like: bias
  args: {realShiftOptional: {dtype: FLOAT, shape: [2]}, pseType: 2}
  expect: unpromised
- name: dropout
  clause: [result, drop-mask-dtype, drop-mask-shape, drop-mask-given]
  like: basic
  each: {keys: [7, 16]}
  sizes: {keys: $keys}
  args: {dropMaskOptional: {dtype: UINT8, shape: [128]}, keepProb: 0.75}
  expect: 0
- name: drop-mask-view
  clause: non-contiguous
  like: dropout
  args: {dropMaskOptional: {strides: [2], offset: 3}}
  expect: 0
- name: drop-mask-slice
  clause: result
  like: dropout
  args: {dropMaskOptional: {offset: 3, storage: [200]}}
  expect: 0
- {name: nothing-dropped, clause: keep-range, like: dropout, args: {keepProb: 1}, expect: 0}
- name: keep-range
  clause: keep-range
  like: dropout
  each: {keep: [0, 1.5]}
  args: {keepProb: $keep}
  expect: $refusal
- name: drop-mask-dtype
  clause: drop-mask-dtype
  like: dropout
  args: {dropMaskOptional: {dtype: INT32}}
  expect: 161002
- name: drop-mask-short
  clause: drop-mask-shape
  like: dropout
  args: {dropMaskOptional: {shape: [1]}}
  expect: $refusal
- name: dropout-without-mask
  clause: drop-mask-given
  like: dropout
  args: {dropMaskOptional: null}
  expect: not-covered
- name: sink
  clause: [result, sink-shape, sink-dtype, reserved-features]
  like: basic
  args: {sinkOptional: {dtype: FLOAT, shape: [2*heads]}}
  expect: 0
  in_edition: {9.0: unpromised}
- {name: sink-shape, clause: sink-shape, like: sink, args: {sinkOptional: {shape: [3]}}, expect: unpromised}
- {name: sink-in-float, clause: sink-dtype, like: sink, each: {dtype: [FLOAT]}, expect: unpromised}

# Batches of one length
- {name: dense, clause: result, like: basic, sizes: {heads: 2}, expect: 0}
- name: known-values
  clause: result
  like: dense
  sizes: {batch: 1, heads: 1, keys: 2, d: 1, queries: 1}
  args: {query: {values: [0, 4]}, key: {values: [0, 1]}, value: {values: [1, 3]}}
  expect: {values: {attentionOutOut: [2, 2.462117]}, within: 1.0e-6}
- name: layouts
  clause: layouts
  like: dense
  each:
    - {label: BNSD, layout: BNSD, query: [2, 4, 5, 16], key: [2, 2, 7, 16], value: [2, 2, 7, 8]}
    - {label: BSND, layout: BSND, query: [2, 5, 4, 16], key: [2, 7, 2, 16], value: [2, 7, 2, 16]}
    - {label: BSH, layout: BSH, query: [2, 5, 64], key: [2, 7, 32], value: [2, 7, 32]}
    - {label: SBH, layout: SBH, query: [5, 2, 64], key: [7, 2, 32], value: [7, 2, 16]}
  args: {query: {shape: $query}, key: {shape: $key}, value: {shape: $value}, inputLayout: $layout}
  expect: 0
- {name: other-batches, clause: key-shapes, like: dense, args: {"key, value": {shape: [3, 2, 7, 16]}}, expect: $refusal}
- {name: no-batches, clause: empty, like: dense, sizes: {batch: 0}, expect: 0}
- name: mask-shapes
  clause: mask-shape
  like: dense
  each: {shape: [[2, 4, 5, 7], [2, 1, 5, 7], [1, 1, 5, 7]]}
  args: {attenMaskOptional: {dtype: BOOL, shape: $shape}}
  expect: 0
- name: hidden-rows
  clause: band
  like: mask-shapes
  each: [{before: 3, after: -2}, {before: -3, after: 3}]
  args: {preTokens: $before, nextTokens: $after, innerPrecise: 2}
  expect: 0
- {name: prefix, clause: prefix, like: mask-shapes, args: {sparseMode: 5, prefixOptional: [2, 7]}, expect: 0}
- name: compressed-prefix
  clause: prefix
  like: prefix
  args: {attenMaskOptional: {shape: [3072, 2048]}, sparseMode: 6, prefixOptional: [4, 5]}
  expect: 0
- name: prefix-range
  clause: prefix
  like: prefix
  each: {prefix: [[1, 7], [2, 8]]}
  args: {prefixOptional: $prefix}
  expect: unpromised
- name: bias-shapes
  clause: pse-shape
  like: dense
  each: {shape: [[1, 4, 5, 7], [2, 4, 1, 7]]}
  args: {realShiftOptional: {dtype: $dtype, shape: $shape}}
  expect: 0
- name: slopes
  clause: [pse-types, start-indices]
  like: dense
  each: [{type: 2, shape: [4]}, {type: 3, shape: [2, 4]}]
  sizes: {queries: 7}
  args: {realShiftOptional: {dtype: FLOAT, shape: $shape}, pseType: $type}
  expect: 0
- name: start-indices
  clause: start-indices
  like: slopes
  args: {qStartIdxOptional: [5], kvStartIdxOptional: [2]}
  expect: 0
- {name: lone-start-index, clause: start-indices, like: slopes, args: {qStartIdxOptional: [5]}, expect: unpromised}
- name: lengths-without-tnd
  clause: lengths-need-tnd
  like: dense
  args: {actualSeqQLenOptional: [5, 10]}
  expect: unpromised
- name: rope
  clause: [rope-shapes, rope-dtypes]
  like: dense
  sizes: {d: 128}
  args:
    queryRopeOptional: {dtype: $dtype, shape: [2, 4, 5, 64]}
    keyRopeOptional: {dtype: $dtype, shape: [2, 2, 7, 64]}
    scaleValue: 0.0625
  expect: 0
- {name: lone-rope, clause: rope-shapes, like: rope, args: {keyRopeOptional: null}, expect: unpromised}
- {name: rope-in-float, clause: rope-dtypes, like: rope, each: {dtype: [FLOAT]}, expect: unpromised}

# Sequences of 2, `queries` and 3 queries, which have 3, `keys` and 4 keys
- name: packed
  clause: [result, lengths]
  like: basic
  sweep: true
  args:
    query: {shape: [queries+5, 2*heads, d]}
    key, value: {shape: [keys+7, heads, d]}
    actualSeqQLenOptional: [2, queries+2, queries+5]
    actualSeqKvLenOptional: [3, keys+3, keys+7]
    inputLayout: TND
  expect: 0
- name: known-sequences
  clause: result
  like: packed
  args:
    query: {shape: [2, 2, 1], values: [0, 4, 4, 8]}
    key: {shape: [3, 1, 1], values: [0, 1, 2]}
    value: {shape: [3, 1, 1], values: [1, 3, 5]}
    actualSeqQLenOptional: [1, 2]
    actualSeqKvLenOptional: [2, 3]
  expect: {values: {attentionOutOut: [2, 2.462117, 5, 5]}, within: 1.0e-6}
- name: statistics-by-token
  clause: [statistics-layouts, reserved-features]
  like: packed
  args: {softmaxOutLayout: same_as_input}
  expect: 0
  in_edition: {9.0: unpromised}
- {name: statistics-layout, clause: statistics-layouts, like: packed, args: {softmaxOutLayout: NTD}, expect: unpromised}
- name: empty-sequence
  clause: lengths
  like: packed
  args: {actualSeqQLenOptional: [2, 2, 10], actualSeqKvLenOptional: [3, 3, 14]}
  expect: 0
- name: lengths
  clause: lengths
  like: packed
  each: {ends: [null, [2, 10], [2, 7, 11], [7, 2, 10]]}
  args: {actualSeqQLenOptional: $ends}
  expect: unpromised
- name: idle-sequences
  clause: idle-sequences
  like: packed
  args: {actualSeqQLenOptional: [2, 7, 0], actualSeqKvLenOptional: [3, 10, 0]}
  expect: not-covered
- {name: other-values, clause: key-shapes, like: packed, args: {value: {shape: [15, 1, 16]}}, expect: $refusal}
- name: packed-causal
  clause: [no-hidden-row, packed-mask]
  like: packed
  args: {attenMaskOptional: {dtype: BOOL, shape: [5, 7]}, nextTokens: 0}
  expect: 0
- {name: packed-hidden-row, clause: no-hidden-row, like: packed-causal, args: {nextTokens: -1}, expect: $refusal}
- name: packed-masks
  clause: packed-mask
  like: packed-causal
  args: {attenMaskOptional: {shape: [3, 1, 5, 7]}}
  expect: not-covered
- name: packed-prefix
  clause: prefix
  like: packed
  args: {attenMaskOptional: {dtype: BOOL, shape: [3072, 2048]}, sparseMode: 6, prefixOptional: [1, 5, 4]}
  expect: 0
- name: packed-prefix-range
  clause: prefix
  like: packed-prefix
  args: {prefixOptional: [1, 8, 4]}
  expect: unpromised
- name: packed-slopes
  clause: [pse-types, start-indices]
  like: packed
  each: [{type: 2, shape: [3, 2]}, {type: 3, shape: [2]}]
  args:
    query: {shape: [14, 2, 16]}
    actualSeqQLenOptional: [3, 10, 14]
    realShiftOptional: {dtype: FLOAT, shape: $shape}
    pseType: $type
  expect: 0
- name: packed-start-indices
  clause: start-indices
  like: packed-slopes
  each: [{key: [2], status: 0}, {key: null, status: unpromised}]
  args: {qStartIdxOptional: [5], kvStartIdxOptional: $key}
  expect: $status
- {name: integer-key, clause: [dtypes, same-dtype], like: basic, args: {key: {dtype: INT32}}, expect: 161002}
- {name: value-rank, clause: ranks, like: basic, args: {value: {shape: [1, 1, 1, keys, d]}}, expect: $refusal}
- {name: empty-statistics-dtype, clause: float-dtypes, like: statistics-dtype, sizes: {queries: 0}, expect: 161002}
