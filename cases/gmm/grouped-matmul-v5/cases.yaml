# The other versions replace this case, and so give all that are like it their own weight format or group list.
- name: basic
  clause: [result, dtype-table, on-the-310p]
  each: [{label: half, format: ND}]
  sizes: {m: 7, g: 3, k: 64, n: 64}
  args:
    x: [{dtype: FLOAT16, shape: [m, k]}]
    weight: [{dtype: FLOAT16, shape: [g, k, n], format: $format}]
    groupListOptional: {dtype: INT64, shape: [g]}
    biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional, antiquantOffsetOptional: null
    perTokenScaleOptional, activationInputOptional, activationQuantScaleOptional, activationQuantOffsetOptional: null
    splitItem: 3
    groupType, groupListType, actType: 0
    tuningConfigOptional, activationFeatureOutOptional, dynQuantScaleOutOptional: null
    out: [{dtype: FLOAT16, shape: [m, n]}]
  expect: 0
- usual:
    support: {expect: "atlas-infer, a2-a3-950", in_edition: {8.5: {atlas-infer: unpromised}}}
    null-pointer: 161001
    repeatable: {expect: 0, sizes: {m: 64*cores+1}}

# Each layout.
- name: biased
  clause: [result, bias-shapes, bias-count]
  like: basic
  args: {biasOptional: [{dtype: FLOAT16, shape: [g, n]}]}
  expect: 0
- name: listed
  clause: [result, layout]
  like: basic
  args:
    weight: {count: g, of: {dtype: FLOAT16, shape: [k, n], format: $format}}
    biasOptional: {count: g, of: {dtype: FLOAT16, shape: [n]}}
  expect: {a2-a3-950: 0, atlas-infer: unpromised}
- name: joined
  clause: [result, group-list]
  like: listed
  args:
    x: [{dtype: FLOAT16, shape: [m, k]}, {dtype: FLOAT16, shape: [1, 2*k]}, {dtype: FLOAT16, shape: [18, k]}]
    weight: &unlike_depths
      - {dtype: FLOAT16, shape: [k, n], format: $format}
      - {dtype: FLOAT16, shape: [2*k, n], format: $format}
      - {dtype: FLOAT16, shape: [k, n], format: $format}
    groupListOptional: null
    splitItem: 2
    out: [{dtype: FLOAT16, shape: [m+19, n]}]
  expect: {a2-a3-950: 0}
- name: joined-with-list
  clause: group-sizes
  like: joined
  args: {groupListOptional: {dtype: INT64, shape: [g]}}
  expect: {a2-a3-950: 0}
- name: separate
  clause: [result, out-count]
  like: basic
  each: {split: [0, 1]}
  args:
    x: [{dtype: FLOAT16, shape: [m, k]}, {dtype: FLOAT16, shape: [17, 2*k]}]
    weight: [{dtype: FLOAT16, shape: [k, n], format: $format}, {dtype: FLOAT16, shape: [2*k, n+32], format: $format}]
    biasOptional: [{dtype: FLOAT16, shape: [n]}, {dtype: FLOAT16, shape: [n+32]}]
    groupListOptional: null
    splitItem: $split
    groupType: -1
    out: [{dtype: FLOAT16, shape: [m, n]}, {dtype: FLOAT16, shape: [17, n+32]}]
  expect: {a2-a3-950: 0}
- name: inner
  clause: [result, transposes]
  like: basic
  args:
    x: [{dtype: FLOAT16, shape: [m, k], strides: [1, m]}]
    weight: [{dtype: FLOAT16, shape: [k, n]}]
    groupType: 2
    out: [{dtype: FLOAT16, shape: [g, m, n]}]
  expect: {a2-a3-950: 0}
- name: inner-list
  clause: [result, layout]
  like: inner
  args:
    x: [{dtype: FLOAT16, shape: [m, 4*k], strides: [1, m]}]
    weight: *unlike_depths
    groupListOptional: null
    splitItem: 0
    out: {count: 3, of: {dtype: FLOAT16, shape: [m, n]}}
  expect: {a2-a3-950: 0}
  in_edition: {"9.0, 8.5": {ascend-950: unpromised}}
