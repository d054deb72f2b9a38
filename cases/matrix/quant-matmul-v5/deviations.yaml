- common:
    since: 8.5
    evidence: observed
    source: ops-nn matmul/quant_batch_matmul_v4/op_host/op_api/aclnn_quant_matmul_v5.cpp

# Calls that the page refuses. Phase 1 also returns 0 if the kernel's tiling refuses a call, since it drops that error.
- id: null-x2-taken-for-nz
  says: On the 950 the test for NZ comes first, and a null x2 fails it.
  clauses: not-null
  socs: ascend-950
  since: 9.1
  when: x2 == null
  status: 161002
- id: null-factor-read
  says: The dtypes of x1 and x2 are read before any pointer is checked.
  clauses: not-null
  since: 9.0
  when: x1 == null or x2 == null
  status: any
- id: idle-operand-called-null
  says: A yScale or a yOffset beside factors that take none gets the status of a null pointer.
  clauses: [dtype-table, y-scale, y-offset]
  when: >-
    (yOffset != null and not a8w4 or yScale != null and not f8f4) and any(t.dtype not in [INT4, INT8, INT32, HIFLOAT8,
    FLOAT8_E4M3FN, FLOAT8_E5M2, FLOAT4_E2M1] for t in [x1, x2])
  preempts: true
  status: 161001
- id: formats-reset
  says: Each input that is not NZ is relabelled as ND before its format is checked, and the output's is not checked.
  clauses: [nd-format, x2-format]
  when: >-
    not (a8w4 or f8f4) and (x2Offset == null or x2Offset.format == ND) and
    all(t == null or t.format != FRACTAL_NZ for t in [x1Scale, x2Scale, bias]) and
    (x2.format == FRACTAL_NZ if soc == 'atlas-infer' else x1.format != FRACTAL_NZ) and
    not (on_950 and x2.format == FRACTAL_NZ)
  status: 0
- id: int4-weights-on-another-soc
  says: INT8 times INT4 is refused as an error of the runtime where there is no kernel for it.
  clauses: dtype-table
  socs: [atlas-infer, ascend-950]
  when: x1.dtype == INT8 and x2.dtype == INT4
  status: 361001
- id: words-taken-for-int4
  says: INT32 factors are turned into INT4 before the dtypes are checked, so they pass wherever INT4 does.
  clauses: dtype-table
  socs: ascend-950
  when: >-
    a4w4 and INT32 in [x1.dtype, x2.dtype] and x1Scale.dtype == FLOAT and x2Scale.dtype == FLOAT and
    x2Offset == null and out.dtype in [FLOAT16, BF16] and (bias == null or bias.dtype in [INT32, FLOAT, out.dtype])
  status: 0
- id: needless-offset-unchecked
  says: Beside a FLOAT x1Scale, any x2Offset passes.
  clauses: dtype-table
  socs: a2-a3
  when: >-
    mode == 'T-C' and x2Offset != null and
    [x1.dtype, x2.dtype, x1Scale.dtype, x2Scale.dtype] == [INT8, INT8, FLOAT, FLOAT] and
    out.dtype in [FLOAT16, BF16] and (bias == null or bias.dtype in [INT32, FLOAT, out.dtype])
  status: 0
- id: t-cg-output-unchecked
  says: The dtypes of x2Scale and out are not compared.
  clauses: dtype-of-out
  when: mode == 'T-CG'
  status: 0
- id: limits-left-to-the-tiling
  says: The entry point checks neither the lengths nor the group of G-B before the 950, nor the 310P's last axes.
  clauses: [block-lengths, group-size, last-axis]
  socs: [atlas-infer, a2-a3]
  when: mode == 'T-C' or (mode == 'G-B' and group[0] in [0, 1])
  status: 0
- id: int4-batch-passes
  says: An x1 of INT4 may have a batch.
  clauses: no-batch
  socs: a2-a3
  when: a4w4 and mode == 'T-C' and x2.rank == 2
  status: 0
- id: one-scale-passes
  says: The 310P takes a single x2Scale as the other SoCs do.
  clauses: x2-scale-shape
  socs: atlas-infer
  when: x2Scale.shape == [1]
  status: 0

# Calls that the page accepts.
- id: swapped-scale-refused
  says: A scale or a bias that is a view with its last two axes swapped is given the shape of its storage, and refused.
  when: >-
    not (on_950 and mode == 'G-B') and any(t != null and t.rank == 2 and t.view_strides == [1, t.shape[0]] and
    t.shape[0] != t.shape[1] for t in [x1Scale, x2Scale, x2Offset, yScale, bias])
  status: 161002
- id: nz-line-refused
  says: An x2 in NZ is refused if k or n is 1.
  when: x2.format == FRACTAL_NZ and 1 in [k, n]
  status: 161002
  source: &checker ops-nn matmul/quant_batch_matmul_v3/op_api/quant_matmul_checker.cpp
