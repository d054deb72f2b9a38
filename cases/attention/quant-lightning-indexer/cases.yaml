- name: basic
  clause: [result, shapes, same-dtypes]
  sweep: deep
  each: [{dtype: INT8, weight: FLOAT16, scale: FLOAT16}]
  sizes: {rows: 3, keys: 21}
  args:
    query: {dtype: $dtype, shape: [1, rows, 8, 128]}
    key: {dtype: $dtype, shape: [1, keys, 1, 128]}
    weights: {dtype: $weight, shape: [1, rows, 8]}
    queryDequantScale: {dtype: $scale, shape: [1, rows, 8]}
    keyDequantScale: {dtype: $scale, shape: [1, keys, 1]}
    actualSeqLengthsQueryOptional, actualSeqLengthsKeyOptional: {dtype: INT32, shape: [1]}
    blockTableOptional: null
    queryQuantMode, keyQuantMode: 0
    layoutQueryOptional, layoutKeyOptional: BSND
    sparseCount: 5
    sparseMode: 3
    preTokens, nextTokens: 9223372036854775807
  expect: 0
- usual:
    support: ascend-950
    null-pointer:
      {expect: 161001, each: {arg: [query, key, weights, queryDequantScale, keyDequantScale, sparseIndicesOut]}}
    format-of-each: {expect: 161002, each: {arg: [query, weights]}, args: {$arg: {format: NCHW}}}
    empty-axes: {expect: unpromised, clause: not-empty, each: {size: [rows, keys]}}
    repeatable: {expect: 0, sizes: {rows: cores+1}}
- name: other-dtype
  clause: [dtypes, weight-dtype, scale-dtypes, index-dtypes, same-dtypes]
  like: basic
  each:
    - {arg: key, type: FLOAT16, status: 161002}
    - {arg: weights, type: FLOAT, status: 161002}
    - {arg: keyDequantScale, type: BF16, status: 161002}
    - {arg: actualSeqLengthsKeyOptional, type: INT64, status: 161002}
    - {arg: key, type: HIFLOAT8, status: unpromised}
  args: {$arg: {dtype: $type}}
  expect: $status
# The scales alone decide, and the last key is hidden from the first row.
- name: known-values
  clause: result
  like: basic
  sizes: {rows: 2, keys: 3}
  args:
    query, key, weights, queryDequantScale: {values: 1}
    keyDequantScale: {values: [1, 2, 3]}
    actualSeqLengthsQueryOptional, actualSeqLengthsKeyOptional: null
    sparseCount: 1
  expect: {values: {sparseIndicesOut: [1, 2]}}
- {name: past-a-repeat, clause: result, like: basic, sizes: {rows: 13}, expect: 0}
- name: subnormal-weights
  clause: result
  like: basic
  each: {dtype: [FLOAT8_E4M3FN]}
  args: {weights: {values: 0.00003}}
  expect: 0
- name: packed
  clause: [query-layout, key-layout, query-lengths, key-lengths]
  like: basic
  sweep: true
  each: [{dtype: FLOAT8_E4M3FN, weight: BF16, scale: FLOAT}]
  sizes: {rows: 9, keys: 70}
  args:
    query: {shape: [rows, 8, 128]}
    key: {shape: [keys, 1, 128]}
    weights, queryDequantScale: {shape: [rows, 8]}
    keyDequantScale: {shape: [keys, 1]}
    actualSeqLengthsQueryOptional, actualSeqLengthsKeyOptional: {shape: [3]}
    layoutQueryOptional, layoutKeyOptional: TND
  expect: 0
- name: paged
  clause: [block-table, block-size]
  like: packed
  sizes: {keys: 16}
  args:
    key: {shape: [10, keys, 1, 128]}
    keyDequantScale: {shape: [10, keys, 1]}
    blockTableOptional: {dtype: INT32, shape: [3, 3]}
    layoutKeyOptional: PA_BSND
  expect: 0
- name: blocks-apart
  clause: non-contiguous
  like: paged
  args: {key: {strides: [2112, 128, 128, 1]}, keyDequantScale: {strides: [48, 1, 1]}}
  expect: 0
- name: serving
  clause: [result, sparse-count]
  like: paged
  each:
    - {dtype: FLOAT8_E4M3FN, weight: BF16, scale: FLOAT}
    - {dtype: HIFLOAT8, weight: BF16, scale: FLOAT}
    - {dtype: INT8, weight: FLOAT16, scale: FLOAT16}
  sizes: {rows: 7, keys: 128}
  args:
    query: {shape: [rows, 64, 128]}
    key: {shape: [48, keys, 1, 128]}
    weights, queryDequantScale: {shape: [rows, 64]}
    keyDequantScale: {shape: [48, keys, 1]}
    actualSeqLengthsQueryOptional: {shape: [2], values: [2, 7]}
    actualSeqLengthsKeyOptional: {shape: [2], values: [2900, 131]}
    blockTableOptional: {shape: [2, 24], offset: 24}
    sparseCount: 2048
  expect: 0
- name: heads
  clause: heads
  like: basic
  each: [{heads: 16, status: 0}, {heads: 24, status: 0}, {heads: 32, status: 0}, {heads: 4, status: unpromised}]
  args: {query: {shape: [1, rows, $heads, 128]}, "weights, queryDequantScale": {shape: [1, rows, $heads]}}
  expect: $status
- name: other-attribute
  clause: [query-layout, key-layout, sparse-mode, no-band, sparse-count, quant-modes]
  like: basic
  each:
    - {arg: layoutQueryOptional, value: BNSD}
    - {arg: layoutKeyOptional, value: BNSD}
    - {arg: sparseMode, value: 2}
    - {arg: nextTokens, value: 0}
    - {arg: sparseCount, value: 3072}
    - {arg: keyQuantMode, value: 1}
  args: {$arg: $value}
  expect: unpromised
- name: other-shape
  clause: [shapes, scale-shapes, output-shapes, lengths-given]
  like: basic
  each:
    - {arg: weights, shape: [1, 3, 4]}
    - {arg: keyDequantScale, shape: [1, 21]}
    - {arg: sparseIndicesOut, shape: [1, 3, 1, 6]}
    - {arg: actualSeqLengthsKeyOptional, shape: [2]}
  args: {$arg: {shape: $shape}}
  expect: unpromised
- name: block-sizes
  clause: block-size
  like: paged
  each: [{size: 48, status: 0}, {size: 1024, status: 0}, {size: 24, status: unpromised}]
  sizes: {keys: $size}
  expect: $status
- name: other-values
  clause: [query-lengths, key-lengths, block-table]
  like: paged
  each:
    - {arg: actualSeqLengthsQueryOptional, values: [4, 3, 9]}
    - {arg: actualSeqLengthsQueryOptional, values: [1, 3, 8]}
    - {arg: actualSeqLengthsKeyOptional, values: [1, 49, 3]}
    - {arg: blockTableOptional, values: 10}
  args: {$arg: {values: $values}}
  expect: unpromised
- {name: view, clause: contiguous, like: basic, args: {weights: {strides: [24, 1, 3]}}, expect: unpromised}
- name: transposed-scales
  clause: non-contiguous
  like: paged
  args: {keyDequantScale: {strides: [1, 10, 10*keys]}}
  expect: 0
