- id: scalars-not-promoted
  says: The scalars are converted to the dtype of self, so only that must be castable to the output.
  clauses: [promotable, castable]
  when: castable(self, out)
  status: 0
  releases: &releases [9.1, 9.0, 8.5]
  evidence: read
  source: &source ops-nn activation/threshold/op_host/op_api/aclnn_threshold.cpp

- id: cast-unchecked
  says: On the 950 the dtype of the output is not checked at all.
  socs: ascend-950
  clauses: [promotable, castable]
  status: 0
  releases: [9.1]
  evidence: read
  source: *source
