- id: smooth-scale-ignored
  says: smoothScale is not looked at.
  socs: a2-a3
  clauses: smooth-scale
  status: 0
  releases: 8.5
  evidence: observed
  source: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/
- id: absent-assist-is-read
  says: With INT4 weights, weightAssistMatrix is read without a check.
  socs: a2-a3
  clauses: [assist-matrix, dtype-table, weight-shape]
  when: weights[0].dtype in [INT4, INT32] and weightAssistMatrix == null
  status: any
  releases: 8.5
  evidence: observed
  source: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/
- common: {since: 8.5, evidence: read, source: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/op_kernel}

- id: sums-in-float16
  says: >-
    With INT4 weights, the scaled product of each block, and of each half of an INT8 x, is rounded to FLOAT16, and the
    blocks are summed in FLOAT16.
  socs: a2-a3
  when: mode in ['A8W4', 'A4W4']
  let: {product_error: (blocks + 0.1) * epsilon(FLOAT16) / 2}
- id: e1m2-scaled-to-fit
  says: For FLOAT4_E1M2, which ends at 1.75, the largest element of a block is scaled to the exponent 0 and not 1.
  source: ops-transformer gmm/common/cgmct/epilogue/block_epilogue_swiglu_mx_quant.h
  socs: ascend-950
  when: output.dtype == FLOAT4_E1M2
  let: {top_exponent: "0"}

- common:
    since: 9.1
    evidence: observed
    source: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/op_api and gmm/grouped_matmul_swiglu_quant/op_api

- id: null-output-is-invalid
  says: A null output is reported as an invalid parameter.
  clauses: not-null
  when: output == null
  since: 8.5
  status: 161002
- id: null-is-read
  says: The dtypes of x and the first weight are read before any pointer is checked.
  clauses: [not-null, list-lengths]
  when: x == null or (not weight and x.dtype in [INT8, INT4, INT32, FLOAT8_E4M3FN])
  preempts: true
  since: 9.0
  status: any
- id: empty-list-is-null
  says: A list of no weights or no scales is reported as a null pointer.
  clauses: list-lengths
  when: weight == [] or weightScale == []
  preempts: true
  since: 8.5
  status: 161001
- id: list-lengths-unchecked
  says: A scale is read for each weight, past the end of a list that is too short.
  clauses: list-lengths
  socs: a2-a3
  when: len(scales) < len(weights)
  preempts: true
  status: any
- id: further-scales-are-ignored
  says: The list of scales may be longer than that of the weights.
  clauses: list-lengths
  socs: a2-a3
  when: len(scales) > len(weights)
  status: 0
- id: no-rows-pass
  says: Only the weight and its scale may not be empty.
  clauses: not-empty
  when: weights[0].size > 0 and scales[0].size > 0
  since: 9.0
  status: 0
- id: short-group-list-passes
  says: The group list may have fewer entries than there are groups, and on the 950 more, but not in mx.
  clauses: list-shape
  when: groupList.rank == 1 and mode != 'mx' and (groupList.size <= 1024 if on_950 else groupList.size < groups)
  since: 8.5
  status: 0
- id: part-blocks-are-dropped
  says: The blocks of an NZ weight are counted by a division that rounds down, so x may be longer than they are.
  clauses: weight-shape
  socs: a2-a3
  when: >-
    x.rank == 2 and n % 2 == 0 and all(w.shape == lead + [matrix[1] // columns, k // 16, 16, columns] for w in weights)
  since: 8.5
  status: 0
- id: plain-formats-pass
  says: Only x and the output may not have a private format, and on the 950 no tensor but the weight may.
  clauses: nd-format
  when: >-
    all(t.format in public_formats for t in [x, output] + (scales + [xScale, groupList, outputScale] if on_950 else []))
  since: 8.5
  status: 0
- id: weight-format-unchecked
  says: A weight that may be ND may have any format that is not a private one, and on the 950 it may be NZ.
  clauses: weight-format
  when: >-
    not in_blocks and (on_950 or mode != 'K-C') and
    all(w.format in public_formats or (on_950 and w.format == FRACTAL_NZ) for w in weights)
  status: 0
- id: dequant-mode-ignored
  says: With INT8 weights, dequantMode is not looked at.
  clauses: [modes, scale-shapes]
  socs: a2-a3
  when: mode == 'K-C' and xScale.shape == [m] and all(t.shape == lead + [n] for t in scales)
  since: 8.5
  status: 0
- id: assist-matrix-ignored
  says: With INT8 weights, weightAssistMatrix is not looked at.
  clauses: assist-matrix
  socs: a2-a3
  when: mode == 'K-C' and all(t.dtype == FLOAT for t in assists)
  since: 8.5
  status: 0
- id: reserved-ignored
  says: bias and tuningConfigOptional are not looked at.
  clauses: reserved
  socs: a2-a3
  since: 8.5
  status: 0
- id: left-to-the-tiling
  says: Only the tiling refuses this n, or a group list without one axis, which is reported as a null pointer.
  source: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/op_host/op_tiling/arch35
  clauses: [mx-lengths, list-shape]
  socs: ascend-950
  when: >-
    (groupList.rank != 1 and (mode != 'mx' or groupList.shape[:1] == [groups])) or
    (mode == 'mx' and bits(x) == 8 and n % 128 != 0)
  status: 561103
- id: strided-e8m0-scale
  says: A scale of FLOAT8_E8M0 cannot be copied to a view that has gaps.
  source: ops-math conversion/view_copy/op_api/view_copy.cpp
  socs: ascend-950
  when: >-
    outputScale.dtype == FLOAT8_E8M0 and not outputScale.contiguous and
    sum((side - 1) * step for side, step in zip(outputScale.shape, outputScale.view_strides)) >= outputScale.size
  status: 561103
