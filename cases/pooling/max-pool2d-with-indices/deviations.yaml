- common:
    since: 8.5
    evidence: read
    source: ops-nn pooling/max_pool3d_with_argmax_v2/op_api/aclnn_max_pool2d_with_indices.cpp

- id: formats-of-other-ranks-fail
  says: An input of four axes in a format of three or five fails when its result is given that format.
  clauses: formats
  when: self.rank == 4 and self.size > 0 and self.format == out.format and self.format in [NCL, NCDHW, NDHWC]
  status: 561103
  evidence: observed
- id: public-formats-pass
  clauses: formats
  when: self.format == out.format and self.format in [NC, NCL, HWCN, NCDHW, NDHWC]
- id: empty-batch-passes
  says: An input of four axes whose N is 0 passes, and nothing is launched.
  clauses: some-window
  when: self.rank == 4 and self.shape[0] == 0 and min(self.shape[1:] + windows) >= 1
  status: 0