- name: transposed
  clause: [result, non-contiguous]
  like: basic
  sizes: {n: 96}
  args: {weight: [{dtype: FLOAT16, shape: [g, k, n], strides: [k*n, 1, k], format: $format}]}
  expect: 0
- name: nz
  clause: [result, weight-format, whole-blocks, nz-dtypes]
  like: basic
  args: {weight: [{dtype: FLOAT16, shape: [g, k, n], format: NZ}]}
  expect: {"atlas-infer, a2-a3": 0, ascend-950: 161002}
- name: nz-transposed
  clause: nz-transposed
  like: nz
  sizes: {n: 96}
  args: {weight: [{dtype: FLOAT16, shape: [g, k, n], strides: [k*n, 1, k], format: NZ}]}
  expect: {a2-a3: 0}
- name: empty-lists
  clause: result
  like: basic
  args: {"biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional, antiquantOffsetOptional": []}
  expect: 0

# Each mode of quantisation.
- name: int8
  clause: [result, scale-shapes, quantised-on-the-950]
  like: basic
  args:
    x: [{dtype: INT8, shape: [m, k]}]
    weight: [{dtype: INT8, shape: [g, k, n], format: $format}]
    biasOptional: [{dtype: INT32, shape: [g, n]}]
    scaleOptional: [{dtype: FLOAT, shape: [g, n]}]
  expect: {a2-a3-950: 0}
  in_edition: &early {8.5: {ascend-950: not-covered}}
- name: per-token
  clause: [result, token-scale-shape, quantised-on-the-950]
  like: int8
  args: {perTokenScaleOptional: [{dtype: FLOAT, shape: [m]}]}
  expect: {a2-a3-950: 0}
  in_edition: *early
- name: activated
  clause: [activation, quantised-on-the-950]
  like: per-token
  each: {act: [1, 2, 4, 5]}
  args: {actType: $act}
  expect: {a2-a3-950: 0}
  in_edition: *early
- name: unscaled
  clause: [result, quantised-on-the-950]
  like: int8
  args: {scaleOptional: null, out: [{dtype: INT32, shape: [m, n]}]}
  expect: {a2-a3-950: 0}
  in_edition: *early
- name: requantised
  clause: [result, quantised-on-the-950]
  like: basic
  args:
    x: [{dtype: INT8, shape: [m, k]}]
    weight: [{dtype: INT8, shape: [g, k, n]}]
    biasOptional: [{dtype: INT32, shape: [g, n]}]
    scaleOptional: [{dtype: UINT64, shape: [g, n]}]
    out: [{dtype: INT8, shape: [m, n]}]
  expect: {a2-a3-950: 0}
  in_edition: *early
- name: int8-nz
  clause: [result, dtype-table]
  like: per-token
  each: [{label: plain, strides: null}, {label: transposed, strides: [k*n, 1, k]}]
  sizes: {n: 96}
  args: {weight: [{dtype: INT8, shape: [g, k, n], strides: $strides, format: NZ}]}
  expect: {a2-a3: 0}
- name: float-scale-for-bf16
  clause: dtype-table
  like: int8-nz
  args: {biasOptional: null, out: [{dtype: BF16, shape: [m, n]}]}
  expect: {a2-a3: 161002}
  in_edition: {"9.0, 8.5": {a2-a3: 0}}
- name: bf16-bias
  clause: bf16-bias
  like: int8-nz
  args: {"biasOptional, scaleOptional": [{dtype: BF16, shape: [g, n]}], out: [{dtype: BF16, shape: [m, n]}]}
  expect: {a2-a3: 161002}
  in_edition: {8.5: {a2-a3: unpromised}}
- name: per-tensor
  clause: scale-shapes
  like: int8
  since: 9.0
  each: {shape: [[g], [g, 1]]}
  args: {scaleOptional: [{dtype: FLOAT, shape: $shape}]}
  expect: {a2-a3: unpromised, ascend-950: 0}
