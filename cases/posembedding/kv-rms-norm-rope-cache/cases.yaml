- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT16]}
  sizes: {rows: 3}
  args:
    kv: {dtype: $dtype, shape: [rows, 1, 1, 576]}
    gamma: {dtype: $dtype, shape: [512]}
    cos, sin: {dtype: $dtype, shape: [rows, 1, 1, 64]}
    index: {dtype: INT64, shape: [rows]}
    kCacheRef: {dtype: $dtype, shape: [rows//16+2, 16, 1, 64]}
    ckvCacheRef: {dtype: $dtype, shape: [rows//16+2, 16, 1, 512]}
    kRopeScaleOptional, cKvScaleOptional, kRopeOffsetOptional, cKvOffsetOptional: null
    epsilon: 0.25
    cacheModeOptional: PA
    isOutputKv: true
  expect: 0
- usual:
    support: {expect: a2-a3-950, in_edition: {9.0: ascend-950, 8.5: ascend-950}}
    null-pointer: {expect: 161001, each: {arg: [kv, gamma, cos, sin, index, kCacheRef, ckvCacheRef, kRopeOut, cKvOut]}}
    doubles: {expect: [161002, 561002]}
    each-of-another-dtype: {expect: [161002, 561002], each: {arg: [gamma, kCacheRef]}, args: {$arg: {dtype: BF16}}}
    each-of-another-shape: {expect: unpromised, each: {arg: [kRopeOut]}, args: {$arg: {shape: [rows, 64]}}}
    format-of-each: {expect: unpromised, each: {arg: [kv]}, args: {$arg: {format: NCHW}}}
    transposed: {expect: 0, each: {arg: [gamma]}, args: {$arg: {strides: [2]}}}
    no-rows: {expect: unpromised, clause: not-empty}
    repeatable: {expect: 0, sizes: {rows: 2*cores+1}}
- name: sequences
  clause: [result, index-shape, cache-mode]
  like: basic
  each:
    - {label: Norm, mode: Norm, index: [2, 19], blocks: 2, second: 1, third: 24, angles: 19, outputs: false}
    - {label: Norm-out, mode: Norm, index: [2, 19], blocks: 3, second: 1, third: 24, angles: 1, outputs: true}
    - {label: PA_BNSD, mode: PA_BNSD, index: [38], blocks: 4, second: 16, third: 1, angles: 19, outputs: false}
    - {label: PA_NZ-out, mode: PA_NZ, index: [38], blocks: 4, second: 16, third: 1, angles: 19, outputs: true}
    - label: PA_BLK_BNSD-out
      mode: PA_BLK_BNSD
      index: [4]
      blocks: 5
      second: 16
      third: 1
      angles: 19
      outputs: true
    - {label: PA_BLK_NZ, mode: PA_BLK_NZ, index: [4], blocks: 5, second: 16, third: 1, angles: 19, outputs: false}
  args:
    kv: {shape: [2, 1, 19, 576]}
    cos, sin: {shape: [2, 1, $angles, 64]}
    index: {shape: $index}
    kCacheRef: {shape: [$blocks, $second, $third, 64]}
    ckvCacheRef: {shape: [$blocks, $second, $third, 512]}
    cacheModeOptional: $mode
    isOutputKv: $outputs
  expect: 0
- name: quantised
  clause: [result, same-dtype, idle-scale]
  like: basic
  each: {dtype: [FLOAT16, BF16], mode: [PA, PA_NZ]}
  args:
    kCacheRef: {dtype: INT8, shape: [2, 32, 1, 64]}
    ckvCacheRef: {dtype: INT8, shape: [2, 32, 1, 512]}
    kRopeScaleOptional: {dtype: FLOAT, shape: [64]}
    cKvScaleOptional: {dtype: FLOAT, shape: [512]}
    cacheModeOptional: $mode
  expect: 0
- name: latent-quantised
  clause: result
  like: quantised
  each: {mode: [PA, PA_NZ], scale: [[1, 512], [1]]}
  args: {kCacheRef: {dtype: $dtype}, kRopeScaleOptional: null, cKvScaleOptional: {shape: $scale}}
  expect: 0
- name: known-values
  clause: [result, index-range, finite-inputs]
  like: basic
  args:
    kv: {shape: [1, 1, 2, 6], values: [3, -3, 1, 2, 3, 4, 1, 1, 1, 1, 1, 1]}
    gamma: {shape: [2], values: [1, 2]}
    cos: {shape: [1, 1, 1, 4], values: 1}
    sin: {shape: [1, 1, 1, 4], values: 0.25}
    index: {shape: [1, 2], values: [1, -1]}
    kCacheRef: {shape: [1, 1, 2, 4], values: 9}
    ckvCacheRef: {shape: [1, 1, 2, 2], values: 8}
    epsilon: 7
    cacheModeOptional: Norm
  expect: {values: {kCacheRef: [9, 9, 9, 9, 0.5, 2, 2.25, 4.75], ckvCacheRef: [8, 8, 0.75, -1.5]}}
- name: other-places
  clause: index-range
  like: known-values
  each: {index: [[1, 1], [0, 2], [0, -2]]}
  args: {index: {values: $index}}
  expect: unpromised
- {name: nan, clause: finite-inputs, like: known-values, args: {gamma: {values: nan}}, expect: unpromised}
- {name: narrow-index, clause: index-dtype, like: basic, args: {index: {dtype: INT32}}, expect: [161002, 561002]}
- {name: narrow-output, clause: output-dtypes, like: basic, args: {cKvOut: {dtype: BF16}}, expect: unpromised}
- name: idle-scale
  clause: idle-scale
  like: basic
  args: {cKvScaleOptional: {dtype: FLOAT, shape: [512]}}
  expect: unpromised
- {name: other-mode, clause: cache-mode, like: basic, args: {cacheModeOptional: NZ}, expect: unpromised}
- name: other-input-shape
  clause: [input-shapes, cache-shapes, index-shape, aligned]
  like: basic
  each:
    - {arg: sin, shape: [rows, 1, 2, 64]}
    - {arg: ckvCacheRef, shape: [2, 16, 1, 256]}
    - {arg: index, shape: [rows+1]}
  args: {$arg: {shape: $shape}}
  expect: 561002
- name: unaligned-block
  clause: aligned
  like: basic
  args: {kCacheRef: {shape: [2, 8, 1, 64]}, ckvCacheRef: {shape: [2, 8, 1, 512]}}
  expect: 561002
- name: offset
  clause: asymmetric
  like: quantised
  args: {cKvOffsetOptional: {dtype: FLOAT, shape: [512]}}
  expect: not-covered
- name: float8
  clause: float8-cache
  like: quantised
  args: {ckvCacheRef: {dtype: HIFLOAT8}}
  expect: {ascend-950: not-covered}
- name: scale-of-two-rows
  clause: cache-shapes
  like: basic
  args:
    kCacheRef: {shape: [2, 32, 1, 64]}
    ckvCacheRef: {dtype: INT8, shape: [2, 32, 1, 512]}
    cKvScaleOptional: {dtype: FLOAT, shape: [2, 512]}
  expect: 561002
