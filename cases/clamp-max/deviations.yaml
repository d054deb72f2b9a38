- id: limit-left-out-of-cast
  says: Off the 950 it is the input, not the promoted dtype, that must be castable to the output.
  socs: [atlas-train, atlas-infer, atlas-a2, atlas-a3]
  clauses: castable
  when: castable(self, out) and self.rank <= 8
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math conversion/clip_by_value_v2/op_api/aclnn_clamp.cpp

- id: empty-skips-cast
  says: An empty input returns before the cast to the output is checked.
  clauses: castable
  when: self.size == 0 and self.rank <= 8
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math conversion/clip_by_value_v2/op_api/aclnn_clamp.cpp
