- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT]}
  sizes: {eighths: 2, rows: 3}
  args:
    lse: {count: 3, of: {dtype: FLOAT, shape: [rows]}}
    localOut: {count: 3, of: {dtype: $dtype, shape: [rows, 8*eighths]}}
    updateType: 1
  expect: 0
- usual:
    support: {expect: a2-a3-950, in_edition: {8.5: a2-a3}}
    null-pointer: 161001
    bf16: {expect: 0, in_edition: {8.5: {atlas-a3: 161002}}}
    doubles: 161002
    each-of-another-dtype: {expect: unpromised, clause: output-dtypes, each: {arg: [lseOut]}}
    each-of-another-shape: {expect: 161002, each: {arg: [out, lseOut]}, args: {$arg: {shape: [rows, 1]}}}
    format-of-each: {expect: 161002, each: {arg: [out]}}
    transposed-output: {expect: unpromised, clause: contiguous}
    no-rows: 0
    repeatable: {expect: 0, sizes: {rows: 8*cores+1}}
- {name: result-alone, clause: update-type, like: basic, sweep: true, args: {updateType: 0, lseOut: null}, expect: 0}
- name: known-values
  clause: result
  like: basic
  args:
    lse: [{dtype: FLOAT, shape: [1], values: 100}, {dtype: FLOAT, shape: [1], values: 101}]
    localOut: [{dtype: FLOAT, shape: [1, 8], values: 1}, {dtype: FLOAT, shape: [1, 8], values: 0}]
  expect: {values: {out: 0.268941421, lseOut: 101.313262}}
- name: part-without-keys
  clause: result
  like: basic
  args:
    lse: [{dtype: FLOAT, shape: [3], values: [-inf, 2, 1]}, {dtype: FLOAT, shape: [3], values: [5, -inf, 1]}]
    localOut: [{dtype: FLOAT, shape: [3, 8], values: 1}, {dtype: FLOAT, shape: [3, 8], values: 3}]
  expect: {values: {lseOut: [5, 2, 1.69314718]}}
- name: not-finite
  clause: result
  like: basic
  each: {value: [nan, inf, -inf]}
  args: {localOut: {count: 3, of: {dtype: FLOAT, shape: [rows, 16], values: $value}}}
  expect: {values: {out: $value}}
- name: parts
  clause: parts
  like: basic
  each:
    - {count: 1, status: 0, fewer: 0}
    - {count: 16, status: 0, fewer: 0}
    - {count: 17, status: 0, fewer: 161002}
    - {count: 128, status: 0, fewer: 161002}
    - {count: 129, status: 161002, fewer: 161002}
  args:
    lse: {count: $count, of: {dtype: FLOAT, shape: [rows]}}
    localOut: {count: $count, of: {dtype: FLOAT, shape: [rows, 16]}}
  expect: {ascend-950: $fewer, supported: $status}
  in_edition: {9.0: $fewer, 8.5: $fewer}
- name: other-logarithms
  clause: [parts, shapes, lse-dtype]
  like: basic
  each: [{count: 2, type: FLOAT, length: 3}, {count: 3, type: FLOAT, length: 4}, {count: 3, type: FLOAT16, length: 3}]
  args: {lse: {count: $count, of: {dtype: $type, shape: [$length]}}, lseOut: {shape: [3]}}
  expect: 161002
- name: mixed-parts
  clause: same-dtype
  like: basic
  since: 9.0
  args: {localOut: [{dtype: FLOAT, shape: [3, 16]}, {dtype: FLOAT16, shape: [3, 16]}, {dtype: FLOAT, shape: [3, 16]}]}
  expect: unpromised
- {name: update-type, clause: update-type, like: basic, each: {type: [0, 2]}, args: {updateType: $type}, expect: 161002}
- {name: lse-missing, clause: update-type, like: basic, args: {lseOut: null}, expect: 161002}
- name: head-size
  clause: head-size
  like: basic
  each: [{size: 512, status: 0}, {size: 520, status: 161002}, {size: 12, status: 161002}]
  args: {localOut: {count: 3, of: {dtype: FLOAT, shape: [rows, $size]}}}
  expect: $status
