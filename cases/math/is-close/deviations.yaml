- id: one-dtype-only
  says: The page of 9.0 promotes the inputs, but they must have one dtype.
  when: self.dtype != other.dtype
  status: 161002
  releases: 9.0
  evidence: observed
  source: ops-math math/is_close/
- id: integers-pass
  says: The code takes the integers and DOUBLE, which the older pages do not list.
  clauses: input-dtypes
  when: self.dtype == other.dtype and self.dtype in [DOUBLE, INT8, UINT8, INT16, INT32, INT64, BOOL]
  status: 0
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-math math/is_close/
- common: {since: 8.5, evidence: read, source: CANN 8.1.RC1 tbe/impl/dynamic/is_close.py}
- id: tolerances-in-float16
  says: The two tolerances are rounded to FLOAT16, in which PyTorch's default of 1e-8 is 0.
  socs: before-950
  when: self.dtype in [FLOAT, FLOAT16, BF16, INT32]
  let: {compute: FLOAT}
  computes: departures_comparison.is_close_within_halves
- {id: int32-through-float, says: INT32 is converted to FLOAT., socs: ascend-950, when: self.dtype == INT32, let: {compute: FLOAT},
   source: ops-math math/is_close/op_kernel/arch35/is_close_dag.h}
# Statuses.
- common: {since: 8.5, evidence: observed, source: ops-math math/is_close/op_api/aclnn_isclose.cpp}
- id: copy-to-output-fails
  says: The output's dtype is not checked, but the truth values are not cast before they are copied.
  clauses: output-dtypes
  when: out.size > 0 and self.dtype == other.dtype
  status: 561103
- id: out-dtype-unchecked
  says: The output's dtype is not checked.
  clauses: output-dtypes
  when: self.dtype == other.dtype
  status: 0
