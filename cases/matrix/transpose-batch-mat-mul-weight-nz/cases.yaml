- {from: transpose-batch-mat-mul, except: [known-values, float-modes, rows-first, unscaled]}
- name: basic
  clause: [result, whole-blocks, transposed-weight]
  sweep: deep
  each: {dtype: [FLOAT16]}
  sizes: {b: 2, m: 3, k: 16, n: 32}
  args:
    x1: {dtype: $dtype, shape: [m, b, k]}
    x2: {dtype: $dtype, shape: [b, k, n], format: NZ}
    bias, scale: null
    permX1, permY: [1, 0, 2]
    permX2: [0, 1, 2]
    cubeMathType: 0
    batchSplitFactor: 1
    out: {}
  expect: 0
- name: columns-first
  clause: transposed-weight
  like: basic
  args: {x2: {shape: [b, n, k]}, permX2: [0, 2, 1]}
  expect: {a2-a3: unpromised, ascend-950: 0}
- {name: part-block, clause: whole-blocks, like: basic, each: {size: [k, n]}, sizes: {$size: 17}, expect: 161002}
- {name: nd-weight, clause: x2-format, like: basic, args: {x2: {format: ND}}, expect: 161002}
- name: known-sums
  clause: result
  like: basic
  args: {x1: {values: 0.5}, x2: {values: -3}}
  expect: {values: {out: -24}}
- {name: one-column, clause: whole-blocks, like: basic, sizes: {n: 1}, expect: 161002}
