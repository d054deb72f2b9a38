- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT]}
  sizes: {n: 15}
  args: {start: {dtype: FLOAT, value: 3}, end: {dtype: FLOAT, value: 100}, steps: n, out: {dtype: $dtype}}
  expect: 0
- usual:
    support: {expect: "910-310p, a2-a3-950", in_edition: {8.5: a2-a3-950}}
    null-pointer: 161001
    repeatable: 0
- name: through-zero
  clause: result
  like: basic
  sweep: true
  args: {start: {dtype: DOUBLE, value: 0.7}, end: {dtype: DOUBLE, value: -2.3}}
  expect: 0
- name: known-values
  clause: result
  like: basic
  each:
    - {dtype: FLOAT, start: -1, end: 1, n: 5, out: [-1, -0.5, 0, 0.5, 1]}
    - {dtype: FLOAT, start: 4, end: 9, n: 1, out: [4]}
    - {dtype: FLOAT, start: 1.0e-20, end: 3.0e-20, n: 2, out: [1.0e-20, 3.0e-20]}
    - {dtype: INT32, start: 70001, end: -69999, n: 3, out: [70001, 1, -69999]}
    - {dtype: INT8, start: -128, end: 127, n: 4, out: [-128, -43, 42, 127]}
  sizes: {n: $n}
  args: {start: {value: $start}, end: {value: $end}}
  expect: {values: {out: $out}}
- name: newer-dtypes
  clause: out-dtype
  like: basic
  each: {dtype: [BF16, INT16]}
  expect: {a2-a3-950: 0, supported: 161002}
  in_edition: {9.0: 0}
- {name: unlisted-output, clause: out-dtype, like: basic, each: {dtype: [INT64, BOOL, COMPLEX64]}, expect: 161002}
- {name: negative-steps, clause: steps-range, like: basic, args: {steps: -1, out: {shape: [1]}}, expect: 161002}
- {name: other-size, clause: out-size, like: basic, each: {size: [n-1, n+1]}, args: {out: {shape: [$size]}},
   expect: 161002}
- {name: no-steps, clause: not-empty, like: basic, sizes: {n: 0}, expect: unpromised}
- {name: unlisted-end, clause: scalar-dtypes, like: basic, args: {end: {dtype: UINT16}}, expect: unpromised}
- name: ends-of-integers
  clause: [whole-numbers, values-fit]
  like: basic
  each:
    - {dtype: UINT8, end: 255, status: 0}
    - {dtype: UINT8, end: 99.5, status: unpromised}
    - {dtype: UINT8, end: 256, status: unpromised}
  args: {start: {value: 0}, end: {value: $end}}
  expect: $status
- {name: format, clause: nd-format, like: basic, args: {out: {format: NCL}}, expect: unpromised}
- {name: stepped, clause: contiguous, like: basic, args: {out: {strides: [2]}}, expect: unpromised}
- name: rank
  clause: max-rank
  like: basic
  each:
    - {label: 0, shape: [], n: 1, status: 0}
    - {label: 8, shape: [1, 2, 1, 2, 1, 2, 1, 2], n: 16, status: 0}
    - {label: 9, shape: [1, 2, 1, 2, 1, 2, 1, 2, 1], n: 16, status: unpromised}
  sizes: {n: $n}
  args: {out: {shape: $shape}}
  expect: $status
