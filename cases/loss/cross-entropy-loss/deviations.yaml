- id: no-int32-target
  says: Only the 950 has a kernel for an INT32 target.
  socs: a2-a3
  when: target.dtype == INT32
  preempts: true
  status: 161002
  since: 8.5
  evidence: read
  source: ops-nn loss/cross_entropy_loss/op_host/cross_entropy_loss_def.cpp
- id: rank-unchecked
  says: Before the 950, the tiling reads the first two axes and does not count them.
  socs: a2-a3
  clauses: matrix
  when: input.rank > 2
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn loss/cross_entropy_loss/op_host/cross_entropy_loss_tiling.cpp
