# Statuses.
- common: {since: 8.5, evidence: observed, source: ops-math math/bitwise_not/op_api/aclnn_bitwise_not.cpp}
- id: wide-unsigned-pass
  says: The 950 takes the wider unsigned dtypes too.
  socs: ascend-950
  clauses: self-dtype
  when: self.dtype in [UINT16, UINT32, UINT64]
  status: 0
- id: rank-9-refused
  says: A rank above 8 is refused, though the page names no limit.
  when: self.rank > 8 and (self.size > 0 or soc != "ascend-950")
  status: 161002
- id: null-fails-late
  says: A null pointer is reported with the status of an inner failure.
  clauses: not-null
  status: 561103
