- common: {since: 8.5, evidence: observed, source: ops-nn pooling/max_pool_v3/op_api/aclnn_max_pool.cpp}

- id: four-axes-need-a-format
  says: >-
    Before the 950, an input of four axes is moved into blocks of channels, which fails from ND and most other formats.
  socs: &older [atlas-train, a2-a3]
  when: >-
    self.rank == 4 and self.format not in [NCHW, NHWC] and self.size > 0 and
    (soc == "atlas-train" or max(window) <= 1000 or pad_before != pad_after)
  status: 561103
- id: other-formats-fail-later
  says: The same holds for an unlisted format.
  clauses: formats
  socs: *older
  when: 'self.rank == 4 and self.format in [NC, NCL, HWCN, NCDHW, NDHWC]'
  status: 561103
- id: three-axes-fail-later
  says: NCHW with three axes fails only when the result is copied.
  clauses: sample-rank
  status: 561103
- id: channels-last-fails-in-the-copy
  says: NHWC passes the checks, but the result is NCHW and cannot be copied to it.
  clauses: formats
  when: self.format == out.format == NHWC and self.rank == 4 and self.size > 0
  status: 561103
- {id: public-formats-pass, clauses: formats}
