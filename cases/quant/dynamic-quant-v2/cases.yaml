- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT16]}
  sizes: {rows: 3, n: 2}
  args:
    x: {dtype: $dtype, shape: [rows, 32*ceil(n/32)]}
    smoothScalesOptional, groupIndexOptional, offsetOut: null
    dstType: 2
    yOut, scaleOut: {}
  expect: 0
- name: asymmetric
  clause: [result, symmetric-only, no-smoothing, whole-blocks]
  like: basic
  sweep: true
  sizes: {n: 14}
  args: {x: {shape: [rows, n]}, smoothScalesOptional: {dtype: $dtype, shape: [n]}, offsetOut: {}}
  expect: &newer {910-310p: unpromised, supported: 0}
- name: smoothed
  clause: [result, no-smoothing, whole-blocks]
  like: asymmetric
  sizes: {rows: 70, n: 300}
  args: {offsetOut: null}
  expect: *newer
- usual:
    support: {expect: "910-310p, a2-a3-950", in_edition: {8.5: "atlas-a2, ascend-950"}}
    transposed-input: 0
    no-rows: 0
    repeatable: {expect: 0, sizes: {rows: cores+1}}
- {name: null-pointer, clause: not-null, like: basic, each: {arg: [x, yOut]}, args: {$arg: null}, expect: 161001}
- name: known-values
  clause: result
  like: asymmetric
  sizes: {rows: 2, n: 4}
  args: {x: {values: [127, -64, 2.75, 0, 10, 260, 14, 30]}, smoothScalesOptional: {values: [1, 2, 1, 4]}}
  expect: {a2-a3-950: {values: {yOut: [127, -128, 3, 0, -128, 127, -126, -73], scaleOut: [1, 2], offsetOut: [0, -133]}}}
- name: input-dtype
  clause: self-dtype
  like: basic
  each: [{dtype: BF16, status: 0}, {dtype: FLOAT, status: 161002}]
  expect: {910-310p: 161002, supported: $status}
- name: output-dtype
  clause: [out-dtype, int4-even, int32-shape]
  like: basic
  each:
    - {code: 29, on_950: 0, status: 0}
    - {code: 3, on_950: 0, status: 0}
    - {code: 34, on_950: 0, status: 161002}
    - {code: 35, on_950: 0, status: 161002}
    - {code: 36, on_950: 0, status: 161002}
    - {code: 4, on_950: 161002, status: 161002}
  sizes: {rows: 9, n: 96}
  args: {dstType: $code}
  expect: {910-310p: 161002, ascend-950: $on_950, supported: $status}
  in_edition: {8.5: {ascend-950: $status}}
- name: asymmetric-int4
  clause: result
  like: asymmetric
  each: {code: [29, 3]}
  sizes: {rows: 9, n: 104}
  args: {dstType: $code}
  expect: {a2-a3-950: 0}
- {name: other-code, clause: dst-type, like: basic, args: {dstType: 29, yOut: {dtype: INT8}}, expect: unpromised}
- {name: scale-dtype, clause: scale-dtype, like: basic, args: {scaleOut: {dtype: FLOAT16}}, expect: 161002}
- name: smoothing-of-another-dtype
  clause: smooth-dtype
  like: smoothed
  args: {smoothScalesOptional: {dtype: BF16}}
  expect: &refused {a2-a3-950: 161002}
- {name: one-smoother, clause: smooth-shape, like: smoothed, args: {smoothScalesOptional: {shape: [1]}}, expect: *refused}
- name: expert-groups
  clause: expert-groups
  like: basic
  args: {smoothScalesOptional: {dtype: $dtype, shape: [2, 32]}, groupIndexOptional: {dtype: INT32, shape: [2]}}
  expect: not-covered
- {name: format, clause: nd-format, like: basic, args: {"x, yOut": {format: NC}}, expect: 161002}
- name: rank
  clause: [rank, max-rank]
  like: basic
  each:
    - {label: 1, shape: [32], status: 161002}
    - {label: 8, shape: [1, 2, 1, 2, 1, 2, 1, 32], status: 0}
    - {label: 9, shape: [2, 1, 2, 1, 2, 1, 2, 1, 32], status: unpromised}
  args: {x: {shape: $shape}}
  expect: $status
- {name: scale-shape, clause: scale-shape, like: basic, args: {scaleOut: {shape: [rows+1]}}, expect: 161002}
- {name: other-shape, clause: same-shape, like: basic, args: {yOut: {shape: [32, rows]}}, expect: 161002}
- {name: int32-shape, clause: int32-shape, like: basic, args: {x: {shape: [rows, 20]}, dstType: 3}, expect: *refused}
- {name: int4-odd, clause: int4-even, like: basic, args: {x: {shape: [rows, 7]}, dstType: 29}, expect: *refused}
- {name: no-columns, clause: some-column, like: basic, sizes: {n: 0}, expect: unpromised}
- name: transposed-output
  clause: contiguous
  like: basic
  args: {yOut: {strides: [1, rows]}}
  expect: unpromised
