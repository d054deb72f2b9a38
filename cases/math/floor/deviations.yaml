- id: copy-between-formats-fails
  says: An integer is only copied, which fails to an output of another format.
  when: is_integer(self) and self.size > 0 and self.format not in [ND, NZ, NC1HWC0, out.format]
  since: 8.5
  evidence: observed
  source: ops-math math/floor/op_api/aclnn_floor.cpp
- id: private-formats-only
  says: Only a private format is refused.
  clauses: nd-format
  when: all(t.format not in [NZ, NC1HWC0] for t in every_tensor)
  status: 0
  since: 8.5
  evidence: observed
  source: ops-math math/floor/op_api/aclnn_floor.cpp
- id: through-int32
  says: FLOAT is rounded by a cast to INT32 and back, so the result stops at the limits of INT32.
  socs: 910-310p
  when: self.dtype == FLOAT
  computes: departures_unary.floor_through_int32
  since: 8.5
  evidence: read
  source: CANN 8.1.RC1 tbe/impl/dynamic/floor.py
