- common:
    since: 8.5
    evidence: observed
    source: ops-nn loss/cross_entropy_loss_grad/op_host/cross_entropy_loss_grad_tiling.cpp
- id: rank-unchecked
  says: Before the 950, the tiling reads the first two axes and does not count them.
  socs: a2-a3
  clauses: matrix
  when: logProb.rank > 2
  status: 0
- id: only-first-lengths-compared
  says: Before the 950, the tiling compares only the first length of the target and of the weight.
  socs: a2-a3
  clauses: [target-shape, weight-shape]
  when: target.shape[:1] == logProb.shape[:1] and (weightOptional == null or weightOptional.shape[:1] == [classes])
  status: 0
- id: weight-dtype-unchecked
  says: "Before the 950, nothing looks at the dtype of the weight."
  socs: a2-a3
  clauses: weight-dtype
  status: 0
- id: weight-dtype-fails-in-tiling
  says: On the 950 it is the tiling that refuses the dtype of the weight.
  clauses: weight-dtype
  status: 561002
  source: ops-nn loss/cross_entropy_loss_grad/op_host/cross_entropy_loss_grad_tiling_arch35.cpp
- id: int32-target-passes
  says: The 950 also has a kernel for an INT32 target.
  socs: ascend-950
  clauses: target-dtype
  when: target.dtype == INT32
  status: 0
  source: ops-nn loss/cross_entropy_loss_grad/op_host/cross_entropy_loss_grad_def.cpp
