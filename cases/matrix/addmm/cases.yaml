- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT16], mode: [1]}
  sizes: {m: 3, k: 7, n: 5}
  args:
    self, out: {dtype: $dtype, shape: [m, n]}
    mat1: {dtype: $dtype, shape: [m, k]}
    mat2: {dtype: $dtype, shape: [k, n]}
    beta: {dtype: FLOAT, value: 0.5}
    alpha: {dtype: FLOAT, value: -1.5}
    cubeMathType: $mode
  expect: 0
- usual:
    support: {expect: "910-310p, a2-a3-950", in_edition: {8.5: a2-a3-950}}
    bf16: {a2-a3-950: 0, supported: 161002}
    repeatable: {expect: 0, sizes: {k: 256*cores+1}}
- name: null-pointer
  clause: not-null
  like: basic
  each: {arg: [self, mat1, mat2, out]}
  args: {$arg: null}
  expect: 161001
# A linear layer, whose bias the cube unit adds.
- name: linear
  clause: self-shape
  like: basic
  each: {dtype: [FLOAT16, FLOAT]}
  sizes: {m: 273, k: 145, n: 529}
  args: {self: {shape: [n]}, mat2: {strides: [1, k]}, "beta, alpha": {value: 1}}
  expect: 0
  in_edition: {8.5: unpromised}
- name: many-tiles
  clause: result
  like: basic
  each: {dtype: [FLOAT16, FLOAT], scalar: [1, -0.75]}
  sizes: {m: 273, k: 145, n: 290}
  args: {"beta, alpha": {value: $scalar}}
  expect: 0
- name: known-values
  clause: result
  like: basic
  each: {dtype: [FLOAT, FLOAT16]}
  sizes: {m: 2, k: 3, n: 2}
  args: {self: {values: [2, 4, 6, -8]}, mat1: {values: [1, 2, 3, 4, 5, 6]}, mat2: {values: [1, 0, 0, 1, 2, -1]}}
  expect: {values: {out: [-9.5, 3.5, -21, -2.5]}}
- name: no-terms
  clause: result
  like: basic
  sizes: {m: 2, k: 0, n: 2}
  args: {self: {values: [2, 4, 6, -8]}}
  expect: {values: {out: [1, 2, 3, -4]}}
- name: float-modes
  clause: [result, float-is-lowered, no-hf32, hf32-needs-float]
  like: basic
  each:
    - {dtype: FLOAT, mode: 0, older: unpromised}
    - {dtype: FLOAT, mode: 1, older: 0}
    - {dtype: FLOAT, mode: 2, older: 0}
    - {dtype: FLOAT, mode: 3, older: unpromised}
  sizes: {k: 2049}
  expect: {910-310p: $older, supported: 0}
- name: float16-modes
  clause: [math-type, no-hf32, hf32-needs-float]
  like: basic
  each: [{mode: 0, status: 0}, {mode: 2, status: 0}, {mode: 3, status: unpromised}, {mode: 5, status: unpromised}]
  expect: $status
- name: float-add
  clause: [math-type, float-add-unbroadcast]
  like: basic
  each: {dtype: [FLOAT16, FLOAT], mode: [4]}
  sizes: {m: 33, k: 2049, n: 40}
  expect: {a2-a3-950: 0, supported: unpromised}
  in_edition: {9.0: {ascend-950: unpromised}, 8.5: unpromised}
- name: float-add-broadcast
  clause: float-add-unbroadcast
  like: float-add
  args: {self: {shape: [1, n]}}
  expect: {a2-a3: unpromised}
- name: float-add-broadcast-950
  clause: float-add-unbroadcast
  like: float-add-broadcast
  since: 9.1
  expect: {ascend-950: unpromised}
- name: bf16-as-float16
  clause: fp16-not-for-bf16
  like: basic
  each: [{dtype: FLOAT16, mode: 2, status: 0}, {dtype: BF16, mode: 2, status: unpromised}]
  expect: {a2-a3-950: $status}
- name: wider-output
  clause: promoted-output
  like: basic
  args: {out: {dtype: FLOAT}}
  expect: {a2-a3-950: 0, supported: unpromised}
  in_edition: {"8.5, 9.0": unpromised}
- name: narrower-self
  clause: promoted-output
  like: basic
  each: {dtype: [FLOAT]}
  args: {"self, out": {dtype: FLOAT16}}
  expect: unpromised
- name: other-dtype
  clause: [dtypes, other-dtypes, scalar-dtypes]
  like: basic
  each: [{arg: mat2, status: 161002}, {arg: mat1, status: unpromised}, {arg: beta, status: unpromised}]
  args: {$arg: {dtype: COMPLEX64}}
  expect: $status
- name: format
  clause: [nd-format, other-formats]
  like: basic
  each: [{arg: mat2, status: 161002}, {arg: mat1, status: unpromised}]
  args: {$arg: {format: NC}}
  expect: $status
- name: factors
  clause: factors
  like: basic
  each: {shape: [[k+1, n], [1, k, n]]}
  args: {mat2: {shape: $shape}}
  expect: 161002
- {name: other-shape, clause: output-shapes, like: basic, args: {"self, out": {shape: [1, n]}}, expect: 161002}
- name: self-shape
  clause: self-shape
  like: basic
  each:
    - {shape: [1, n], status: 0}
    - {shape: [m, 1], status: 0}
    - {shape: [], status: unpromised}
    - {shape: [n, m], status: unpromised}
  args: {self: {shape: $shape}}
  expect: $status
- {name: transposed, clause: non-contiguous, like: basic, args: {mat1: {strides: [1, m]}}, expect: 0}
- {name: transposed-output, clause: contiguous-out, like: basic, args: {out: {strides: [1, m]}}, expect: unpromised}
- name: factor-finer-than-the-sum
  clause: result
  like: basic
  each: {dtype: [BF16], mode: [0]}
  sizes: {m: 1, k: 2, n: 1}
  args: {self: {values: 0}, mat1: {dtype: FLOAT, values: [1.002, -1]}, mat2: {values: 1}}
  expect: {a2-a3-950: 0}
