- name: basic
  clause: result
  sweep: deep
  sizes: {rows: 3, n: 5}
  each: {dtype: [FLOAT]}
  args: {"self, out": {dtype: $dtype, shape: [rows, n]}, other: {dtype: $dtype, value: 3}, alpha: {dtype: $dtype, value: 2}}
  expect: 0
- usual:
    support: {expect: "910-310p, a2-a3-950", in_edition: {8.5: a2-a3-950}}
    null-pointer: 161001
    bf16: {a2-a3-950: 0, supported: 161002}
    unlisted-output: unpromised
    unlisted-alpha: unpromised
    integer-output: 161002
    other-shape: 161002
    rank-9: 161002
    format: unpromised
    empty: 0
    transposed: 0
    repeatable: 0
- name: known-values
  clause: result
  like: basic
  each: {dtype: [FLOAT, INT32]}
  args: {"self, out": {shape: [4]}, self: {values: [0, 1, -5, 7]}}
  expect: {values: {out: [3, 1, 13, -11]}}
- {name: unscaled, clause: result, like: basic, sweep: true, args: {alpha: {value: 1}}, expect: 0}
- {name: fractions, clause: result, like: basic, sweep: true, args: {other: {value: 2.6}, alpha: {value: -1.3}}, expect: 0}
- {name: truth-values, clause: self-dtype, like: basic, args: {self: {dtype: BOOL}}, expect: 161002}
- {name: unlisted-scalar, clause: other-dtype, like: basic, args: {other: {dtype: BOOL, value: 1}}, expect: unpromised}
- {name: no-promotion, clause: promotable, like: basic, args: {self: {dtype: UINT16}}, expect: 161002}
- {name: fractional-alpha, clause: alpha-castable, like: basic, each: {dtype: [INT32]}, args: {alpha: {dtype: FLOAT}}, expect: 161002}
- name: wider-scalar
  clause: result
  like: basic
  args: {"self, alpha": {dtype: INT8}, other: {dtype: INT64, value: 300}, out: {dtype: INT64}}
  expect: 0
- name: unsigned-scalar
  clause: [promotable, other-dtype]
  like: basic
  args: {other: {dtype: UINT32, value: 3}}
  expect: {ascend-950: unpromised, supported: 161002}
- name: complex-scalar
  clause: result
  like: basic
  args: {other: {dtype: COMPLEX64, value: [3, 2]}, out: {dtype: COMPLEX64}}
  expect: 0
- name: subnormals
  clause: result
  like: basic
  each: {dtype: [FLOAT16, FLOAT]}
  args: {self: {values: 3.0e-5}, other: {value: 0}, alpha: {value: 1}}
  expect: 0
