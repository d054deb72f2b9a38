- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT, FLOAT16, BF16]}
  sizes: {heads: 2, rows: 3}
  args:
    positions: {dtype: INT64, shape: [rows]}
    queryIn: {dtype: $dtype, shape: [rows, 64*heads]}
    keyIn: {dtype: $dtype, shape: [rows, 64]}
    cosSinCache: {dtype: $dtype, shape: [11, 32]}
    mropeSection: null
    headSize: 64
    isNeoxStyle: true
    cacheMode: 0
  expect: 0
- usual:
    support: a2-a3
    null-pointer: 161001
    doubles: 161002
    each-of-another-dtype: {expect: unpromised, each: {arg: [keyIn, queryOut]}}
    each-of-another-shape: {expect: unpromised, each: {arg: [keyOut]}, args: {$arg: {shape: [rows, 128]}}}
    format-of-each: {expect: 161002, each: {arg: [queryIn]}}
    transposed: {expect: 0, each: {arg: [queryIn, keyIn]}, args: {$arg: {strides: [256, 1]}}}
    no-rows: {expect: unpromised, clause: not-empty}
    repeatable: {expect: 0, sizes: {rows: 2*cores+1}}
- name: three-sections
  clause: [result, sections]
  like: basic
  sweep: true
  sizes: {rows: 3}
  args:
    positions: {shape: [3, rows]}
    queryIn: {shape: [rows, 256]}
    keyIn: {shape: [rows, 128]}
    cosSinCache: {shape: [11, 128]}
    mropeSection: [16, 24, 24]
    headSize: 128
  expect: 0
- name: other-sections
  clause: [result, sections]
  like: three-sections
  each:
    - {sections: [24, 20, 20], count: 3, width: 128, status: 0}
    - {sections: [8, 12, 12], count: 3, width: 64, status: 0}
    - {sections: [16, 16, 16, 16], count: 4, width: 128, status: 0}
    - {sections: [8, 12, 12], count: 3, width: 128, status: unpromised}
    - {sections: [32, 16, 16], count: 3, width: 128, status: unpromised}
  args: {positions: {shape: [$count, rows]}, cosSinCache: {shape: [11, $width]}, mropeSection: $sections}
  expect: $status
- name: interleaved-sections
  clause: cache-mode
  like: three-sections
  each:
    - {sections: [24, 20, 20], count: 3, status: 0}
    - {sections: [16, 16, 16, 16], count: 4, status: unpromised}
  args: {positions: {shape: [$count, rows]}, mropeSection: $sections, cacheMode: 1}
  expect: $status
- name: known-values
  clause: [result, position-range]
  like: basic
  args:
    positions: {shape: [1], values: 1}
    queryIn: {shape: [1, 16], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
    keyIn: {shape: [1, 16], values: 1}
    cosSinCache:
      shape: [2, 16]
      values: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0.5, 1, 1, 1, 1, 1, 0, 1, 0.25, 0, 0, 0, 0, 0]
    headSize: 16
  expect: {values: {queryOut: [1, -10, -1.25, 4, 5, 6, 7, 8, 9, 2, 6.25, 12, 13, 14, 15, 16]}}
- name: known-values-of-pairs
  clause: result
  like: known-values
  args: {isNeoxStyle: false}
  expect: {values: {queryOut: [1, 2, -4, 3, 1, 4.25, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}}
- name: no-such-position
  clause: position-range
  like: known-values
  args: {positions: {values: 2}}
  expect: unpromised
- {name: narrow-positions, clause: position-dtype, like: basic, args: {positions: {dtype: INT32}}, expect: 161002}
- {name: other-mode, clause: cache-mode, like: basic, args: {cacheMode: 2}, expect: unpromised}
- name: other-input-shape
  clause: [matrices, same-tokens, whole-heads, aligned-table, table-fits-head]
  like: basic
  each:
    - {arg: cosSinCache, shape: [11, 32, 1], status: unpromised}
    - {arg: keyIn, shape: [rows+1, 64], status: 561002}
    - {arg: positions, shape: [rows+1], status: 561002}
    - {arg: keyIn, shape: [rows, 96], status: 561002}
    - {arg: cosSinCache, shape: [11, 8], status: unpromised}
    - {arg: cosSinCache, shape: [11, 128], status: 361001}
  args: {$arg: {shape: $shape}}
  expect: $status
- name: unaligned-heads
  clause: aligned-heads
  like: basic
  args: {"queryIn, keyIn": {shape: [rows, 40]}, headSize: 40}
  expect: 361001
- name: transposed-output
  clause: contiguous-out
  like: basic
  args: {keyOut: {strides: [1, rows]}}
  expect: unpromised
- name: heads-as-an-axis
  clause: [whole-heads, matrices]
  like: basic
  args: {"queryIn, queryOut": {shape: [rows, heads, 64]}}
  expect: 561002
