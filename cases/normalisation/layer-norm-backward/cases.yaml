- name: basic
  clause: result
  sweep: deep
  each: {dtype: [FLOAT]}
  sizes: {rows: 3, n: 5}
  args:
    gradOut, input, gradInputOut: {dtype: $dtype, shape: [rows, n]}
    normalizedShape: [n]
    mean, rstd: {dtype: $dtype, shape: [rows, 1]}
    weightOptional, biasOptional, gradWeightOut, gradBiasOut: {dtype: $dtype, shape: [n]}
    outputMask: [true, true, true]
  expect: 0
- usual:
    support: {expect: "910-310p, a2-a3-950", in_edition: {8.5: a2-a3-950}}
    null-pointer: 161001
    bf16: {a2-a3-950: 0, supported: 161002}
    doubles: 161002
    each-of-another-dtype: {expect: unpromised, each: {arg: [gradOut]}}
    each-of-another-shape: {expect: 161002, each: {arg: [gradOut]}}
    format-of-each: {expect: unpromised, each: {arg: [input]}}
    transposed: {expect: 0, each: {arg: [input, gradInputOut]}}
    empty-axes: {expect: unpromised, clause: not-empty}
    repeatable: {expect: 0, sizes: {rows: 2*cores+1}}
- name: two-axes-in-mixed-precision
  clause: [result, statistics-dtypes, weight-dtypes]
  sweep: true
  like: basic
  sizes: {batch: 2, heads: 4, n: 5}
  args:
    gradOut, input, gradInputOut: {dtype: FLOAT16, shape: [batch, 3, heads, n]}
    normalizedShape: [heads, n]
    mean, rstd: {dtype: FLOAT, shape: [batch, 3, 1, 1]}
    weightOptional, biasOptional, gradWeightOut, gradBiasOut: {dtype: FLOAT, shape: [heads, n]}
  expect: 0
- name: bare
  clause: [result, wanted-outputs]
  like: basic
  args: {"weightOptional, biasOptional, gradWeightOut, gradBiasOut": null, outputMask: [true, false, false]}
  expect: 0
- name: known-values
  clause: result
  like: basic
  sizes: {rows: 2, n: 3}
  args:
    gradOut: {values: [1, -2, 4, 0.5, 0, 3]}
    input: {values: [4, -2, 1, 5, 5, 8]}
    mean: {values: [1, 6]}
    rstd: {values: [0.25, 0.5]}
    weightOptional: {values: [1, 2, -1]}
  expect:
    values:
      gradInputOut: [0.598958333, -0.182291667, -0.416666667, 0.395833333, 0.145833333, -0.541666667]
      gradWeightOut: [0.5, 1.5, 3]
      gradBiasOut: [1.5, -2, 7]
- name: scaled-gradient
  clause: result
  like: known-values
  each: {last: [32768, inf, nan]}
  args: {gradOut: {values: [1, -2, 4, 0.5, 0, $last]}}
  expect: {a2-a3-950: 0}
- name: model-widths
  clause: result
  like: basic
  each: {dtype: [FLOAT16, BF16], n: [1024, 4096, 12288]}
  sizes: {n: $n}
  args: {"mean, rstd": {dtype: FLOAT}}
  expect: {a2-a3-950: 0}
- name: wanted-but-null
  clause: wanted-outputs
  like: basic
  each: {arg: [gradInputOut, gradWeightOut, gradBiasOut]}
  args: {$arg: null}
  expect: 161001
- name: mask
  clause: mask-length
  like: basic
  each: {mask: [[true, true], [true, true, true, true]]}
  args: {outputMask: $mask}
  expect: 161002
- name: narrow
  clause: [statistics-dtypes, weight-dtypes, output-dtypes]
  like: basic
  each: {arg: [mean, biasOptional, gradInputOut, gradBiasOut]}
  args: {$arg: {dtype: FLOAT16}}
  expect: unpromised
- name: rank
  clause: ranks
  like: bare
  each:
    - {label: 1, shape: [5], statistics: [1], status: 0}
    - {label: 8, shape: [1, 2, 1, 2, 1, 2, 1, 5], statistics: [1, 2, 1, 2, 1, 2, 1, 1], status: 0}
    - {label: 9, shape: [1, 1, 2, 1, 2, 1, 2, 1, 5], statistics: [1, 1, 2, 1, 2, 1, 2, 1, 1], status: 161002}
  args: {"gradOut, input, gradInputOut": {shape: $shape}, "mean, rstd": {shape: $statistics}}
  expect: $status
- name: normalised-shape
  clause: [some-axes, last-axes]
  like: bare
  each: {shape: [[], [rows], [1, rows, n]]}
  args: {normalizedShape: $shape}
  expect: 161002
- name: other-input-shape
  clause: [weight-shapes, statistics-sizes, statistics-shapes, output-shapes]
  like: basic
  each:
    - {arg: weightOptional, shape: [1, n], status: 161002}
    - {arg: biasOptional, shape: [n+1], status: 161002}
    - {arg: mean, shape: [rows, 2], status: 161002}
    - {arg: rstd, shape: [rows+1, 1], status: 161002}
    - {arg: mean, shape: [rows], status: unpromised}
    - {arg: gradWeightOut, shape: [n+1], status: unpromised}
  args: {$arg: {shape: $shape}}
  expect: $status
- name: other-last-axis
  clause: last-axes
  like: bare
  args: {"gradOut, input, gradInputOut": {shape: [n]}, "mean, rstd": {shape: [1]}, normalizedShape: [n+1]}
  expect: 161002
