- {from: grouped-matmul-v3}
- common: {since: 9.1, evidence: observed, source: ops-transformer gmm/grouped_matmul/op_api/aclnn_grouped_matmul.cpp}
- id: at-most-128-groups
  says: A group list that is an array may have only 128 entries.
  when: has_list and list_shape[0] > 128
  since: 9.0
  status: 161002
- id: groups-fill-the-rows
  says: On the 950 too, groups of rows must fill x.
  socs: ascend-950
  when: has_list and layout == 'stacked' and mode != 'A16' and sum(group_sizes) < m
  status: 161002
