- {from: grouped-matmul-swiglu-quant-v2, except: [null-output-is-invalid, weight-format-unchecked]}
- id: null-is-read
  says: The dtypes of x, the first weight and the output are read before their pointers are checked.
  clauses: [not-null, list-lengths]
  when: weight != null and (null in [x, output] or (weight == [] and x.dtype in [INT8, INT4, INT32, FLOAT8_E4M3FN]))
  preempts: true
  status: any
  since: 9.0
  evidence: observed
  source: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/op_api/aclnn_grouped_matmul_swiglu_quant_v2.cpp
