- id: scale-dtype-refused-by-the-tiling
  says: On the 310P the tiling compares the dtype of the scales, and has a status of its own.
  socs: atlas-infer
  clauses: scale-dtype
  status: 561002
  releases: 9.0
  evidence: observed
  source: ops-transformer moe/moe_finalize_routing_v2/
- id: summed-in-float16
  says: Before the 950, each sum and product of FLOAT16 is rounded to FLOAT16, so terms that cancel lose their digits.
  socs: [atlas-infer, a2-a3]
  when: expandedX.dtype == FLOAT16
  computes: departures_routing.combine_in_float16
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_finalize_routing_v2/op_kernel/moe_finalize_routing_v2_fp_db.h
- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_finalize_routing_v2/op_host/}}
- id: absent-scales-are-read
  says: The tiling of the 310P reads the dtype of scales that are absent.
  socs: atlas-infer
  when: scalesOptional == null
  since: 9.0
  status: any
- id: format-unchecked
  since: 8.5
- id: null-is-followed
  says: On the A2 and A3 nothing checks for null.
  clauses: not-null
  socs: a2-a3
  preempts: true
  status: any
- id: output-dtype-checked-by-the-tiling
  says: On the A2 and A3 only the tiling compares the dtype of out.
  clauses: [dtypes, same-dtype]
  socs: a2-a3
  when: out.dtype != expandedX.dtype
  status: 561103
- id: dtypes-left-to-the-choice-of-kernel
  says: On the A2 and A3 a wrong dtype of expandedX or the row indices shows only as a missing kernel.
  clauses: [dtypes, same-dtype, scale-dtype, index-dtype]
  socs: a2-a3
  when: expandedX.dtype not in [FLOAT, FLOAT16, BF16] or expandedRowIdx.dtype != INT32
  status: 561103
- id: dtypes-unchecked
  says: On the A2 and A3 phase 1 checks the dtype of no optional input.
  clauses: [dtypes, same-dtype, scale-dtype, index-dtype]
  socs: a2-a3
  since: 8.5
  status: 0
- id: scale-dtype-checked-by-the-tiling
  says: On the 310P the tiling compares the dtype of the scales.
  clauses: scale-dtype
  socs: atlas-infer
  status: 561103
- id: row-count-unchecked
  says: On the 950, expandedX need not have a row for each index.
  clauses: expanded-shape
  socs: ascend-950
  when: not padded and expandedX.rank == 2
  status: 0
- id: index-count-unchecked
  says: The A2 and A3 count the tokens by dividing the row indices by K, and not by the rows of the scales.
  clauses: index-shapes
  socs: a2-a3
  when: >-
    scalesOptional.rank == 2 and expandedRowIdx.rank == 1 and out.shape[0] == expandedRowIdx.size // k and
    (expertIdxOptional == null or expertIdxOptional.shape == scalesOptional.shape)
  status: 0
- id: nothing-to-write-passes
  says: If the output is empty, the tiling does not run.
  clauses: index-shapes
  socs: a2-a3
  when: out.size == 0
  status: 0
