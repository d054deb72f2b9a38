page: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/docs/aclnnGroupedMatmulSwigluQuantV2.md
operators:
  aclnnGroupedMatmulSwigluQuantV2: >-
    const aclTensor* x, const aclTensorList* weight, const aclTensorList* weightScale,
    const aclTensorList* weightAssistMatrix, const aclTensor* bias, const aclTensor* xScale,
    const aclTensor* smoothScale, const aclTensor* groupList, int64_t dequantMode, int64_t dequantDtype,
    int64_t quantMode, int64_t groupListType, const aclIntArray* tuningConfigOptional, aclTensor* output,
    aclTensor* outputScale
outputs:
  output: {shape: "[m, n // 2]"}
  outputScale: {dtype: xScale.dtype, shape: "[m, ceil(n / 128), 2] if mode == 'mx' else [m]"}
optional: [weightAssistMatrix, bias, smoothScale, tuningConfigOptional]
function: grouped_gating.grouped_swiglu_quant
socs: a2-a3-950
since: 8.5
let:
  on_950: soc == 'ascend-950'
  weights: weight
  scales: weightScale
  assists: weightAssistMatrix or []
  # An INT32 factor is INT4, with eight neighbours in memory in a word.
  in_words: "[x.dtype == INT32, weights[0].dtype == INT32]"
  mode: >-
    'mx' if xScale.dtype == FLOAT8_E8M0 else 'A4W4' if x.dtype in [INT4, INT32] else
    'A8W4' if weights[0].dtype in [INT4, INT32] else 'K-C'
  # Either one weight holds all the groups, or there is one for each.
  listed: len(weights) > 1
  groups: len(weights) if listed else weights[0].shape[0]
  lead: "[] if listed else [groups]"
  # An NZ weight may be passed in the shape of its blocks, (n / columns, k / 16, 16, columns) for each group.
  in_blocks: weights[0].rank == (4 if listed else 5)
  is_nz: weights[0].format == FRACTAL_NZ
  columns: 256 // bits(weights[0])
  # A transposed weight is still (k, n), with the strides (1, k).
  transposed: weights[0].transposed
  m: x.shape[0]
  k: x.shape[1] * (8 if in_words[0] else 1)
  n: scales[0].shape[-2 if mode == 'mx' else -1]
  matrix: "[k / (8 if in_words[1] and transposed else 1), n / (8 if in_words[1] and not transposed else 1)]"
  per_block: dequantMode == 1
  blocks: scales[0].shape[-2] if per_block else 1
  group_ends: values_of(groupList)
  # In mx, the exponent that the largest element of a block is scaled to.
  top_exponent: >-
    null if mode != 'mx' else 8 if output.dtype == FLOAT8_E4M3FN else 15 if output.dtype == FLOAT8_E5M2 else
    2 if output.dtype == FLOAT4_E2M1 else 1
  # How far off the product may be, as a share of its terms; the gated value; and its quotient by the scale.
  # Integers are summed exactly and floats in FLOAT, and the scales and the gate take a few steps in FLOAT.
  product_error: (4 + (sqrt(k) if is_float(x) else 0)) * epsilon(FLOAT)
  # The 950 holds the gated value in dequantDtype, or for mx in BF16.
  gated_dtype: BF16 if mode == 'mx' else dtype_of_code(dequantDtype) if on_950 else FLOAT
  # A quotient reaches INT8 by way of FLOAT16.
  errors: >-
    [product_error, 8 * epsilon(FLOAT) + epsilon(gated_dtype) / 2,
    4 * epsilon(FLOAT) + (epsilon(FLOAT16) / 2 if output.dtype == INT8 else 0)]
  public_formats: "[ND, NC, NCL, NCHW, NHWC, HWCN, NCDHW, NDHWC]"
vary: {groupListType: [1], dequantDtype: [1, 27, 28]}

