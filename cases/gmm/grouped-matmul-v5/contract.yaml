page: ops-transformer gmm/grouped_matmul/docs/aclnnGroupedMatmulV5.md
operators:
  aclnnGroupedMatmulV5: >-
    const aclTensorList* x, const aclTensorList* weight, const aclTensorList* biasOptional,
    const aclTensorList* scaleOptional, const aclTensorList* offsetOptional,
    const aclTensorList* antiquantScaleOptional, const aclTensorList* antiquantOffsetOptional,
    const aclTensorList* perTokenScaleOptional, const aclTensor* groupListOptional,
    const aclTensorList* activationInputOptional, const aclTensorList* activationQuantScaleOptional,
    const aclTensorList* activationQuantOffsetOptional, int64_t splitItem, int64_t groupType, int64_t groupListType,
    int64_t actType, aclIntArray* tuningConfigOptional, aclTensorList* out,
    aclTensorList* activationFeatureOutOptional, aclTensorList* dynQuantScaleOutOptional
optional: [
  biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional, antiquantOffsetOptional, perTokenScaleOptional,
  groupListOptional, activationInputOptional, activationQuantScaleOptional, activationQuantOffsetOptional,
  tuningConfigOptional, activationFeatureOutOptional, dynQuantScaleOutOptional]
function: grouped_product.grouped_product
socs: [atlas-infer, a2-a3-950]
since: 8.5
let:
  on_950: soc == 'ascend-950'
  # A list of no tensors counts as null.
  bias: biasOptional or []
  scale: scaleOptional or []
  offset: offsetOptional or []
  antiquant_scale: antiquantScaleOptional or []
  antiquant_offset: antiquantOffsetOptional or []
  token_scale: perTokenScaleOptional or []
  # An INT32 factor is INT4, with eight neighbours in memory in a word.
  in_words: "[x[0].dtype == INT32, weight[0].dtype == INT32]"
  int4_weight: weight[0].dtype in [INT4, INT32]
  # 'A16' is a 16-bit x with quantised weights, and 'A8-mx' an 8-bit one. 'T-C' stands for T-T, K-C and K-T too.
  mode: >-
    'A4W4' if x[0].dtype in [INT4, INT32] else
    'plain' if bits(x[0]) >= 16 and weight[0].dtype == x[0].dtype else 'A16' if bits(x[0]) >= 16 else
    'A8W4' if int4_weight else 'A8-mx' if antiquant_scale else 'mx' if scale and scale[0].dtype == FLOAT8_E8M0 else
    'G-B' if scale and is_float(x[0]) and scale[0].rank == 3 else 'T-C'
  fully_quantised: mode in ['T-C', 'mx', 'G-B', 'A4W4']
  group_type: groupType
  # The rows of the page's table of group types, by how many tensors x, weight and out have:
  #   separate  -1  many, many, many        stacked  0  one, one, one        inner       2  one, one, one
  #   joined     0  many, many, one         listed   0  one, many, one       inner-list  2  one, many, many
  #   split      0  one, many, many, which only the first two versions have
  layout: >-
    'separate' if group_type == -1 else ('inner' if len(weight) == 1 else 'inner-list') if group_type == 2 else
    'stacked' if len(weight) == 1 else 'joined' if len(x) > 1 else 'split' if len(out) > 1 else 'listed'
  row_layouts: "['stacked', 'listed', 'joined', 'separate']"
  inner_layouts: "['inner', 'inner-list']"
  int8_layouts: "['stacked']"
  a8w4_layouts: "['stacked', 'listed']"
  float_is_single: "false"
  layouts: >-
    ['stacked'] if soc == 'atlas-infer' else ['stacked', 'inner'] if float_is_single and x[0].dtype == FLOAT else
    row_layouts + inner_layouts if mode == 'plain' else row_layouts if mode == 'A16' and not on_950 else
    ['stacked', 'separate'] if mode == 'A16' and is_integer(weight[0]) else a8w4_layouts if mode == 'A8W4' else
    int8_layouts if x[0].dtype == INT8 and not on_950 else ['stacked']
  # Two rows of the table for INT8 on A2 and A3, which some editions and versions have.
  has_float_scale_row: "false"
  has_bf16_bias_row: "false"
  most_tensors: 128 if not on_950 else 1024 if mode == 'plain' else 1 if fully_quantised else 128
  most_axes: 6 if on_950 and mode == 'A16' else 2
  sparse_is_allowed: fully_quantised if on_950 else soc != 'atlas-infer'
  # Shapes are those of the views. A transposed weight is still (k, n), with the strides (1, k). So is one of (1, 1).
  swapped: "[w.transposed or w.shape[-2:] == [1, 1] for w in weight]"
  transposed: swapped[0]
  matrices: >-
    [[w.shape[-2] * (8 if in_words[1] and transposed else 1), w.shape[-1] * (8 if in_words[1] and not transposed else
    1)] for w in weight]
  int4_may_be_transposed: mode == 'A4W4' and weight[0].format == FRACTAL_NZ
  depths: "[t.shape[-1] * (8 if in_words[0] else 1) for t in x]"
  m: x[0].shape[0]
  k: matrices[0][0]
  n: matrices[0][1]
  has_list: groupListOptional != null
  list_shape: groupListOptional.shape
  list_values: values_of(groupListOptional)
  group_sizes: >-
    list_values[1::2] if groupListType == 2 else list_values if groupListType == 1 else
    [end - start for start, end in zip([0] + list_values, list_values)]
  groups: weight[0].shape[0] if layout == 'stacked' else list_shape[0] if layout == 'inner' else len(weight)
  most_groups: "1024"
  least_groups: "1"
  covers_all: on_950 and layout == 'listed'
  # A stacked weight has one bias, scale and offset too, with an axis for the groups.
  lead: "[groups] if layout == 'stacked' else []"
  # The number of blocks along k that have a scale of their own, with INT4 weights.
  blocks: >-
    scale[0].shape[-2] if mode in ['A8W4', 'A4W4'] and scale and scale[0].rank == len(lead) + 2 else
    antiquant_scale[0].shape[-2] if mode == 'A16' and antiquant_scale and antiquant_scale[0].rank == len(lead) + 2
    else 1
  # On the 950 a single scale goes through the unit for packed ones, which keeps 19 bits of it.
  cuts_scale: >-
    on_950 and mode == 'T-C' and all(t.size == groups for t in scale + token_scale) and
    all(t.dtype == INT32 for t in bias)
  length: max(depths)
  public_formats: "[ND, NC, NCL, NCHW, NHWC, HWCN, NCDHW, NDHWC]"
  plain_formats: all(t.format in public_formats for t in x + out)