- id: bias-row-refused
  says: A bias of shape (1, n) is refused, except with FLOAT8 times FLOAT4.
  when: bias.rank == 2 and not f8f4 and not empty_result
  status: 161002
  source: *checker
- id: int4-limits-in-k-c
  says: The limits that the page gives INT4 in T-C hold in K-C too.
  socs: ascend-950
  when: >-
    a4w4 and mode == 'T-C' and not empty_result and
    (k % 2 == 1 or matrix2[1] % 2 == 1 or x2.rank > 2 or (bias != null and bias.rank > 1))
  status: 161002
  source: *checker
- id: a8w4-length-limit
  says: The limit on k that the page gives for K-G holds for a scale of one axis too.
  since: 9.1
  when: a8w4 and k > 29576
  status: 161002
- id: one-a8w4-scale-refused
  says: INT8 times INT32 needs a scale for each column, as the page says from 9.1 on.
  editions: 9.0
  since: 9.0
  when: a8w4 and x2Scale.shape == [1]
  status: 161002
  evidence: read
- id: one-group-refused
  says: T-CG needs a k of more than 32.
  when: mode == 'T-CG' and k == 32
  status: 161002
- id: f8f4-group-not-inferred
  says: With FLOAT8 times FLOAT4, the group must be given as [0, 0, 32] or [1, 1, 32].
  since: 9.0
  when: f8f4 and group not in [[0, 0, 32], [1, 1, 32]]
  status: 161002

# Values. Only 9.1's kernels were read, and they are taken to hold before it.
- common: {since: 8.5, evidence: read}
- id: y-offset-only-compensates
  says: >-
    The kernel multiplies x1 - 8, so yOffset restores the product where the page's formula adds it to that. The
    products of the upper and the lower four bits are kept, and summed over the groups, in FLOAT16.
  when: a8w4
  computes: departures_quantised_product.x1_less_eight
  bounds:
    - ulps: 1
      absolute: 17 * 2.5 * ceil(k / 256) * 2**-25
      of_magnitude: (2 + sqrt(ceil(k / 256) if mode == 'K-G' else 1)) * epsilon(FLOAT16) / 2
      reason: Each group's two products are rounded to FLOAT16, perhaps to subnormals, and so is each sum of them.
  source: ops-nn matmul/quant_batch_matmul_v4/op_kernel/quant_batch_matmul_v4_msd.h
- id: weights-rounded-to-float8
  says: In T-CG, x2 * x2Scale is rounded to the dtype of x2Scale and then to FLOAT8_E4M3FN before the product.
  when: mode == 'T-CG'
  computes: departures_quantised_product.weights_in_float8
  source: ops-nn matmul/quant_batch_matmul_v4/op_kernel/arch35/quant_batch_matmul_v4_vf.h
- id: offset-read-from-the-scale
  says: For an INT8 result the kernel never reads x2Offset. It adds the offset that is packed into x2Scale.
  when: out.dtype == INT8
  computes: departures_quantised_product.offset_from_scale
  source: ops-nn matmul/quant_batch_matmul_v3/op_kernel/quant_batch_matmul_v3.cpp
- id: word-offset-misread
  says: An INT32 factor is relabelled as INT4 and keeps its offset, so the kernel starts at an eighth of that.
  socs: a2-a3
  when: any(t.dtype == INT32 and t.offset > 0 for t in [x1, x2])
  unpredictable: isfinite(reference)
  source: ops-nn matmul/quant_batch_matmul_v4/op_host/op_api/quant_matmul_common_check.cpp

# The tiling refuses these. Phase 1 drops that error, and never queues the copy into out.
- id: y-offset-storage-refused
  says: yOffset reaches the tiling as it was given, and must have the shape of its storage.
  when: a8w4 and yOffset.storage_shape != [n]
  unwritten: out
  source: &a8w4_tiling ops-nn matmul/quant_batch_matmul_v4/op_host/op_tiling/quant_batch_matmul_v4_msd_tiling.cpp
- id: long-a8w4-not-computed
  says: The limit on k that the page gives for K-G holds for a scale of one axis too.
  until: 9.0
  when: a8w4 and k > 29576
  unwritten: out
  source: *a8w4_tiling
- id: long-last-axis-not-computed
  says: The last axis of a factor may not be longer than 65535, except for INT8 with an x1Scale.
  socs: a2-a3
  since: 9.1
  when: mode == 'T-C' and not a8w4 and (a4w4 or x1Scale == null) and max(matrix1[1], matrix2[1]) > 65535
  unwritten: out
  source: &tiling ops-nn matmul/quant_batch_matmul_v3/op_host/op_tiling/quant_batch_matmul_v3_tiling.cpp
- id: no-long-last-axis-computed
  says: The last axis of a factor may not be longer than 65535, as the page said in 8.5.
  socs: a2-a3
  until: 9.0
  when: mode == 'T-C' and not a8w4 and max(matrix1[1], matrix2[1]) > 65535
  unwritten: out
  source: *tiling
