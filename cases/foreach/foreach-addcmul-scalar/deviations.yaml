- {from: foreach-addcdiv-scalar, except: [nothing-checked-on-the-950]}
- id: scalar-rank-checked
  says: The scalar too has at most 8 axes.
  when: scalar.rank > 8
  status: 561002
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: sizes-compared-on-the-950
  says: The tiling of the 950 compares only the sizes of the inputs.
  clauses: same-shapes
  socs: ascend-950
  when: all(a.size == b.size for list in inputs for a, b in zip(x1, list))
  status: 0
  since: 9.1
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: scalar-through-float
  says: Before the 950, an INT32 scalar passes through FLOAT, and loses bits past 2^24.
  socs: a2-a3
  when: kind == INT32
  computes: list_arithmetic.add_product_by_float_scalar
  since: 8.5
  evidence: read
  source: ops-nn foreach/foreach_addcmul_scalar/op_kernel/foreach_addcmul_scalar.cpp
