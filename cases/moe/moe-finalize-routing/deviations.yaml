- id: summed-in-float16
  says: Before the 950, each sum and product of FLOAT16 is rounded to FLOAT16, so terms that cancel lose their digits.
  socs: a2-a3
  when: expandedX.dtype == FLOAT16
  computes: departures_routing.combine_by_column_in_float16
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_finalize_routing/op_kernel/moe_finalize_routing_fp_db.h
- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_finalize_routing/op_host/}}
- id: row-count-unchecked
  says: The tiling does not compare the rows of expandedX with the number of scales.
  clauses: shapes
  when: >-
    all(t.rank == 2 for t in floats) and expandedRowIdx.shape == expandedX.shape[:1] and expandedX.shape[1] ==
    bias.shape[1] == x1.shape[1] and (x2Optional == null or x2Optional.shape == x1.shape) and out.shape == x1.shape and
    scales.shape[0] == x1.shape[0] and expandedExpertIdx.shape == scales.shape and min(bias.shape[0], scales.shape[1]) >
    0
  status: 0
- id: shapes-checked-by-the-tiling
  says: The tiling checks the shapes, and has a status of its own.
  clauses: shapes
  since: 8.5
  status: 561002
- id: optional-dtype-unchecked
  says: The kernel is chosen without a look at the dtype of x2.
  clauses: [dtypes, same-dtype]
  when: x1.dtype in [FLOAT, FLOAT16, BF16] and all(t.dtype == x1.dtype for t in [expandedX, bias, scales])
  since: 8.5
  status: 0
