- from: grouped-matmul-v5
  except: [inner, nz, requantised, float8, blockwise, a16w8, a16w8-separate, sample-groups, seed, seed-310p,
    seed-per-token, seed-per-token-950, seed-a8w4, odd-n, lone-transposition, seed-mx]
- name: basic
  clause: [result, dtype-table, on-the-310p]
  each: [{label: half, format: NZ}]
  sizes: {m: 7, g: 3, k: 64, n: 64}
  args:
    x: [{dtype: FLOAT16, shape: [m, k]}]
    weight: [{dtype: FLOAT16, shape: [g, k, n], format: $format}]
    groupListOptional: {dtype: INT64, shape: [g]}
    biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional, antiquantOffsetOptional: null
    perTokenScaleOptional, activationInputOptional, activationQuantScaleOptional, activationQuantOffsetOptional: null
    splitItem: 3
    groupType, groupListType, actType, quantGroupSize: 0
    tuningConfigOptional, activationFeatureOutOptional, dynQuantScaleOutOptional: null
    out: [{dtype: FLOAT16, shape: [m, n]}]
  expect: 0
- name: transposed
  clause: [nz-transposed, non-contiguous]
  like: basic
  sizes: {n: 96}
  args: {weight: [{dtype: FLOAT16, shape: [g, k, n], strides: [k*n, 1, k], format: NZ}]}
  expect: 0
- name: float-scale-for-bf16
  clause: dtype-table
  like: int8-nz
  args: {biasOptional: null, out: [{dtype: BF16, shape: [m, n]}]}
  expect: {a2-a3: 161002}
- name: mx
  clause: [result, scale-views]
  like: basic
  since: 9.1
  each:
    - {label: plain, weights: null, scales: null}
    - {label: transposed, weights: [k*n, 1, k], scales: [4*n, 2, 4, 1]}
  sizes: {k: 70}
  args:
    x: [{dtype: FLOAT8_E4M3FN, shape: [m, k]}]
    weight: [{dtype: FLOAT8_E4M3FN, shape: [g, k, n], strides: $weights, format: NZ}]
    scaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, 2, n, 2], strides: $scales}]
    perTokenScaleOptional: [{dtype: FLOAT8_E8M0, shape: [m, 2, 2]}]
  expect: {ascend-950: 0}
- name: a8w4-offset
  clause: offset-lengths
  like: a8w4
  args:
    scaleOptional: [{dtype: UINT64, shape: [g, 1, n]}]
    offsetOptional: [{dtype: FLOAT, shape: [g, 1, n]}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m, 1]}]
  expect: {a2-a3: unpromised}
- name: plain-pairs
  clause: list-type
  like: basic
  args: {groupListOptional: {shape: [g, 2]}, groupListType: 2}
  expect: {a2-a3: 0, supported: unpromised}
- {name: list-rank, clause: list-rank, like: basic, args: {groupListOptional: {shape: [g, 1]}}, expect: unpromised}
- name: weight-format
  clause: weight-format
  like: basic
  args: {weight: [{dtype: FLOAT16, shape: [g, k, n]}]}
  expect: 161002
  in_edition: {8.5: unpromised}

- name: int8-listed
  clause: [result, int8-with-many-x]
  like: per-token
  args:
    weight: {count: g, of: {dtype: INT8, shape: [k, n], format: NZ}}
    biasOptional: null
    scaleOptional: {count: g, of: {dtype: FLOAT, shape: [n]}}
  expect: {a2-a3: 0}
- name: int8-joined
  clause: int8-with-many-x
  like: int8-listed
  args:
    x: {count: g, of: {dtype: INT8, shape: [2, k]}}
    perTokenScaleOptional: null
    out: [{dtype: FLOAT16, shape: [6, n]}]
  expect: {a2-a3: not-covered}