- name: float8
  clause: [result, token-scale-shape]
  like: int8
  since: 9.0
  each: {token: [[m], [g], [g, 1]], scale: [[g, n], [g]]}
  args:
    x: [{dtype: FLOAT8_E4M3FN, shape: [m, k]}]
    weight: [{dtype: FLOAT8_E5M2, shape: [g, k, n]}]
    biasOptional: null
    scaleOptional: [{dtype: FLOAT, shape: $scale}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: $token}]
    out: [{dtype: FLOAT, shape: [m, n]}]
  expect: {ascend-950: 0}
- name: mx
  clause: [result, scale-views]
  like: basic
  since: 9.0
  each:
    - {label: plain, weights: null, scales: null}
    - {label: transposed, weights: [k*n, 1, k], scales: [4*n, 2, 4, 1]}
  sizes: {k: 70}
  args:
    x: [{dtype: FLOAT8_E4M3FN, shape: [m, k]}]
    weight: [{dtype: FLOAT8_E4M3FN, shape: [g, k, n], strides: $weights, format: $format}]
    scaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, 2, n, 2], strides: $scales}]
    perTokenScaleOptional: [{dtype: FLOAT8_E8M0, shape: [m, 2, 2]}]
  expect: {ascend-950: 0}
- name: blockwise
  clause: [result, scale-views]
  like: basic
  since: 9.0
  each: [{label: plain, weights: null, scales: null}, {label: transposed, weights: [k*n, 1, k], scales: [6, 1, 3]}]
  sizes: {k: 300, n: 130}
  args:
    x: [{dtype: HIFLOAT8, shape: [m, k]}]
    weight: [{dtype: HIFLOAT8, shape: [g, k, n], strides: $weights}]
    scaleOptional: [{dtype: FLOAT, shape: [g, 3, 2], strides: $scales}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m, 3]}]
  expect: {ascend-950: 0}
- name: a16w8
  clause: [result, antiquant-shapes]
  like: biased
  args:
    weight: [{dtype: INT8, shape: [g, k, n]}]
    antiquantScaleOptional, antiquantOffsetOptional: [{dtype: FLOAT16, shape: [g, n]}]
  expect: {a2-a3-950: 0}
- {name: a16w8-wide, clause: result, like: a16w8, sizes: {k: 128, n: 1024}, expect: {a2-a3-950: 0}}
- name: a16w8-separate
  clause: result
  like: separate
  args:
    weight: [{dtype: INT8, shape: [k, n]}, {dtype: INT8, shape: [2*k, n+32]}]
    antiquantScaleOptional, antiquantOffsetOptional: [{dtype: FLOAT16, shape: [n]}, {dtype: FLOAT16, shape: [n+32]}]
  expect: {a2-a3-950: 0}
- name: a16w8-batch
  clause: ranks
  like: a16w8-separate
  args:
    x: [{dtype: FLOAT16, shape: [2, 1, 3, 1, m, k]}, {dtype: FLOAT16, shape: [1, 1, 1, 2, 3, 2*k]}]
    out: [{dtype: FLOAT16, shape: [2, 1, 3, 1, m, n]}, {dtype: FLOAT16, shape: [1, 1, 1, 2, 3, n+32]}]
  expect: {a2-a3: unpromised, ascend-950: 0}
- name: a16f8
  clause: transposes
  like: a16w8
  each: [{label: transposed, strides: [k*n, 1, k], status: 0}, {label: plain, strides: null, status: unpromised}]
  args: {weight: [{dtype: FLOAT8_E4M3FN, shape: [g, k, n], strides: $strides}], antiquantOffsetOptional: null}
  expect: {ascend-950: $status}
