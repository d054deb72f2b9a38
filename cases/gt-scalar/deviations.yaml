- id: scalar-table-on-950
  says: The 950 promotes by the table for a tensor and a scalar.
  socs: ascend-950
  clauses: inplace-promotable
  when: promotable_scalar(self, other)
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/greater/op_api/aclnn_gt_scalar.cpp