clauses:
  not-null: 161001
  dtype-table:
    says: The dtypes are those of a row of the page's tables for this SoC.
    error: unpromised
    combinations:
      - socs: a2-a3
        columns: &columns [x, weight, weightScale, xScale, output, outputScale]
        rows:
          - [INT8, INT8, FLOAT/FLOAT16/BF16, FLOAT, INT8, FLOAT]
          - [INT8, INT4/INT32, UINT64, FLOAT, INT8, FLOAT]
          - [INT4/INT32, INT4/INT32, UINT64, FLOAT, INT8, FLOAT, since: 9.0]
      - socs: ascend-950
        columns: *columns
        rows:
          - [&float8 FLOAT8_E4M3FN/FLOAT8_E5M2, *float8, &e8m0 FLOAT8_E8M0, *e8m0, *float8, *e8m0]
          - [FLOAT4_E2M1, FLOAT4_E2M1, *e8m0, *e8m0, FLOAT4_E2M1/FLOAT8_E4M3FN/FLOAT8_E5M2, *e8m0, since: 9.0]
          - [&float4 FLOAT4_E2M1/FLOAT4_E1M2, *float4, *e8m0, *e8m0, [*float4, *float8], *e8m0, until: 8.5]
          - [*float8, *float8, FLOAT/BF16, FLOAT, *float8, FLOAT, since: 9.0]
          - [INT8, INT8, FLOAT/BF16/FLOAT16, FLOAT, INT8, FLOAT, since: 9.0]
          - [HIFLOAT8, HIFLOAT8, FLOAT/BF16, FLOAT, HIFLOAT8, FLOAT, since: 9.0]
  list-dtype: {says: The group list is INT64., of: groupList, dtypes: [INT64], error: unpromised}
  nd-format:
    says: Every tensor but the weight is ND.
    of: [x, weightScale, xScale, groupList, output, outputScale]
    error: 161002
  weight-format:
    says: On the 950 the weight is ND. Before it, INT8 is NZ and INT4 is either. NZ has the shape of its blocks.
    require: >-
      all(w.format == (FRACTAL_NZ if in_blocks else ND) for w in weights) and
      (not in_blocks if on_950 else in_blocks or weights[0].dtype != INT8)
    error: 161002
  list-lengths:
    says: There are as many scales as weights. On the 950 that is one.
    require: len(weights) >= 1 and len(scales) == len(weights) and not (on_950 and listed)
    error: 161002
  not-empty:
    says: No tensor is empty.
    socs: a2-a3
    error: 161002
  empty-on-the-950:
    says: The page both allows the 950 an empty x or weight, and lists that as an error.
    socs: ascend-950
    require: all(t.size > 0 for t in every_tensor)
    error: unpromised
  weight-shape:
    says: x is (m, k), and a weight is (k, n) for each group, where n is even and the last axis of the scale.
    require: >-
      x.rank == 2 and all(t.rank > 0 for t in weights + scales) and n % 2 == 0 and (in_blocks and transposed or
      all(w.shape == lead + ([matrix[1] / columns, k / 16, 16, columns] if in_blocks else matrix) for w in weights))
    error: 161002
  scale-shapes:
    says: >-
      xScale is (m), and weightScale (n) for each group, or with dequantMode 1 (blocks, n), where the blocks divide k.
      In mx they are (m, ceil(k / 64), 2) and (ceil(k / 64), n, 2).
    require: >-
      all(t.rank > (2 if mode == 'mx' else 1 if per_block else 0) for t in scales) and xScale.shape == ([m, ceil(k /
      64), 2] if mode == 'mx' else [m]) and blocks > 0 and k % blocks == 0 and all(t.shape == lead + ([ceil(k / 64), n,
      2] if mode == 'mx' else [blocks, n] if per_block else [n]) for t in scales)
    error: 161002
  output-shapes: 161002
  longest:
    says: n is at most 10240, and k is below 65536, or with INT4 weights below 20000.
    socs: a2-a3
    require: n <= 10240 and k < (65536 if mode == 'K-C' else 20000)
    error: 161002
  mx-lengths:
    says: In mx, n is a multiple of 128. With an x of FLOAT4, k is even and not 2.
    socs: ascend-950
    when: mode == 'mx'
    require: n % 128 == 0 and (bits(x) == 8 or (k % 2 == 0 and k != 2))
    error: 161002
  whole-bytes:
    says: The page does not say how blocks of INT4 are packed that have an odd length.
    socs: a2-a3
    when: mode != 'K-C'
    require: k / blocks % 2 == 0
    error: unpromised
  transposes:
    says: >-
      On the 950 a weight may be transposed, and in mx its scale is swapped as it is. Before the 950, only one NZ weight
      beside an INT4 x may be, if k and its blocks are multiples of 64.
    require: >-
      not x.transposed and (mode != 'mx' or (xScale.contiguous and (scales[0].contiguous if not transposed else
      scales[0].view_strides == [product(scales[0].shape[1:]), 2, 2 * ceil(k / 64), 1]))) if on_950 else
      not any(w.transposed for w in weights) or (mode == 'A4W4' and is_nz and not listed and k / blocks % 64 == 0)
    error: unpromised
  transposed-blocks:
    says: A transposed weight that is passed in the shape of its blocks.
    socs: a2-a3
    since: 9.0
    require: not (in_blocks and transposed)
    error: not-covered
  list-shape:
    says: The group list has an entry for each group, and on the 950 at most 1024.
    require: groupList.shape == [groups] and (groups <= 1024 or not on_950)
    error: 161002
  list-type: {says: groupListType is 0 for ends or 1 for sizes., of: groupListType, choices: [0, 1], error: unpromised}
  group-sizes:
    says: No group has a negative size, and together they have at most m rows.
    require: >-
      min(group_ends) >= 0 and
      (sum(group_ends) <= m if groupListType == 1 else group_ends == sorted(group_ends) and group_ends[-1] <= m)
    error: unpromised
  modes:
    says: >-
      dequantMode is 0, or 1 with INT4 weights. On the 950, quantMode is the same, and dequantDtype is FLOAT, FLOAT16 or
      BF16; in mx both modes are 2 and the dtype is FLOAT.
    require: >-
      [dequantMode, quantMode, dequantDtype] == [2, 2, 0] if mode == 'mx' else
      dequantMode == 0 and quantMode == 0 and dequantDtype in [0, 1, 27] if on_950 else
      dequantMode == 0 or (dequantMode == 1 and mode != 'K-C')
    error: 161002
  unused-modes:
    says: A2 and A3 do not support quantMode and dequantDtype, which are left at 0 and at FLOAT or UNDEFINED.
    socs: a2-a3
    require: quantMode == 0 and dequantDtype in [0, 28]
    error: unpromised
  assist-matrix:
    says: weightAssistMatrix is given with INT8 times INT4 alone, where it is FLOAT and (n) for each group.
    require: >-
      all(t.dtype == FLOAT for t in assists) and [t.shape for t in assists] == [lead + [n]] * len(weights)
      if mode == 'A8W4' else weightAssistMatrix == null
    error: 161002
  smooth-scale:
    says: smoothScale may be given with an INT4 x alone, where it is FLOAT and (groups) or (groups, n / 2).
    require: >-
      smoothScale == null or
      (mode == 'A4W4' and smoothScale.dtype == FLOAT and smoothScale.shape in [[groups], [groups, n / 2]])
    error: 161002
  reserved:
    says: bias is null. So is tuningConfigOptional, unless x is INT4 and the weight NZ.
    require: bias == null and (not tuningConfigOptional or (mode == 'A4W4' and is_nz))
    error: 161002
  non-contiguous: promised
  deterministic: promised

accuracy:
  bounds:
    - outputs: outputScale
      dtypes: FLOAT
      ulps: 1
      reason: A product with a rounded constant, of a largest value that may itself be off as `errors` says.
    - reason: A code is one that the gated value can round to, if it is off by no more than `errors` says.

editions:
  8.5:
    clauses:
      list-lengths: {says: There is one weight and one scale., require: len(weights) == 1 and len(scales) == 1}
