- name: basic
  clause: [result, dtype-table]
  sizes: {m: 7, g: 3, k: 128, n: 128}
  args:
    x: {dtype: INT8, shape: [m, k]}
    weight: {dtype: INT8, shape: &blocks [g, n//32, k//16, 16, 32], storage: *blocks, format: NZ}
    weightScale: {dtype: FLOAT, shape: [g, n]}
    xScale: {dtype: FLOAT, shape: [m]}
    groupList: {dtype: INT64, shape: [g]}
    weightAssistMatrix, bias, smoothScale, tuningConfigOptional: null
    dequantMode, dequantDtype, quantMode, groupListType: 0
    output: {dtype: INT8}
  expect: {a2-a3: 0}
- name: mx
  clause: [result, dtype-table, mx-lengths]
  like: basic
  each: [{label: float8, format: ND}]
  sizes: {k: 70}
  args:
    x: {dtype: FLOAT8_E4M3FN}
    weight: {dtype: FLOAT8_E4M3FN, shape: [g, k, n], storage: null, format: $format}
    weightScale: {dtype: FLOAT8_E8M0, shape: [g, (k+63)//64, n, 2]}
    xScale: {dtype: FLOAT8_E8M0, shape: [m, (k+63)//64, 2]}
    dequantMode, quantMode: 2
    output: {dtype: FLOAT8_E4M3FN}
  expect: {ascend-950: 0}
- {name: support, clause: support, like: basic, expect: {a2-a3: 0, "910-310p-310b, kirin-x90": unpromised}}
- {name: mx-support, clause: support, like: mx, expect: {ascend-950: 0}}
- {name: repeatable, clause: deterministic, like: basic, sizes: {m: 64*cores+1}, expect: {a2-a3: 0}}
- {name: mx-repeatable, clause: deterministic, like: mx, sizes: {m: 64*cores+1}, expect: {ascend-950: 0}}

# Every product is 16 * 2 * 1 * 0.25 * 0.125 = 1, so each gated value is 1 / (1 + 1 / e).
- name: known-values
  clause: result
  like: basic
  sizes: {m: 2, k: 16, n: 64}
  args:
    x: {values: 2}
    weight: {values: 1}
    weightScale: {values: 0.25}
    xScale: {values: 0.125}
  expect: {a2-a3: {values: {output: 127, outputScale: 0.0057563667}, within: 1.0e-8}}
- name: sample-groups
  clause: group-sizes
  like: basic
  each:
    - {label: sample, values: [3, 4, 4, 6], status: 0}
    - {label: too-many, values: [3, 4, 4, 8], status: unpromised}
    - {label: falling, values: [3, 2, 4, 6], status: unpromised}
  sizes: {g: 4}
  args: {groupList: {values: $values}}
  expect: {a2-a3: $status}
- name: listed
  clause: [result, list-lengths]
  like: basic
  args:
    weight: [&weight {dtype: INT8, shape: &one [n//32, k//16, 16, 32], storage: *one, format: NZ}, *weight, *weight]
    weightScale: [&scale {dtype: BF16, shape: [n]}, *scale, *scale]
  expect: {a2-a3: 0}
  in_edition: {8.5: {a2-a3: 161002}}
- name: a8w4
  clause: [whole-bytes, result, assist-matrix]
  like: basic
  args:
    weight: {dtype: INT4, shape: &nibbles [g, n//64, k//16, 16, 64], storage: *nibbles}
    weightScale: {dtype: UINT64}
    weightAssistMatrix: {dtype: FLOAT, shape: [g, n]}
  expect: {a2-a3: 0}
- name: a8w4-words
  clause: [whole-bytes, result]
  like: a8w4
  args: {weight: {dtype: INT32, shape: &words [g, n//64, k//16, 16, 8], storage: *words}}
  expect: {a2-a3: 0}
- name: a8w4-nd
  clause: weight-format
  like: a8w4
  args: {weight: {shape: [g, k, n], storage: null, format: ND}}
  expect: {a2-a3: 0}
- name: a8w4-blocks
  clause: [scale-shapes, whole-bytes]
  like: a8w4
  each: [{blocks: 2, status: 0}, {blocks: 3, status: 161002}, {blocks: 512, status: unpromised}]
  sizes: {k: 512}
  args: {weightScale: {shape: [g, $blocks, n]}, dequantMode: 1}
  expect: {a2-a3: $status}
- name: a4w4
  clause: [result, smooth-scale]
  like: a8w4
  since: 9.0
  each: {smooth: [null, {dtype: FLOAT, shape: [g]}, {dtype: FLOAT, shape: [g, n//2]}]}
  args: {x: {dtype: INT4}, weightAssistMatrix: null, smoothScale: $smooth}
  expect: {a2-a3: 0}
- name: a4w4-words
  clause: [result, reserved]
  like: a4w4
  since: 9.0
  sizes: {k: 512}
  args:
    {x: {dtype: INT32, shape: [m, k//8]}, weightScale: {shape: [g, 2, n]}, dequantMode: 1, tuningConfigOptional: [2]}
  expect: {a2-a3: 0}
- name: transposed-blocks
  clause: transposed-blocks
  like: a4w4
  args: {weight: {shape: [g, 2, 8, 64, 16], strides: [16384, 8192, 1024, 1, 64], storage: [g, 2, 8, 16, 64]}}
  expect: {a2-a3: not-covered}
- name: mx-transposed
  clause: [transposes, non-contiguous]
  like: mx
  each: [{label: both, strides: [4*n, 2, 4, 1], status: 0}, {label: weight, strides: null, status: unpromised}]
  args: {weight: {strides: [k*n, 1, k]}, weightScale: {strides: $strides}}
  expect: {ascend-950: $status}
- name: per-token
  clause: [result, modes]
  like: basic
  since: 9.0
  each: {dtype: [INT8, FLOAT8_E5M2, HIFLOAT8], held: [0, 1, 27]}
  sizes: {k: 70, n: 50}
  args:
    x, output: {dtype: $dtype}
    weight: {dtype: $dtype, shape: [g, k, n], storage: null, format: ND}
    dequantDtype: $held
  expect: {ascend-950: 0}
- {name: strided, clause: non-contiguous, like: basic, args: {x: {strides: [2*k, 2]}}, expect: {a2-a3: 0}}

# The other side of each clause, first before the 950 and then on it.
- name: null-pointer
  clause: not-null
  like: basic
  each: &pointers {arg: [x, weight, weightScale, xScale, groupList, output, outputScale]}
  args: {$arg: null}
  expect: {a2-a3: 161001}
- {name: wide-output, clause: dtype-table, like: basic, args: {output: {dtype: INT32}}, expect: {a2-a3: unpromised}}
- {name: list-dtype, clause: list-dtype, like: basic, args: {groupList: {dtype: INT32}}, expect: {a2-a3: unpromised}}
- {name: format, clause: nd-format, like: basic, args: {x: {format: NZ}}, expect: {a2-a3: 161002}}
- name: int8-nd
  clause: weight-format
  like: basic
  args: {weight: {shape: [g, k, n], storage: null, format: ND}}
  expect: {a2-a3: 161002}
- {name: no-scales, clause: list-lengths, like: basic, args: {weightScale: []}, expect: {a2-a3: 161002}}
- {name: empty, clause: not-empty, like: basic, sizes: {m: 0}, expect: {a2-a3: 161002}}
- {name: other-k, clause: weight-shape, like: basic, args: {x: {shape: [m, k+16]}}, expect: {a2-a3: 161002}}
- {name: one-scale, clause: scale-shapes, like: basic, args: {xScale: {shape: [1]}}, expect: {a2-a3: 161002}}
- {name: whole-n, clause: output-shapes, like: basic, args: {output: {shape: [m, n]}}, expect: {a2-a3: 161002}}
- name: longest
  clause: longest
  like: basic
  each:
    - {k: 16, n: 10240, status: 0}
    - {k: 16, n: 10304, status: 161002}
    - {k: 65520, n: 64, status: 0}
    - {k: 65536, n: 64, status: 161002}
  sizes: {m: 2, g: 1, k: $k, n: $n}
  expect: {a2-a3: $status}
- name: longest-int4
  clause: [whole-bytes, longest]
  like: a8w4
  each: [{k: 19968, status: 0}, {k: 20000, status: 161002}]
  sizes: {m: 2, g: 1, k: $k, n: 64}
  expect: {a2-a3: $status}
- name: transposed-a8w4
  clause: transposes
  like: a8w4-nd
  args: {weight: {strides: [k*n, 1, k]}}
  expect: {a2-a3: unpromised}
- name: other-groups
  clause: list-shape
  like: basic
  each: {length: [2, 4]}
  args: {groupList: {shape: [$length]}}
  expect: {a2-a3: 161002}
- {name: list-type, clause: list-type, like: basic, args: {groupListType: 2}, expect: {a2-a3: unpromised}}
- {name: no-such-mode, clause: modes, like: basic, args: {dequantMode: 3}, expect: {a2-a3: 161002}}
- {name: quant-mode, clause: unused-modes, like: basic, args: {quantMode: 1}, expect: {a2-a3: unpromised}}
- {name: no-assist, clause: assist-matrix, like: a8w4, args: {weightAssistMatrix: null}, expect: {a2-a3: 161002}}
- name: stray-assist
  clause: assist-matrix
  like: basic
  args: {weightAssistMatrix: {dtype: FLOAT, shape: [g, n]}}
  expect: {a2-a3: 161002}
- name: stray-smooth
  clause: smooth-scale
  like: basic
  args: {smoothScale: &stray {dtype: FLOAT, shape: [g]}}
  expect: {a2-a3: 161002}
- {name: stray-bias, clause: reserved, like: basic, args: {bias: *stray}, expect: {a2-a3: 161002}}

- {name: mx-null-pointer, clause: not-null, like: mx, each: *pointers, args: {$arg: null}, expect: {ascend-950: 161001}}
- name: mx-wide-output
  clause: dtype-table
  like: mx
  args: {output: {dtype: BF16}}
  expect: &none {ascend-950: unpromised}
- {name: mx-list-dtype, clause: list-dtype, like: mx, args: {groupList: {dtype: INT32}}, expect: *none}
- {name: mx-format, clause: nd-format, like: mx, args: {x: {format: NZ}}, expect: &invalid {ascend-950: 161002}}
- {name: mx-weight-format, clause: weight-format, like: mx, args: {weight: {format: NCHW}}, expect: *invalid}
- {name: mx-no-scales, clause: list-lengths, like: mx, args: {weightScale: []}, expect: *invalid}
- {name: mx-empty, clause: empty-on-the-950, like: mx, sizes: {m: 0}, expect: *none}
- {name: mx-other-k, clause: weight-shape, like: mx, args: {x: {shape: [m, k+2]}}, expect: *invalid}
- {name: mx-one-scale, clause: scale-shapes, like: mx, args: {xScale: {shape: [m, 1, 2]}}, expect: *invalid}
- {name: mx-whole-n, clause: output-shapes, like: mx, args: {output: {shape: [m, n]}}, expect: *invalid}
- {name: mx-part-block, clause: mx-lengths, like: mx, sizes: {n: 64}, expect: *invalid}
- name: mx-most-groups
  clause: list-shape
  like: mx
  each: [{g: 1024, status: 0}, {g: 1025, status: 161002}]
  sizes: {g: $g, k: 4}
  expect: {ascend-950: $status}
- {name: mx-list-type, clause: list-type, like: mx, args: {groupListType: 2}, expect: *none}
- {name: mx-too-many, clause: group-sizes, like: mx, args: {groupList: {values: [1, 2, 9]}}, expect: *none}
- {name: mx-other-mode, clause: modes, like: mx, args: {quantMode: 0}, expect: *invalid}
- name: mx-stray-assist
  clause: assist-matrix
  like: mx
  args: {weightAssistMatrix: {dtype: FLOAT, shape: [g, n]}}
  expect: *invalid
- {name: mx-stray-smooth, clause: smooth-scale, like: mx, args: {smoothScale: *stray}, expect: *invalid}
- {name: mx-stray-bias, clause: reserved, like: mx, args: {bias: *stray}, expect: *invalid}

# The seeds count whole blocks of the weight.
- name: seed
  clause: result
  like: basic
  sweep: deep
  sizes: {columns: 1, experts: 3, depth: 2, rows: 7}
  args:
    x: {shape: [rows, 16*depth]}
    weight: {shape: &seed [experts, 2*columns, depth, 16, 32], storage: *seed}
    weightScale: {shape: [experts, 64*columns]}
    xScale: {shape: [rows]}
    groupList: {shape: [experts]}
  expect: {a2-a3: 0}
- name: seed-a8w4
  clause: [whole-bytes, result]
  like: seed
  sweep: true
  sizes: {depth: 1}
  args:
    x: {shape: [rows, 64*depth]}
    weight: {dtype: INT4, shape: &seed4 [experts, columns, 4*depth, 16, 64], storage: *seed4}
    weightScale: {dtype: UINT64}
    weightAssistMatrix: {dtype: FLOAT, shape: [experts, 64*columns]}
  expect: {a2-a3: 0}
- name: seed-mx
  clause: result
  like: mx
  sweep: deep
  sizes: {columns: 1, experts: 3, rows: 7, depth: 70}
  args:
    x: {shape: [rows, depth]}
    weight: {shape: [experts, depth, 128*columns]}
    weightScale: {shape: [experts, (depth+63)//64, 128*columns, 2]}
    xScale: {shape: [rows, (depth+63)//64, 2]}
    groupList: {shape: [experts]}
  expect: {ascend-950: 0}
- name: seed-per-token
  clause: result
  like: per-token
  since: 9.0
  sweep: true
  sizes: {k: 6, n: 10}
  expect: {ascend-950: 0}
- {name: no-such-a8w4-mode, clause: modes, like: a8w4, args: {dequantMode: 2}, expect: {a2-a3: 161002}}
