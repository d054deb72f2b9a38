- id: format-unchecked
  when: self.rank <= 8 and out.shape == self.shape and castable(compute, out)
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math conversion/clip_by_value_v2/op_api/aclnn_clamp.cpp