- name: a16w4
  clause: [result, four-bit-lengths]
  like: a16w8
  each:
    - {label: int4, weight: {dtype: INT4, shape: [g, k, n]}}
    - {label: transposed, weight: {dtype: INT4, shape: [g, k, n], strides: [k*n, 1, k]}}
    - {label: words, weight: {dtype: INT32, shape: [g, k, n//8]}}
    - {label: transposed-words, weight: {dtype: INT32, shape: [g, k//8, n], strides: [k*n//8, 1, k//8]}}
  args: {weight: [$weight]}
  expect: {a2-a3-950: 0}
- name: a16w4-blocks
  clause: [antiquant-shapes, symmetric-blocks]
  like: a16w4
  args: {"antiquantScaleOptional, antiquantOffsetOptional": [{dtype: FLOAT16, shape: [g, 2, n]}]}
  expect: {a2-a3: 0, ascend-950: unpromised}
- name: a8w4
  clause: [result, a8w4-shapes]
  like: basic
  each:
    - {label: int4, weight: INT4, columns: n, blocks: 2}
    - {label: words, weight: INT32, columns: n//8, blocks: 2}
    - {label: per-channel, weight: INT32, columns: n//8, blocks: 1}
  sizes: {k: 512}
  args:
    x: [{dtype: INT8, shape: [m, k]}]
    weight: [{dtype: $weight, shape: [g, k, $columns], format: $format}]
    biasOptional: [{dtype: FLOAT, shape: [g, n]}]
    scaleOptional: [{dtype: UINT64, shape: [g, $blocks, n]}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m]}]
    groupListType: 1
  expect: {a2-a3: 0}
- name: a8w4-offset
  clause: [result, token-scale-shape]
  like: a8w4
  args:
    scaleOptional: [{dtype: UINT64, shape: [g, 1, n]}]
    offsetOptional: [{dtype: FLOAT, shape: [g, 1, n]}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m, 1]}]
  expect: {a2-a3: 0}
- name: a8w4-listed
  clause: [result, layout]
  like: a8w4
  args:
    weight: {count: g, of: {dtype: INT4, shape: [k, n], format: $format}}
    biasOptional: {count: g, of: {dtype: FLOAT, shape: [n]}}
    scaleOptional: {count: g, of: {dtype: UINT64, shape: [2, n]}}
  expect: {a2-a3: 0}
  in_edition: {"9.0, 8.5": {a2-a3: unpromised}}
- name: a4w4
  clause: [result, four-bit-lengths]
  like: basic
  each: {scale: [[g, n], [g, 2, n]]}
  sizes: {k: 128}
  args:
    x: [{dtype: INT4, shape: [m, k]}]
    weight: [{dtype: INT4, shape: [g, k, n], format: $format}]
    scaleOptional: [{dtype: UINT64, shape: $scale}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m]}]
  expect: {a2-a3: 0}
- name: a4w4-transposed
  clause: transposes
  like: a4w4
  args: {weight: [{dtype: INT4, shape: [g, k, n], strides: [k*n, 1, k], format: NZ}]}
  expect: {a2-a3: 0}
  in_edition: {8.5: {a2-a3: unpromised}}

# Group lists. The first is the page's sample, with fewer rows.
- name: sample-groups
  clause: [group-sizes, list-type, pairs]
  like: unscaled
  each:
    - {type: 0, shape: [9], values: [1, 1, 3, 3, 3, 5, 5, 5, 5], label: ends}
    - {type: 1, shape: [9], values: [1, 0, 2, 0, 0, 2, 0, 0, 0], label: sizes}
    - {type: 2, shape: [9, 2], values: [0, 1, 2, 2, 5, 2, 1, 0, 3, 0, 4, 0, 6, 0, 7, 0, 8, 0], label: pairs}
  args:
    x: [{dtype: INT8, shape: [5, 2], values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}]
    weight: [{dtype: INT8, shape: [9, 2, 1], values: [1, 0, 9, 9, 0, 1, 9, 9, 9, 9, -1, 2, 9, 9, 9, 9, 9, 9]}]
    biasOptional: [{dtype: INT32, shape: [9, 1], values: [100, 9, 200, 9, 9, 300, 9, 9, 9]}]
    groupListOptional: {shape: $shape, values: $values}
    groupListType: $type
    out: [{dtype: INT32, shape: [5, 1]}]
  expect: {a2-a3: {values: {out: [[101, 204, 206, 309, 311]]}}}
- name: known-values
  clause: result
  like: basic
  sizes: {m: 3, k: 16, n: 16}
  args:
    x: [{dtype: FLOAT16, shape: [m, k], values: 0.5}]
    weight: [{dtype: FLOAT16, shape: [g, k, n], values: -3, format: $format}]
    biasOptional: [{dtype: FLOAT16, shape: [g, n], values: 1.25}]
  expect: {values: {out: [-22.75]}}
- {name: rows-left, clause: group-sizes, like: basic, args: {groupListOptional: {values: [2, 2, 5]}}, expect: 0}
- name: group-values
  clause: group-sizes
  like: basic
  each: [{label: too-many, values: [2, 2, 8]}, {label: falling, values: [3, 2, 7]}]
  args: {groupListOptional: {values: $values}}
  expect: unpromised
- name: empty-inner-group
  clause: result
  like: inner
  args: {groupListOptional: {values: [20, 20, 64]}}
  expect: {a2-a3-950: 0}
- name: pairs
  clause: pairs
  like: per-token
  each:
    - {label: any-order, values: [2, 3, 0, 4, 1, 0], status: 0}
    - {label: early-zero, values: [0, 3, 1, 0, 2, 4], status: unpromised}
    - {label: no-such-group, values: [0, 3, 3, 4, 1, 0], status: unpromised}
  args: {groupListOptional: {shape: [g, 2], values: $values}, groupListType: 2}
  expect: {a2-a3: $status}
- name: pairs-on-the-950
  clause: pairs
  like: pairs
  since: 9.1
  each:
    - {label: any-order, values: [2, 3, 0, 4, 1, 0], status: 0}
    - {label: twice, values: [0, 3, 0, 4, 1, 0], status: unpromised}
  expect: {ascend-950: $status}
- name: plain-pairs
  clause: list-type
  like: basic
  args: {groupListOptional: {shape: [g, 2]}, groupListType: 2}
  expect: {a2-a3: 0, supported: unpromised}
  in_edition: {"9.0, 8.5": unpromised}
- name: most-groups
  clause: group-list
  like: basic
  each: [{g: 1024, status: 0}, {g: 1025, status: unpromised}]
  sizes: {m: 1500, g: $g, k: 16, n: 16}
  expect: $status
- {name: no-list, clause: group-list, like: basic, args: {groupListOptional: null}, expect: unpromised}
- name: list-rank
  clause: list-rank
  like: basic
  args: {groupListOptional: {shape: [g, 1]}}
  expect: 161002
  in_edition: {8.5: unpromised}
- {name: list-dtype, clause: list-dtype, like: basic, args: {groupListOptional: {dtype: INT32}}, expect: 161002}

# The other side of each clause.
- name: null-member
  clause: null-members
  like: basic
  each: {arg: [x, weight, out]}
  args: {$arg: [null]}
  expect: 161001
- name: reserved
  clause: reserved
  like: basic
  args: {activationInputOptional: [{dtype: FLOAT, shape: [m, n]}]}
  expect: unpromised
- {name: empty, clause: not-empty, like: basic, sizes: {n: 0}, expect: unpromised}
- name: most-weights
  clause: weight-count
  like: listed
  each: [{g: 128, a2: 0, late: 0}, {g: 129, a2: 161002, late: 0}]
  sizes: {m: 200, g: $g, k: 16, n: 16}
  expect: {a2-a3: $a2, ascend-950: $late}
  in_edition: {8.5: $a2}
- name: most-weights-on-the-950
  clause: weight-count
  like: most-weights
  since: 9.0
  each: [{g: 1024, status: 0}, {g: 1025, status: 161002}]
  expect: {ascend-950: $status}
- {name: no-weights, clause: weight-count, like: basic, args: {weight: []}, expect: 161002}
- name: two-biases
  clause: bias-count
  like: basic
  args: {biasOptional: {count: 2, of: {dtype: FLOAT16, shape: [g, n]}}}
  expect: 161002
- name: two-outputs
  clause: out-count
  like: basic
  args: {out: {count: 2, of: {dtype: FLOAT16, shape: [m, n]}}}
  expect: 161002
- name: one-output-of-two
  clause: out-count
  like: separate
  args: {out: [{dtype: FLOAT16, shape: [m, n]}]}
  expect: {a2-a3-950: 161002}
- name: wider-output
  clause: [dtype-table, on-the-310p]
  like: basic
  args: {out: [{dtype: FLOAT, shape: [m, n]}]}
  expect: {a2-a3-950: 161002, atlas-infer: unpromised}
- name: format
  clause: nd-format
  like: basic
  args: {x: [{dtype: FLOAT16, shape: [m, k], format: NZ}]}
  expect: 161002
- name: weight-format
  clause: weight-format
  like: basic
  args: {weight: [{dtype: FLOAT16, shape: [g, k, n], format: NCL}]}
  expect: 161002
- name: requantised-nz
  clause: nz-dtypes
  like: requantised
  args: {weight: [{dtype: INT8, shape: [g, k, n], format: NZ}]}
  expect: {a2-a3: 161002}
- {name: part-blocks, clause: whole-blocks, like: nz, sizes: {k: 24}, expect: {"atlas-infer, a2-a3": unpromised}}
- name: quantised-inner
  clause: quantised-inner-groups
  like: inner
  args:
    x: [{dtype: HIFLOAT8, shape: [m, k], strides: [1, m]}]
    weight: [{dtype: HIFLOAT8, shape: [k, n]}]
    scaleOptional: [{dtype: FLOAT, shape: [g, n]}]
  expect: {ascend-950: not-covered}
- {name: split-item, clause: split-item, like: basic, args: {splitItem: 4}, expect: unpromised}
- {name: group-type, clause: group-type, like: basic, args: {groupType: 1}, expect: unpromised}
- {name: list-type, clause: list-type, like: basic, args: {groupListType: 3}, expect: unpromised}
- {name: plain-activation, clause: activation, like: basic, args: {actType: 1}, expect: unpromised}
- name: two-x
  clause: layout
  like: basic
  args: {x: {count: 2, of: {dtype: FLOAT16, shape: [m, k]}}}
  expect: unpromised
- {name: batch, clause: ranks, like: basic, args: {x: [{dtype: FLOAT16, shape: [m, 1, k]}]}, expect: unpromised}
- {name: other-k, clause: inner-lengths, like: basic, args: {x: [{dtype: FLOAT16, shape: [m, 5]}]}, expect: unpromised}
- {name: other-n, clause: out-shapes, like: basic, args: {out: [{dtype: FLOAT16, shape: [m, 5]}]}, expect: unpromised}
- name: longest
  clause: last-axis
  like: basic
  each: [{k: 65520, status: 0}, {k: 65536, status: unpromised}]
  sizes: {m: 2, k: $k, n: 16}
  expect: {"atlas-infer, a2-a3": $status}
- name: transposed-x
  clause: transposes
  like: basic
  args: {x: [{dtype: FLOAT16, shape: [m, k], strides: [1, m]}]}
  expect: unpromised
- name: one-bias
  clause: bias-shapes
  like: basic
  args: {biasOptional: [{dtype: FLOAT16, shape: [n]}]}
  expect: unpromised
- name: stray-scale
  clause: [scale-shapes, dtype-table]
  like: basic
  args: {scaleOptional: [{dtype: FLOAT, shape: [n]}]}
  expect: {a2-a3-950: 161002}
- name: stray-token-scale
  clause: [token-scale-shape, dtype-table]
  like: basic
  args: {perTokenScaleOptional: [{dtype: FLOAT, shape: [n]}]}
  expect: {a2-a3-950: 161002}
- name: one-antiquant-scale
  clause: antiquant-shapes
  like: a16w8
  args: {antiquantScaleOptional: [{dtype: FLOAT16, shape: [n]}]}
  expect: {a2-a3-950: unpromised}
- name: offset-blocks
  clause: symmetric-blocks
  like: a16w4-blocks
  args: {antiquantOffsetOptional: [{dtype: FLOAT16, shape: [g, 2, n], values: 1}]}
  expect: {a2-a3: unpromised}
- {name: odd-n, clause: four-bit-lengths, like: a16w4, sizes: {n: 5}, expect: {a2-a3-950: unpromised}}
- {name: a8w4-short-blocks, clause: a8w4-shapes, like: a8w4, sizes: {k: 256}, expect: {a2-a3: unpromised}}
- name: lone-transposition
  clause: scale-views
  like: mx
  args: {scaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, 2, n, 2], strides: [4*n, 2, 4, 1]}]}
  expect: {ascend-950: unpromised}
