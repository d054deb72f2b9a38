- common: {since: 8.5, evidence: observed, source: ops-math conversion/roll/op_api/aclnn_roll.cpp}
- id: fewer-dtypes
  says: The 910 and the 310P refuse BF16 and INT16.
  socs: 910-310p
  when: x.dtype in [BF16, INT16]
  status: 161002
- id: copy-refuses-formats
  says: The copy to the output fails if the input is not ND and the formats differ.
  clauses: nd-format
  when: x.format != out.format and x.size > 0
  status: 561103
  since: 8.5
  source: ops-math conversion/contiguous/op_host/op_api/contiguous.cpp
- {id: format-unchecked, when: out.dtype == x.dtype}
- id: empty-axes-unchecked
  says: An empty input returns before dims is checked.
  clauses: axes-range
  when: x.size == 0
  status: 0
  evidence: read
- id: no-int16-kernel
  says: The 950's list of kernels lacks INT16, which its page lists. Phase 1 drops that error, and phase 2 meets it.
  socs: ascend-950
  editions: 9.1
  when: x.dtype == INT16 and x.rank > 0 and x.size > 0
  phase: 2
  status: 561000
  since: 9.1
  evidence: read
  source: ops-math conversion/roll/op_api/roll.cpp and op_host/config/ascend950/roll_binary.json
