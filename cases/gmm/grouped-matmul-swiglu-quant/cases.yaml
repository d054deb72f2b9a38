- {from: grouped-matmul-swiglu-quant-v2, except: [mx, listed, a4w4, per-token, no-scales]}
- name: basic
  clause: [result, dtype-table]
  sizes: {m: 7, g: 3, k: 128, n: 128}
  args:
    x: {dtype: INT8, shape: [m, k]}
    weight: {dtype: INT8, shape: &blocks [g, n//32, k//16, 16, 32], storage: *blocks, format: NZ}
    weightScale: {dtype: FLOAT, shape: [g, n]}
    xScale: {dtype: FLOAT, shape: [m]}
    groupList: {dtype: INT64, shape: [g]}
    weightAssistMatrix, offset, outputOffset: null
    output: {dtype: INT8}
  expect: 0
- {name: support, clause: support, like: basic, expect: {a2-a3: 0, others: unpromised}}
- name: a8w4-blocks
  clause: [whole-bytes, scale-shapes]
  like: a8w4
  each: [{blocks: 2, status: 0}, {blocks: 3, status: 161002}, {blocks: 512, status: unpromised}]
  sizes: {k: 512}
  args: {weightScale: {shape: [g, $blocks, n]}}
  expect: $status
- {name: empty, clause: not-empty, like: basic, sizes: {m: 0}, expect: unpromised}
- name: no-assist
  clause: [whole-bytes, assist-matrix]
  like: a8w4
  args: {weightAssistMatrix: null}
  expect: unpromised
- name: stray-assist
  clause: assist-matrix
  like: basic
  args: {weightAssistMatrix: {dtype: FLOAT, shape: [g, n]}}
  expect: unpromised
- name: stray-bias
  clause: reserved
  like: basic
  each: {arg: [offset, outputOffset]}
  args: {$arg: {dtype: FLOAT, shape: [g]}}
  expect: unpromised
- {name: a8w4-slice, clause: result, like: a8w4-nd, args: {weight: {offset: 64}}, expect: 0}
- name: row-after-the-cores
  clause: result
  like: basic
  sizes: {m: cores+1, g: 1}
  expect: 0
