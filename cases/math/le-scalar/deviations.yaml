- from: lt-scalar
  except:
    [null-input-fails-late, int32-through-float, scalar-dtype-unchecked, complex-output-refused, scalar-not-promoted]
- common: {since: 8.5, evidence: read, source: ops-math math/less_equal/op_api/aclnn_le_scalar.cpp}
- id: scalar-table-on-950
  says: The 950 compares in the dtype that the table for a tensor and a scalar gives.
  socs: ascend-950
  when: promotable_scalar(self, other) and promote_scalar(self, other) != compute
  let: {compute: "promote_scalar(self, other)"}
- id: scalar-rounded-twice
  says: A scalar reaches BF16 by way of FLOAT, so one just beside a tie may go to the farther neighbour.
  when: self.dtype == BF16 and other.dtype in [DOUBLE, INT32, INT64]
  let: {compute: DOUBLE}
  computes: departures_comparison.less_equal_rounded_twice
  source: opbase src/nnopbase/common/utils/common_types.cpp
# Statuses.
- common: {since: 8.5, evidence: observed, source: ops-math math/less_equal/op_api/aclnn_le_scalar.cpp}
- id: output-checked-as-input
  says: The output's dtype is looked up in the list of the inputs.
  socs: before-950
  when: out.dtype in [UINT32, UINT64, COMPLEX64, COMPLEX128]
  status: 161002
- id: scalar-not-promoted
  says: A floating tensor keeps its dtype beside a real scalar, and a DOUBLE scalar counts as FLOAT.
  socs: before-950
  clauses: promotable
  when: is_float(self) and not is_complex(other) or other.dtype == DOUBLE
  status: 0
- id: scalar-table-decides-on-950
  says: The 950 asks only whether the table for a tensor and a scalar has an entry.
  socs: ascend-950
  clauses: promotable
  when: >-
    promotable_scalar(self, other) or is_integer(self) and is_integer(other) or is_float(self) and not is_complex(other)
  status: 0