- name: tuned
  clause: expected-rows
  like: per-token
  each:
    - {tuning: [0], status: 0}
    - {tuning: [7, 0, -1], status: 0}
    - {tuning: [8], status: 161002}
    - {tuning: [-1], status: 161002}
  args: {tuningConfigOptional: $tuning}
  expect: {a2-a3: $status}
- {name: tuned-plain, clause: tuning, like: basic, args: {tuningConfigOptional: [1]}, expect: unpromised}
- name: tuned-a8w4
  clause: tuned-layout
  like: a8w4
  each: [{tuning: [32, 0], status: 0}, {tuning: [0, 1], status: not-covered}]
  sizes: {m: 96}
  args: {tuningConfigOptional: $tuning}
  expect: {a2-a3: $status}
- name: strided-output
  clause: contiguous-out
  like: basic
  args: {out: [{dtype: FLOAT16, shape: [m, n], strides: [1, m]}]}
  expect: unpromised

# The seeds.
- {name: seed, clause: result, like: biased, sweep: deep, sizes: {k: 6, n: 5}, expect: {a2-a3-950: 0}}
- name: seed-310p
  clause: result
  like: basic
  sweep: deep
  sizes: {rows: 7, g: 3, columns: 2, depth: 6}
  args:
    x: [{dtype: FLOAT16, shape: [rows, depth]}]
    weight: [{dtype: FLOAT16, shape: [g, depth, 16*columns]}]
    biasOptional: [{dtype: FLOAT16, shape: [g, 16*columns]}]
    out: [{dtype: FLOAT16, shape: [rows, 16*columns]}]
  expect: {atlas-infer: 0}
