- common: {since: 9.1, evidence: observed, source: ops-nn quant/quantize/op_api/aclnn_quantize.cpp}
- id: bf16-all-or-none
  says: If scales or zeroPoints is BF16, every input must be.
  when: >-
    (scales.dtype == BF16 or (zeroPoints != null and zeroPoints.dtype == BF16)) and any(t != null and t.dtype != BF16
    for t in [x, scales, zeroPoints])
  since: 8.5
  status: 161002
- id: float-on-the-310p
  says: FLOAT passes for x and scales on the 310P.
  socs: atlas-infer
  clauses: input-dtypes
  when: x.dtype in [FLOAT, FLOAT16] and scales.dtype in [FLOAT, FLOAT16]
  since: 9.0
  status: 0
- id: rank-0-accepted
  says: The least rank is not checked.
  clauses: rank
  when: x.rank == 0 and out.rank == 0 and scales.size == 1
  since: 8.5
  status: 0
- id: format-unchecked
  says: Phase 1 refuses only private formats.
  when: all(t.format in [ND, NC, NCL, NCHW, NHWC, HWCN, NCDHW, NDHWC] for t in every_tensor)
  since: 8.5