vary: {actType: [1, 2, 4, 5], groupListType: [1], splitItem: [2]}

clauses:
  not-null: 161001
  null-members:
    says: No weight is null, and a tensor of x is null only if that of out is.
    require: null not in weight and (null in x) == (null in out)
    error: 161001
  reserved:
    says: The three activation inputs and the last two outputs are null.
    require: >-
      not (activationInputOptional or activationQuantScaleOptional or activationQuantOffsetOptional or
      activationFeatureOutOptional or dynQuantScaleOutOptional)
    error: unpromised
  not-empty: {says: The page says nothing of empty tensors., error: unpromised}
  weight-count:
    says: There are 1 to 128 weights. The 950 takes 1024 without quantisation, and one in a fully quantised product.
    require: len(weight) >= 1 and len(weight) <= most_tensors
    error: 161002
  bias-count:
    says: A bias has as many tensors as the weight.
    require: not bias or len(bias) == len(weight)
    error: 161002
  out-count:
    says: With splitItem 2 or 3, out is one tensor. With 0 or 1, it and a group list are as long as the weight.
    when: splitItem in [0, 1, 2, 3]
    require: >-
      len(out) == 1 if splitItem >= 2 else len(out) == len(weight) and (not has_list or list_shape[0] == len(weight))
    error: 161002

  dtype-table:
    says: The dtypes are those of a row of the page's tables for this SoC.
    socs: a2-a3-950
    error: 161002
    combinations:
      - socs: a2-a3
        columns: &columns [x, weight, biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional,
          antiquantOffsetOptional, perTokenScaleOptional, out]
        rows:
          - [FLOAT, FLOAT, null/FLOAT, null, null, null, null, null, FLOAT]
          - [FLOAT16, FLOAT16, null/FLOAT16, null, null, null, null, null, FLOAT16]
          - [BF16, BF16, null/FLOAT, null, null, null, null, null, BF16]
          - [INT8, INT8, null/INT32, UINT64, null, null, null, null, INT8]
          - [INT8, INT8, null/INT32, BF16, null, null, null, null/FLOAT, BF16]
          - [INT8, INT8, null/INT32, FLOAT, null, null, null, null/FLOAT, FLOAT16]
          - [INT8, INT8, null/INT32, null, null, null, null, null, INT32]
          - [INT8, INT8, null, FLOAT, null, null, null, null/FLOAT, BF16, when: has_float_scale_row]
          - [INT8, INT8, BF16, FLOAT/BF16, null, null, null, null/FLOAT, BF16, when: has_bf16_bias_row]
          - [INT8, INT4/INT32, FLOAT, UINT64, null, null, null, FLOAT, BF16]
          - [INT8, INT4/INT32, FLOAT, UINT64, null/FLOAT, null, null, FLOAT, FLOAT16]
          - [FLOAT16, INT8, null/FLOAT16, null, null, FLOAT16, FLOAT16, null, FLOAT16]
          - [BF16, INT8, null/FLOAT, null, null, BF16, BF16, null, BF16]
          # Symmetric quantisation has no offset.
          - [FLOAT16, INT4/INT32, null/FLOAT16, null, null, FLOAT16, null/FLOAT16, null, FLOAT16]
          - [BF16, INT4/INT32, null/FLOAT, null, null, BF16, null/BF16, null, BF16]
          - [INT4, INT4/INT32, null, UINT64, null, null, null, null/FLOAT, FLOAT16/BF16]
      - socs: ascend-950
        columns: *columns
        rows:
          - [FLOAT, FLOAT, null/FLOAT, null, null, null, null, null, FLOAT, since: 9.0]
          - [FLOAT16, FLOAT16, null/FLOAT16/FLOAT, null, null, null, null, null, FLOAT16]
          - [BF16, BF16, null/BF16/FLOAT, null, null, null, null, null, BF16]
          - [FLOAT16, INT8/INT4/INT32, null/FLOAT16, null, null, FLOAT16, null/FLOAT16, null, FLOAT16]
          - [BF16, INT8/INT4/INT32, null/BF16/FLOAT, null, null, BF16, null/BF16, null, BF16]
          - [FLOAT16, &bytes FLOAT8_E5M2/FLOAT8_E4M3FN/HIFLOAT8, null/FLOAT16, null, null, FLOAT16, null, null, FLOAT16]
          - [BF16, *bytes, null/BF16/FLOAT, null, null, BF16, null, null, BF16]
          - [INT8, INT8, null/INT32, UINT64/INT64, null, null, null, null, BF16/FLOAT16/INT8]
          - [INT8, INT8, null/INT32, null/UINT64/INT64, null, null, null, null, INT32]
          - [INT8, INT8, null/INT32/BF16/FLOAT, BF16/FLOAT, null, null, null, null/FLOAT, BF16]
          - [INT8, INT8, null/INT32/FLOAT16/FLOAT, FLOAT, null, null, null, null/FLOAT, FLOAT16]
          - [HIFLOAT8, HIFLOAT8, null, UINT64/INT64, null, null, null, null, &floats BF16/FLOAT16/FLOAT]
          - [HIFLOAT8, HIFLOAT8, null, FLOAT, null, null, null, null/FLOAT, *floats]
          - [&float8 FLOAT8_E5M2/FLOAT8_E4M3FN, *float8, null, UINT64/INT64, null, null, null, null, *floats]
          - [*float8, *float8, null, FLOAT, null, null, null, null/FLOAT, *floats]
          - [*float8, *float8, null, &e8m0 FLOAT8_E8M0, null, null, null, *e8m0, *floats]
          - [FLOAT4_E2M1, FLOAT4_E2M1, null/FLOAT, *e8m0, null, null, null, *e8m0, *floats]
  bf16-bias:
    says: A note says that A2 and A3 take no BF16 bias, even where a row of the table has one.
    socs: a2-a3
    require: all(t.dtype != BF16 for t in bias)
    error: unpromised
  list-dtype: {says: The group list is INT64., of: groupListOptional, dtypes: [INT64], error: 161002}
  nd-format:
    says: Every tensor but the weight is ND.
    of: [x, biasOptional, scaleOptional, offsetOptional, antiquantScaleOptional, antiquantOffsetOptional,
      groupListOptional, out]
    error: 161002
  weight-format:
    says: The weight has a format that the page lists for this SoC.
    of: weight
    formats: {all: ND, "atlas-infer, a2-a3": NZ}
    error: 161002
  nz-dtypes:
    says: The weight is ND if it is FLOAT, if x has 16 bits and it has fewer, or if out is INT8.
    socs: a2-a3
    when: weight[0].format == FRACTAL_NZ
    require: weight[0].dtype != FLOAT and mode != 'A16' and out[0].dtype != INT8
    error: 161002
  on-the-310p:
    says: >-
      The page marks the 310P as supported, but lists no dtypes or modes for it. Only a product of FLOAT16 is graded,
      with one weight whose n is a multiple of 16.
    socs: atlas-infer
    require: >-
      all(t.dtype == FLOAT16 for t in x + weight + bias + out) and
      not (scale or offset or antiquant_scale or antiquant_offset or token_scale) and n % 16 == 0
    error: unpromised
  quantised-on-the-950:
    says: The fully quantised products of the 950, as this edition describes them.
    socs: ascend-950
    until: 8.5
    require: not fully_quantised
    error: not-covered
  quantised-inner-groups:
    says: Groups along k in a product of 8-bit floats.
    socs: ascend-950
    since: 9.0
    require: group_type != 2 or bits(x[0]) != 8 or not is_float(x[0])
    error: not-covered

  split-item: {says: splitItem is 0 to 3., of: splitItem, choices: [0, 1, 2, 3], error: unpromised}
  group-type: {says: "groupType is -1, 0 or 2.", of: groupType, choices: [-1, 0, 2], error: unpromised}
  list-type:
    says: >-
      groupListType is 0 for ends, 1 for sizes, or 2 for pairs of a group and its size. Pairs are for groups of rows,
      and on the 950 for fully quantised products. INT8 times INT4 takes sizes alone.
    require: >-
      groupListType == 1 if mode == 'A8W4' else
      groupListType in [0, 1] or (groupListType == 2 and group_type == 0 and sparse_is_allowed)
    error: unpromised
  activation:
    says: >-
      actType is 0, or else 1 (ReLU), 2 (GELU by tanh), 4 (fast GELU) or 5 (SiLU) for INT8 times INT8 with a floating
      scale for each column.
    require: >-
      actType == 0 or (actType in [1, 2, 4, 5] and x[0].dtype == INT8 and weight[0].dtype == INT8 and
      len(scale) == 1 and is_float(scale[0]) and scale[0].shape == [groups, n])
    error: unpromised
  layout:
    says: >-
      The lengths of x, weight and out are a row of the table of group types that this mode has, with its splitItem.
      Groups along k have no bias.
    require: >-
      layout in layouts and len(x) == (len(weight) if layout in ['separate', 'joined'] else 1) and
      (splitItem < 2) == (layout in ['separate', 'split', 'inner-list']) and not (bias and group_type == 2) and
      not (on_950 and layout == 'joined' and splitItem == 3)
    error: unpromised
  ranks:
    says: >-
      x has 2 axes, or up to 6 on the 950 with separate quantised weights, and as many in each tensor. A stacked weight
      has 3, and any other 2.
    require: >-
      same([t.rank for t in x]) and 2 <= x[0].rank <= (most_axes if layout == 'separate' else 2) and
      all(w.rank == (3 if layout == 'stacked' else 2) for w in weight)
    error: unpromised
  inner-lengths:
    says: Each x has the k of its weight. A list of weights that are grouped along k may leave some of x unused.
    require: >-
      sum(s[0] for s in matrices) <= depths[0] if layout == 'inner-list' else
      [s[0] for s in matrices] == depths * (len(weight) // len(x))
    error: unpromised
  out-shapes:
    says: Each output has the rows of its x and the columns of its weight. Weights that share an output have one n.
    require: >-
      [t.shape for t in out] == [t.shape[:-1] + [s[1]] for t, s in zip(x, matrices)] if layout == 'separate' else
      [t.shape for t in out] == [[m, s[1]] for s in matrices] if layout == 'inner-list' else
      [t.shape[1:] for t in out] == [s[1:] for s in matrices] and sum(t.shape[0] for t in out) == m
      if layout == 'split' else out[0].shape == [groups, m, n] if layout == 'inner' else
      all(out[0].shape == [sum(t.shape[0] for t in x), s[1]] for s in matrices)
    error: unpromised
  last-axis:
    says: The last axis in memory of x, and that of each weight, is at most 65535 long.
    socs: [atlas-infer, a2-a3]
    require: (m if group_type == 2 else length) <= 65535 and (transposed or all(s[1] <= 65535 for s in matrices))
    error: unpromised
  transposes:
    says: >-
      x is transposed if the groups are along k, and only then. The weights are all transposed or none is. None is with
      groups along k. Nor is INT4 beside an integer x, unless the page allows it in NZ. Beside a 16-bit x, 8-bit floats
      always are.
    require: >-
      all(t.transposed == (group_type == 2) for t in x) and same(swapped) and
      (not transposed if group_type == 2 or (mode in ['A8W4', 'A4W4'] and not int4_may_be_transposed) else
      transposed or not (mode == 'A16' and is_float(weight[0]) and bits(weight[0]) == 8))
    error: unpromised
  whole-blocks:
    says: A weight in NZ is made of whole blocks, of 16 rows and 32 bytes.
    socs: [atlas-infer, a2-a3]
    when: weight[0].format == FRACTAL_NZ
    require: >-
      all(w.format == FRACTAL_NZ and w.shape[-2 if transposed else -1] * bits(w) % 256 == 0 and
      w.shape[-1 if transposed else -2] % 16 == 0 for w in weight)
    error: unpromised

  list-rank:
    says: The group list has one axis, or two if it holds pairs.
    when: has_list and groupListType in [0, 1, 2]
    require: len(list_shape) == (2 if groupListType == 2 else 1)
    error: 161002
  group-list:
    says: >-
      A group list has an entry for each group, and at most 1024. It is required for one x and one out, may be given
      for many x and one out, and is null otherwise.
    require: >-
      layout not in ['stacked', 'listed', 'split', 'inner'] if not has_list else
      layout not in ['separate', 'inner-list'] and least_groups <= groups <= most_groups and
      list_shape == ([groups, 2] if groupListType == 2 else [groups])
    error: unpromised
  group-sizes:
    says: >-
      No group has a negative size, and together they are no longer than the axis that they divide. On the 950, those of
      a list of weights fill it. Where each group has a tensor of its own, it has that tensor's rows.
    when: has_list
    require: >-
      group_sizes == [t.shape[0] for t in (out if layout == 'split' else x)]
      if layout in ['joined', 'split', 'separate'] else
      min(group_sizes) >= 0 and (sum(group_sizes) == (k if group_type == 2 else m) or
      (sum(group_sizes) < (k if group_type == 2 else m) and not covers_all))
    error: unpromised
  pairs:
    says: Pairs name different groups, in order if each has its own x. Those of size 0 come last.
    socs: a2-a3-950
    when: has_list and groupListType == 2
    require: >-
      distinct(list_values[::2]) and all(0 <= g < groups for g in list_values[::2]) and
      all(first > 0 or second == 0 for first, second in zip(group_sizes, group_sizes[1:])) and
      (layout != 'joined' or list_values[::2] == range(groups))
    error: unpromised

  bias-shapes:
    says: A bias has an element for each column of each group. INT8 times INT4 needs one.
    require: "[t.shape for t in bias] == [lead + s[1:] for s in matrices] or not (bias or mode == 'A8W4')"
    error: unpromised
  scale-shapes:
    says: >-
      A scale is (groups, n), or on the 950 (groups, 1) or (groups) unless out is INT8. With INT4 weights it may be
      (groups, blocks, n), and must be beside INT8. In mx it is (groups, ceil(k / 64), n, 2), and in G-B (groups,
      ceil(k / 128), ceil(n / 128)). Only an INT32 product needs none.
    socs: a2-a3-950
    require: >-
      out[0].dtype == INT32 or mode in ['plain', 'A16', 'A8-mx'] if not scale else
      len(scale) == len(weight) and all(t.shape in (
      [lead + [blocks, n]] if mode == 'A8W4' else [[groups, n], [groups, blocks, n]] if mode == 'A4W4' else
      [[groups, ceil(k / 64), n, 2]] if mode == 'mx' else [[groups, ceil(k / 128), ceil(n / 128)]] if mode == 'G-B' else
      [lead + s[1:]] + ([[groups, 1], [groups]] if on_950 and out[0].dtype != INT8 else []))
      for t, s in zip(scale, matrices))
    error: unpromised
  token-scale-shape:
    says: >-
      perTokenScale is (m), or for 8-bit floats (groups) or (groups, 1). In mx it is (m, ceil(k / 64), 2), and in G-B
      (m, ceil(k / 128)). With INT8 times INT4 it may be (m, 1), and must be beside an offset. Those three modes need
      it.
    socs: a2-a3-950
    require: >-
      mode not in ['A8W4', 'A8-mx', 'mx', 'G-B'] if not token_scale else len(token_scale) == 1 and
      token_scale[0].format == ND and token_scale[0].shape in (
      [[m, ceil(k / 64), 2]] if mode in ['mx', 'A8-mx'] else [[m, ceil(k / 128)]] if mode == 'G-B' else
      [[m, 1]] if offset else [[m], [m, 1]] if mode == 'A8W4' else
      [[m], [groups], [groups, 1]] if is_float(x[0]) else [[m]])
    error: unpromised
  antiquant-shapes:
    says: >-
      With a 16-bit x, the weight's scale is (groups, n), or before the 950 for INT4 also (groups, blocks, n). Its
      offset is alike. Before the 950 only one stacked INT4 weight may lack that.
    socs: a2-a3-950
    when: mode == 'A16'
    require: >-
      ([t.shape for t in antiquant_scale] == [lead + s[1:] for s in matrices] or
      (int4_weight and not on_950 and (layout == 'stacked' or len(weight) > 1) and
      [t.shape for t in antiquant_scale] == [lead + [s[0] * blocks / k, s[1]] for s in matrices])) and
      ([t.shape for t in antiquant_offset] == [t.shape for t in antiquant_scale] if antiquant_offset else
      on_950 or (int4_weight and layout == 'stacked'))
    error: unpromised
  symmetric-blocks:
    says: Quantisation in blocks is symmetric, so the weight's offsets are 0.
    socs: a2-a3
    when: mode == 'A16' and blocks > 1
    require: all(values_within(t, 0, 0) for t in antiquant_offset)
    error: unpromised
  four-bit-lengths:
    says: >-
      The last axis in memory of a 4-bit tensor is even, and so is n in a list of INT4 weights. With FLOAT4, k is not 2.
      Blocks divide k, and are even if the weight is transposed or x is INT4. INT4 times INT4 has an n that is a
      multiple of 8, and if the weight is transposed, blocks that are multiples of 64.
    socs: a2-a3-950
    when: int4_weight or bits(weight[0]) == 4
    require: >-
      all(s[0 if transposed else 1] % 2 == 0 and (on_950 or layout != 'separate' or s[1] % 2 == 0) for s in matrices)
      and k % blocks == 0 and (not (transposed or mode == 'A4W4') or k // blocks % 2 == 0) and
      (mode != 'mx' or (k % 2 == 0 and k != 2)) and
      (mode != 'A4W4' or (n % 8 == 0 and (not transposed or k // blocks % 64 == 0)))
    error: unpromised
  a8w4-shapes:
    says: >-
      With INT8 times INT4, k is a multiple of 256 up to 18432, and n of 8. A scale is for 256 rows of the weight, or
      for all. With an offset it is for all, and both are (groups, 1, n); k is then a multiple of 64.
    socs: a2-a3
    when: mode == 'A8W4'
    require: >-
      n % 8 == 0 and k <= 18432 and (k % 256 == 0 and blocks in [1, k // 256] if not offset else
      k % 64 == 0 and blocks == 1 and [t.shape for t in offset] == [t.shape for t in scale])
    error: unpromised
  scale-views:
    says: In mx and G-B the scales are contiguous, but that of a transposed weight is a view that is swapped as it is.
    socs: ascend-950
    since: 9.0
    when: mode in ['mx', 'A8-mx', 'G-B']
    require: >-
      all(t.contiguous and not t.transposed for t in token_scale) and all(
      t.contiguous and not t.transposed if not transposed else
      t.transposed or t.shape[1:] == [1, 1] if mode == 'G-B' else
      t.view_strides == [product(t.shape[1:]), 2, 2 * t.shape[1], 1] for t in scale + antiquant_scale)
    error: unpromised

  expected-rows:
    says: The first number of tuningConfig, the rows that a group is expected to have, is from 0 to m.
    socs: a2-a3
    when: tuningConfigOptional
    require: 0 <= tuningConfigOptional[0] <= max(t.shape[0] for t in x)
    error: 161002
  tuning:
    says: >-
      tuningConfig is for stacked products of INT8 or INT4 on A2 and A3. It has up to three numbers, of which the second
      is 0 or 1, and the third a number of bytes or -1.
    require: >-
      not tuningConfigOptional or (soc in ['atlas-a2', 'atlas-a3'] and is_integer(x[0]) and layout == 'stacked' and
      len(tuningConfigOptional) <= 3 and tuningConfigOptional[1:2] in [[], [0]] + ([[1]] if mode == 'A8W4' else []) and
      all(limit >= -1 for limit in tuningConfigOptional[2:]))
    error: unpromised
  tuned-layout:
    says: The layout of INT4 weights that the second number of tuningConfig asks for.
    socs: a2-a3
    when: tuningConfigOptional
    require: tuningConfigOptional[1:2] != [1] or mode != 'A8W4'
    error: not-covered
  contiguous-out:
    says: The page allows a non-contiguous view for the inputs only.
    require: all(t.contiguous for t in out)
    error: unpromised
  non-contiguous: promised
  nz-transposed: {socs: a2-a3}
  deterministic: promised

accuracy:
  bounds:
    - when: mode == 'A4W4'
      ulps: 1.5
      absolute: 2**-23
      of_magnitude: (2 + sqrt(length)) * epsilon(FLOAT)
      reason: The cube gives the scaled product as FLOAT16, perhaps a subnormal, before the scale of its row is applied.
    - ulps: 1
      absolute: 2**-100
      of_magnitude: (2 + sqrt(length)) * epsilon(FLOAT)
      reason: >-
        Integers are multiplied and summed exactly, and floats in FLOAT in any order. Scales, bias and activation are
        applied in FLOAT, and the result is rounded once.

editions:
  9.0:
    let:
      <<: &before_9_1
        inner_layouts: "['inner'] if on_950 else ['inner', 'inner-list']"
        a8w4_layouts: "['stacked']"
        sparse_is_allowed: mode == 'T-C' and soc in ['atlas-a2', 'atlas-a3']
      has_float_scale_row: weight[0].format == FRACTAL_NZ
    clauses:
      pairs: {socs: a2-a3}
  8.5:
    socs: a2-a3-950
    let:
      <<: *before_9_1
      most_tensors: "128"
      has_float_scale_row: "true"
      has_bf16_bias_row: "true"
      int4_may_be_transposed: "false"
    clauses:
      pairs: {socs: a2-a3}
      list-rank: {says: The page's error for the axes of the group list cannot be understood., error: unpromised}