- {name: seed-inner, clause: result, like: inner, sweep: true, sizes: {k: 9, n: 5}, expect: {a2-a3: 0}}
- {name: seed-per-token, clause: result, like: per-token, sweep: true, sizes: {k: 6, n: 5}, expect: {a2-a3: 0}}
- name: seed-per-token-950
  clause: result
  like: per-token
  since: 9.0
  sweep: true
  sizes: {k: 6, n: 5}
  expect: {ascend-950: 0}
- {name: seed-a16, clause: result, like: a16w8, sweep: true, sizes: {k: 6, n: 10}, expect: {a2-a3-950: 0}}
- name: seed-a8w4
  clause: result
  like: basic
  sweep: true
  sizes: {k: 1, n: 2}
  args:
    x: [{dtype: INT8, shape: [m, 256*k]}]
    weight: [{dtype: INT4, shape: [g, 256*k, 8*n]}]
    biasOptional: [{dtype: FLOAT, shape: [g, 8*n]}]
    scaleOptional: [{dtype: UINT64, shape: [g, k, 8*n]}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m]}]
    groupListType: 1
    out: [{dtype: FLOAT16, shape: [m, 8*n]}]
  expect: {a2-a3: 0}
- name: seed-mx
  clause: result
  like: mx
  since: 9.0
  sweep: true
  sizes: {k: 70, n: 6}
  args:
    x: [{dtype: FLOAT4_E2M1, shape: [m, k]}]
    weight: [{dtype: FLOAT4_E2M1, shape: [g, k, n], format: $format}]
    biasOptional: [{dtype: FLOAT, shape: [g, n]}]
    scaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, (k+63)//64, n, 2]}]
    perTokenScaleOptional: [{dtype: FLOAT8_E8M0, shape: [m, (k+63)//64, 2]}]
  expect: {ascend-950: 0}
- name: transposed-pairs
  clause: pairs
  like: pairs
  each: {values: [[2, 3, 0, 4, 1, 0]]}
  args: {groupListOptional: {strides: [1, g]}}
  expect: {a2-a3: 0}
