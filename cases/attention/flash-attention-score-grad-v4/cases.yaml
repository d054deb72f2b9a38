- from: flash-attention-score-v4
  except: [reserved-output, result-shape, layouts, known-values, known-sequences, packed-slopes, scores-past-exp]
- name: call
  clause: result
  each: [{label: FLOAT16, dtype: FLOAT16, bias: [batch, 2*heads, queries, keys], strides: [1, 2, 2, 14]}]
  sizes: {batch: 2, heads: 1, keys: 7, d: 16, queries: 5}
  args:
    query, dy, attentionOutOut: {dtype: $dtype, shape: [batch, 2*heads, queries, d]}
    key, value: {dtype: $dtype, shape: [batch, heads, keys, d]}
    softmaxMaxOut, softmaxSumOut: {dtype: FLOAT, shape: [batch, 2*heads, queries, 8]}
    realShiftOptional, dropMaskOptional, paddingMaskOptional, attenMaskOptional, sinkOptional, softmaxOutOut: null
    queryRopeOptional, keyRopeOptional, dScaleQOptional, dScaleKOptional, dScaleVOptional, prefixOptional: null
    actualSeqQLenOptional, actualSeqKvLenOptional, qStartIdxOptional, kvStartIdxOptional: null
    dScaleDyOptional, dScaleOOptional, dqRopeOut, dkRopeOut, dpseOut, dsinkOut: null
    preTokens, nextTokens: 2147483647
    innerPrecise, sparseMode, outDtype, seed, offset: 0
    scaleValue: 0.25
    keepProb: 1
    headNum: 2*heads
    inputLayout: BNSD
    pseType: 1
    softmaxOutLayout: ""
  expect: 0
- {name: format, clause: nd-format, like: basic, args: {query: {format: NCHW}}, expect: 161002}
- {name: no-head-size, clause: empty-keys, like: basic, sizes: {d: 0}, expect: unpromised}
- {name: eight-bits, clause: eight-bits, like: basic, each: {dtype: [FLOAT8_E5M2]}, expect: not-covered}
- {name: without-statistics, clause: forward-results, like: basic, args: {softmaxMaxOut: null}, expect: unpromised}
- {name: other-dy, clause: result-shapes, like: basic, args: {dy: {shape: [2, 3, 4]}}, expect: unpromised}
- {name: gradient-shape, clause: output-shapes, like: basic, args: {dkOut: {shape: [2, 3, 4]}}, expect: unpromised}
- name: unused-gradient
  clause: optional-gradients
  like: basic
  each: [{shape: [0], status: 0}, {shape: [3], status: unpromised}]
  args: {dpseOut: {dtype: $dtype, shape: $shape}}
  expect: $status
- name: rope-gradient-dtype
  clause: gradient-dtypes
  like: basic
  args: {dqRopeOut: {dtype: INT32, shape: [0]}}
  expect: unpromised
- {name: dpse-dtype, clause: dpse-dtype, like: basic, args: {dpseOut: {dtype: INT32, shape: [0]}}, expect: unpromised}
- name: large-scores
  clause: result
  like: basic
  args: {query: {values: 0.5}, key: {values: 48}, dy: {values: 0.001}}
  expect: 0
- name: sink
  clause: [result, sink-shape, sink-dtype, reserved-features]
  like: basic
  args: {"sinkOptional, dsinkOut": {dtype: FLOAT, shape: [2*heads]}}
  expect: 0
  in_edition: {9.0: unpromised}
- name: known-gradients
  clause: result
  like: dense
  sizes: {batch: 1, heads: 1, keys: 2, d: 1, queries: 1}
  args: {query: {values: 0}, key: {values: [0, 4]}, value: {values: [1, 3]}, dy: {values: [1, 2]}}
  expect: {values: {dqOut: [0.5, 1], dkOut: [0, 0], dvOut: [1.5, 1.5]}}
- name: other-layouts
  clause: layouts
  like: dense
  each:
    - {label: BNSD, layout: BNSD, query: [2, 4, 5, 16], key: [2, 2, 7, 16], value: [2, 2, 7, 8], dy: [2, 4, 5, 8]}
    - {label: BSND, layout: BSND, query: [2, 5, 4, 16], key: [2, 7, 2, 16], value: [2, 7, 2, 16], dy: [2, 5, 4, 16]}
    - {label: BSH, layout: BSH, query: [2, 5, 64], key: [2, 7, 32], value: [2, 7, 32], dy: [2, 5, 64]}
    - {label: SBH, layout: SBH, query: [5, 2, 64], key: [7, 2, 32], value: [7, 2, 16], dy: [5, 2, 32]}
  args:
    query: {shape: $query}
    key: {shape: $key}
    value: {shape: $value}
    dy, attentionOutOut: {shape: $dy}
    inputLayout: $layout
  expect: 0
- name: rope
  clause: [rope-shapes, rope-dtypes]
  like: dense
  sizes: {d: 128}
  args:
    queryRopeOptional, dqRopeOut: {dtype: $dtype, shape: [2, 4, 5, 64]}
    keyRopeOptional, dkRopeOut: {dtype: $dtype, shape: [2, 2, 7, 64]}
    scaleValue: 0.0625
  expect: 0
- name: packed
  clause: [result, lengths]
  like: basic
  sweep: true
  args:
    query, dy, attentionOutOut: {shape: [queries+5, 2*heads, d]}
    key, value: {shape: [keys+7, heads, d]}
    softmaxMaxOut, softmaxSumOut: {shape: [queries+5, 2*heads, 8]}
    actualSeqQLenOptional: [2, queries+2, queries+5]
    actualSeqKvLenOptional: [3, keys+3, keys+7]
    inputLayout: TND
  expect: 0
- name: sequence-slopes
  clause: [pse-types, start-indices]
  like: packed
  each: [{type: 2, shape: [3, 2]}, {type: 3, shape: [2]}]
  sizes: {queries: 9}
  args: {actualSeqQLenOptional: [3, 10, 14], realShiftOptional: {dtype: FLOAT, shape: $shape}, pseType: $type}
  expect: 0
- name: sequence-start-indices
  clause: start-indices
  like: sequence-slopes
  each: [{key: [2], status: 0}, {key: null, status: unpromised}]
  args: {qStartIdxOptional: [5], kvStartIdxOptional: $key}
  expect: $status
- name: statistics-by-head
  clause: statistics-shape
  like: packed
  args: {"softmaxMaxOut, softmaxSumOut": {shape: [2, 10, 8]}}
  expect: 0
- name: last-sequence-cut
  clause: cut-sequences
  like: packed
  args: {attenMaskOptional: {dtype: BOOL, shape: [2048, 2048]}, sparseMode: 7, preTokens: 7, nextTokens: -1}
  expect: 0
- name: first-sequence-cut
  clause: cut-sequences
  like: last-sequence-cut
  args: {sparseMode: 8, nextTokens: 0}
  expect: 0
- {name: cut-band-ahead, clause: cut-sequences, like: last-sequence-cut, args: {nextTokens: 1}, expect: unpromised}
- name: format-beside-statistics-by-head
  clause: nd-format
  like: statistics-by-head
  args: {value: {format: NCHW}}
  expect: 161002
- {name: widest-band, clause: band, like: basic, args: {"preTokens, nextTokens": 2147483648}, expect: 0}
- name: format-beside-widest-band
  clause: nd-format
  like: widest-band
  args: {value: {format: NCHW}}
  expect: 161002
