- common: {since: 8.5, evidence: observed, source: ops-nn matmul/mat_mul_v3/op_host/op_api/aclnn_matmul.cpp}
- {id: float-refused, says: FLOAT is refused., socs: atlas-infer, when: self.dtype == FLOAT, status: 161002}
- id: self-format-unchecked
  says: The format of self is not checked.
  clauses: nd-format
  when: mat2.format == FRACTAL_NZ and not (soc == 'ascend-950' and self.format == FRACTAL_NZ)
  status: 0
- id: wider-output-fails
  says: On the 310P the product is not cast to a FLOAT output.
  socs: atlas-infer
  when: out.dtype == FLOAT and self.size > 0
  status: 561103
