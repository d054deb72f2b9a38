- id: null-member-is-read
  says: A null tensor of x or weight is read.
  socs: a2-a3
  clauses: null-members
  when: null in x + weight
  status: any
  releases: 8.5
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/
- id: null-output-is-invalid
  says: A null tensor of out is reported as an invalid parameter.
  socs: a2-a3
  clauses: null-members
  when: null not in x + weight
  status: 161002
  releases: 8.5
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/
- id: int4-needs-an-offset
  says: INT4 weights beside a 16-bit x must have an antiquantOffset.
  socs: a2-a3
  when: mode == 'A16' and not antiquant_offset
  status: 161002
  releases: 8.5
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/
- id: no-kernel-for-nz-to-int8
  says: An NZ weight beside an INT8 output shows only as a missing kernel.
  socs: a2-a3
  clauses: nz-dtypes
  when: out[0].dtype == INT8
  status: 561103
  releases: 8.5
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/
- common: {since: 8.5, evidence: read, source: ops-transformer gmm/grouped_matmul/op_kernel}

- id: sums-in-float16
  says: >-
    With INT4 weights and an integer x, the scaled product of each block, and of each half of an INT8 x, is rounded to
    FLOAT16, and the blocks are summed in FLOAT16.
  socs: a2-a3
  when: mode == 'A8W4' or (mode == 'A4W4' and blocks > 1)
  computes: departures_grouped_product.in_float16_parts
  bounds:
    - ulps: 1
      absolute: blocks * 2**-19
      of_magnitude: (blocks + 0.1) * epsilon(FLOAT16) / 2
      reason: >-
        Each part and each partial sum is rounded to FLOAT16, perhaps to a subnormal, which is then taken 16 times.
- id: x-in-two-bytes
  says: >-
    With few rows and wide INT8 weights, each row of x is itself quantised, to two INT8 that step by 1/32258 of its
    largest element.
  socs: a2-a3
  when: >-
    mode == 'A16' and weight[0].dtype == INT8 and layout == 'stacked' and m <= 64 * groups and
    k % 128 == 0 and k <= 12288 and n % 128 == 0 and n >= 1024
  computes: departures_grouped_product.x_in_two_bytes
  bounds:
    - ulps: 1
      of_magnitude: 1 / 64516 + (4 + sqrt(length)) * epsilon(FLOAT)
      reason: Each element of x is off by half a step at most, and the rest is computed in FLOAT.

- common: {since: 9.1, evidence: observed, source: ops-transformer gmm/grouped_matmul/op_api/aclnn_grouped_matmul.cpp}

- id: empty-list-is-null
  says: A list of no weights or no outputs is reported as a null pointer.
  clauses: [weight-count, out-count]
  when: weight == [] or out == []
  preempts: true
  since: 8.5
  status: 161001
- id: inner-outputs-left-to-the-tiling
  says: With groups along k, only the tiling compares the number of outputs with splitItem.
  clauses: out-count
  when: group_type == 2 and (len(weight) > 1 and len(out) > 1 if splitItem >= 2 else len(weight) == len(out) == 1)
  status: 561103
- id: int32-out-left-to-the-choice-of-kernel
  says: Beside an INT32 output the scales are not checked, and no kernel takes one that is floating.
  clauses: dtype-table
  socs: a2-a3
  when: >-
    [t.dtype for t in x + weight + out] == [INT8, INT8, INT32] and is_float(scale[0]) and
    all(t.dtype == INT32 for t in bias)
  status: 561103
- id: result-has-the-format-of-x
  says: The result takes the format of x, and unless that is ND it cannot be copied to an output of another format.
  clauses: nd-format
  when: plain_formats and x[0].format != ND and any(t.format != x[0].format for t in out)
  since: 8.5
  status: 561103
- id: plain-formats-pass
  says: x and out may have any format that is not a private one, and the formats of the other tensors are not looked at.
  clauses: nd-format
  when: plain_formats and (x[0].format == ND or all(t.format == x[0].format for t in out))
  since: 8.5
  status: 0
- id: weight-format-unchecked
  says: A weight may have any format that is not a private one, or be NZ in whole blocks.
  clauses: weight-format
  when: >-
    all(w.format in public_formats for w in weight) or
    (weight[0].format == FRACTAL_NZ and weight[0].dtype != FLOAT and n * bits(weight[0]) % 256 == 0 and
    (k % 16 == 0 or soc == 'atlas-infer'))
  since: 8.5
  status: 0
- id: bf16-bias-passes
  says: INT8 times INT8 takes a BF16 bias, if the scale and the output are BF16 too.
  clauses: dtype-table
  socs: a2-a3
  when: >-
    [t.dtype for t in x + weight + bias + scale + out] == [INT8, INT8, BF16, BF16, BF16] and
    all(t.dtype == FLOAT for t in token_scale) and not (offset or antiquant_scale or antiquant_offset)
  since: 8.5
  status: 0
- id: int64-scale-passes
  says: A scale of INT64 is taken for one of UINT64.
  clauses: dtype-table
  socs: a2-a3
  when: >-
    scale[0].dtype == INT64 and not (antiquant_scale or antiquant_offset) and (
    [x[0].dtype, weight[0].dtype, out[0].dtype] == [INT8] * 3 and all(t.dtype == INT32 for t in bias) and
    not token_scale if mode == 'T-C' else mode in ['A8W4', 'A4W4'] and out[0].dtype in [FLOAT16, BF16] and
    all(t.dtype == FLOAT for t in bias + offset + token_scale))
  status: 0
- id: a8w4-only-warns
  says: Without an offset, INT8 times INT4 may lack its bias, and perTokenScale may have any dtype.
  clauses: dtype-table
  socs: a2-a3
  when: >-
    mode == 'A8W4' and x[0].dtype == INT8 and scale[0].dtype == UINT64 and out[0].dtype in [FLOAT16, BF16] and
    len(token_scale) == 1 and all(t.dtype == FLOAT for t in bias) and
    not (offset or antiquant_scale or antiquant_offset)
  status: 0
- id: a8w4-left-to-the-choice-of-kernel
  says: For INT8 times INT4 without an offset, a wrong dtype of the bias, scale or output is only a missing kernel.
  clauses: dtype-table
  socs: a2-a3
  when: >-
    mode == 'A8W4' and x[0].dtype == INT8 and not offset and
    (scale[0].dtype not in [INT64, UINT64] or out[0].dtype not in [FLOAT16, BF16] or
    any(t.dtype != FLOAT for t in bias))
  status: 561103
- id: float-scale-refused-for-bf16
  says: INT8 times INT8 into BF16 needs a BF16 scale, even where the table has a row with one of FLOAT.
  socs: a2-a3
  when: mode == 'T-C' and scale[0].dtype == FLOAT and out[0].dtype == BF16
  since: 8.5
  status: 161002