- name: a4w4-in-words
  clause: [result, four-bit-lengths]
  like: a4w4
  args: {x: [{dtype: INT32, shape: [m, k//8]}], weight: [{dtype: INT32, shape: [g, k, n//8], format: NZ}]}
  expect: {a2-a3: 0}
- name: odd-blocks
  clause: four-bit-lengths
  like: a4w4
  args: {scaleOptional: [{dtype: UINT64, shape: [g, 128, n]}]}
  expect: {a2-a3: unpromised}
- name: a16-mx
  clause: [result, antiquant-shapes, four-bit-lengths]
  like: biased
  each: [{blocks: 2, status: 0}, {blocks: 3, status: unpromised}]
  args:
    weight: [{dtype: FLOAT4_E2M1, shape: [g, k, n], format: NZ, storage: [g, n//16, k//16, 16, 16]}]
    antiquantScaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, $blocks, n]}]
  expect: {ascend-950: $status}
- name: a8-mx
  clause: [scale-views, result]
  like: biased
  each: [{label: swapped, strides: [4*n, 2, 4, 1], status: 0}, {label: unswapped, strides: null, status: unpromised}]
  sizes: {k: 128}
  args:
    x: [{dtype: FLOAT8_E4M3FN, shape: [m, k]}]
    weight:
      - {dtype: FLOAT4_E2M1, shape: [g, k, n], strides: [k*n, 1, k], format: NZ, storage: [g, k//32, n//16, 16, 32]}
    antiquantScaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, 2, n, 2], strides: $strides}]
    perTokenScaleOptional: [{dtype: FLOAT8_E8M0, shape: [m, 2, 2]}]
  expect: {ascend-950: $status}
- name: float4-in-words
  clause: float4-in-words
  like: a16-mx
  args: {weight: [{dtype: FLOAT, shape: [g, k, n//8], format: NZ}]}
  expect: {ascend-950: not-covered}
- name: twice-scaled-int4
  clause: twice-scaled-int4
  like: basic
  sizes: {k: 128}
  args:
    x: [{dtype: INT8, shape: [m, k]}]
    weight: [{dtype: INT4, shape: [g, k, n], format: NZ}]
    scaleOptional: [{dtype: FLOAT, shape: [g, n]}]
    antiquantScaleOptional: [{dtype: FLOAT16, shape: [g, 1, n]}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [m]}]
  expect: {ascend-950: not-covered}
- {name: part-blocks-of-half, clause: whole-blocks, like: basic, sizes: {k: 24}, expect: unpromised}
- {name: block-length, clause: quant-group-size, like: a8w4, args: {quantGroupSize: 256}, expect: {a2-a3: 0}}
- {name: stray-block-length, clause: quant-group-size, like: basic, args: {quantGroupSize: 32}, expect: unpromised}

# The sizes of the seeds count blocks.
- name: seed-blocks
  clause: result
  like: basic
  sweep: deep
  sizes: {columns: 2, experts: 3, depth: 1, rows: 7}
  args:
    x: [{dtype: FLOAT16, shape: [rows, 16*depth]}]
    weight: [{dtype: FLOAT16, shape: [experts, 16*depth, 16*columns], format: NZ}]
    biasOptional: [{dtype: FLOAT16, shape: [experts, 16*columns]}]
    groupListOptional: {shape: [experts]}
    out: [{dtype: FLOAT16, shape: [rows, 16*columns]}]
  expect: 0
- name: seed-int8
  clause: [result, quantised-on-the-950]
  like: seed-blocks
  sweep: true
  args:
    x: [{dtype: INT8, shape: [rows, 16*depth]}]
    weight: [{dtype: INT8, shape: [experts, 16*depth, 32*columns], format: NZ}]
    biasOptional: [{dtype: INT32, shape: [experts, 32*columns]}]
    scaleOptional: [{dtype: FLOAT, shape: [experts, 32*columns]}]
    perTokenScaleOptional: [{dtype: FLOAT, shape: [rows]}]
    out: [{dtype: FLOAT16, shape: [rows, 32*columns]}]
  expect: {a2-a3-950: 0}
  in_edition: {8.5: {ascend-950: not-covered}}
- name: seed-int4
  clause: result
  like: seed-int8
  sweep: true
  sizes: {columns: 1}
  args:
    x: [{dtype: INT8, shape: [rows, 256*depth]}]
    weight: [{dtype: INT4, shape: [experts, 256*depth, 64*columns], format: NZ}]
    biasOptional: [{dtype: FLOAT, shape: [experts, 64*columns]}]
    scaleOptional: [{dtype: UINT64, shape: [experts, depth, 64*columns]}]
    groupListType: 1
    out: [{dtype: FLOAT16, shape: [rows, 64*columns]}]
  expect: {a2-a3: 0}
- name: seed-float4
  clause: result
  like: mx
  since: 9.1
  sweep: true
  sizes: {k: 70, n: 6}
  args:
    x: [{dtype: FLOAT4_E2M1, shape: [m, k]}]
    weight: [{dtype: FLOAT4_E1M2, shape: [g, k, n], format: NZ}]
    biasOptional: [{dtype: FLOAT, shape: [g, n]}]
    scaleOptional: [{dtype: FLOAT8_E8M0, shape: [g, (k+63)//64, n, 2]}]
    perTokenScaleOptional: [{dtype: FLOAT8_E8M0, shape: [m, (k+63)//64, 2]}]
  expect: {ascend-950: 0}
- name: long-lists
  clause: result
  like: int8-listed
  sizes: {m: 34, g: 34}
  args: {groupListOptional: {values: 1}, groupListType: 1}
  expect: {a2-a3: 0}
