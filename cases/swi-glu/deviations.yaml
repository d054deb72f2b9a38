- id: dim-fails-in-tiling
  says: The entry point is generated and does not look at dim, so it is the tiling that refuses it.
  clauses: dim-range
  when: x.size > 0 and x.rank > 0 and out.dtype == x.dtype
  status: 561002
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-nn activation/swi_glu/op_host/swi_glu_tiling.cpp
