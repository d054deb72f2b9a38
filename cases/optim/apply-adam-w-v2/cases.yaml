- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT]}
  sizes: {rows: 3, n: 5}
  args:
    {"varRef, mRef, vRef, maxGradNormOptionalRef, grad": {dtype: $dtype, shape: [rows, n]},
     step: {dtype: INT64, shape: [1]}, lr: 0.25, beta1: 0.8, beta2: 0.9, weightDecay: 0.2, eps: 1.0e-8, amsgrad: true,
     maximize: false}
  expect: 0
- usual:
    support: {expect: a2-a3-950, in_edition: {8.5: a2-a3}}
    null-pointer: 161001
    bf16: 0
    transposed-input: 0
    repeatable: 0
    no-rows: {expect: unpromised, clause: not-empty}
- name: as-pytorch-calls-it
  clause: result
  like: basic
  sweep: true
  args:
    {maxGradNormOptionalRef: null, step: {dtype: FLOAT, shape: []}, lr: 0.001, beta1: 0.9, beta2: 0.999,
     weightDecay: 0.01, amsgrad: false}
  expect: 0
# With betas of a half, the first step divides by a half. The second element's v is raised to its greatest.
- name: known-values
  clause: [result, step-range, v-range]
  like: basic
  sizes: {rows: 1, n: 2}
  args:
    {varRef: {values: 8}, mRef: {values: 1}, vRef: {values: 7}, maxGradNormOptionalRef: {values: [0, 32]},
     grad: {values: 3}, step: {values: 1}, beta1: 0.5, beta2: 0.5, weightDecay: 0.5, eps: 0}
  expect: {values: {varRef: [6.75, 6.875], mRef: 2, vRef: 8, maxGradNormOptionalRef: [8, 32]}}
- {name: no-greatest, clause: greatest-given, like: basic, args: {maxGradNormOptionalRef: null}, expect: 161001}
- {name: double, clause: dtypes, like: basic, each: {dtype: [DOUBLE]}, expect: 161002}
- {name: narrow-step, clause: step-dtype, like: basic, args: {step: {dtype: INT32}}, expect: 161002}
- {name: narrow-gradient, clause: same-dtype, like: basic, args: {grad: {dtype: BF16}}, expect: unpromised}
- {name: format, clause: nd-format, like: basic, args: {varRef: {format: NC}}, expect: 161002}
- {name: other-shape, clause: same-shape, like: basic, each: {arg: [mRef, vRef, grad, maxGradNormOptionalRef]},
   args: {$arg: {shape: [n, rows]}}, expect: 161002}
- name: unused-greatest
  clause: unused-shape
  like: basic
  each: [{shape: [rows, n], status: 0}, {shape: [n], status: unpromised}]
  args: {maxGradNormOptionalRef: {shape: $shape}, amsgrad: false}
  expect: $status
- {name: two-steps, clause: one-step, like: basic, args: {step: {shape: [2]}}, expect: 161002}
- {name: rank-0, clause: rank, like: basic, args: {"varRef, mRef, vRef, maxGradNormOptionalRef, grad": {shape: []}},
   expect: unpromised}
- {name: step-0, clause: step-range, like: basic, args: {step: {values: 0}}, expect: unpromised}
- {name: negative-v, clause: v-range, like: basic, args: {vRef: {values: -1}}, expect: unpromised}
- {name: beta-1, clause: betas, like: basic, args: {beta2: 1}, expect: unpromised}
# FLOAT16 cannot hold this step. The change is small beside the weight, so the power need not be precise.
- name: late-step
  clause: result
  like: basic
  each: {dtype: [FLOAT16]}
  args:
    varRef: {values: 4}
    mRef, vRef, maxGradNormOptionalRef, grad: {values: 1}
    step: {dtype: FLOAT, values: 70000}
    beta2: 0.99999
  expect: 0
