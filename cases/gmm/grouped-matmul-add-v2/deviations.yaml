- id: shape-of-y-unchecked
  says: The shape of yRef is not checked.
  socs: a2-a3
  clauses: shapes
  when: >-
    [x.rank, weight.rank, groupList.rank] == [2, 2, 1] and weight.shape[0] == k
  status: 0
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer gmm/grouped_matmul_add/
- id: null-is-invalid
  says: A null pointer is reported as an invalid parameter.
  socs: a2-a3
  clauses: not-null
  status: 161002
  releases: [8.5, 9.0]
  evidence: observed
  source: ops-transformer gmm/grouped_matmul_add/
- common:
    {since: 9.1, evidence: observed, source: ops-transformer gmm/grouped_matmul_add/op_api/aclnn_grouped_matmul_add.cpp}

- id: only-the-size-of-y-is-checked
  says: yRef may have any shape that has the right number of elements. On the 950 it has three axes, the groups first.
  clauses: shapes
  when: >-
    [x.rank, weight.rank, groupList.rank] == [2, 2, 1] and weight.shape[0] == k and yRef.size == groups * m * n and
    (soc != 'ascend-950' or (yRef.rank == 3 and yRef.shape[0] == groups))
  since: 8.5
  status: 0
- id: shapes-checked-before-the-tiling
  says: The entry point itself refuses a wrong shape, as an invalid parameter.
  clauses: shapes
  since: 8.5
  status: 161002
- id: ncl-passes
  says: yRef may be NCL.
  clauses: nd-format
  when: "[x.format, weight.format, groupList.format, yRef.format] == [ND, ND, ND, NCL]"
  status: 0
