- id: summed-in-float16
  says: Before the 950, each sum and product of FLOAT16 is rounded to FLOAT16, so terms that cancel lose their digits.
  socs: a2-a3
  when: expandedX.dtype == FLOAT16
  computes: departures_routing.combine_by_column_in_float16
  since: 8.5
  evidence: read
  source: ops-transformer moe/moe_finalize_routing/op_kernel/moe_finalize_routing_fp_db.h
- {common: {since: 9.1, evidence: observed, source: ops-transformer moe/moe_finalize_routing/op_host/}}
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
