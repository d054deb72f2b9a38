- id: nz-self-passes
  says: An NZ self is not refused.
  clauses: nd-format
  when: self.format == FRACTAL_NZ and mat1.format == mat2.format == ND
  status: 0
  releases: 8.5
  evidence: observed
  source: ops-nn matmul/mat_mul_v3/
- common: {since: 8.5, evidence: read, source: ops-nn matmul/mat_mul_v3/op_host/op_api/aclnn_addmm.cpp}
- id: only-nz-refused
  says: Of the formats, only NZ is refused, and only for self.
  clauses: nd-format
  when: self.format != FRACTAL_NZ
  status: 0
- id: float-add-never-broadcasts
  says: With USE_FP32_ADD, self must have the shape of the product for FLOAT too.
  socs: a2-a3
  since: 9.0
  when: cubeMathType == 4 and self.shape != shape_of_out
  status: 161002
- id: any-empty-output
  says: For an empty product, any empty output passes.
  clauses: output-shapes
  when: out.size == 0 and product(shape_of_out) == 0 and broadcastable(self, shape_of_out) and self.rank <= 2
  status: 0
- id: output-rank-fails-in-the-copy
  says: Only the first two lengths of the output are checked, so one with more axes fails when the result is copied.
  clauses: output-shapes
  when: out.size > 0 and out.rank > 2 and out.shape[:2] == shape_of_out
  only: aclnnAddmm
  status: 561103
  evidence: observed
