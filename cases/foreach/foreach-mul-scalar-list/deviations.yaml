- {from: foreach-add-scalar-list, except: [at-most-50]}
- id: double-is-narrowed
  says: DOUBLE scalars are narrowed to FLOAT.
  clauses: [scalar-dtype, scalar-suits]
  when: kind != INT32 and all(s.dtype in [FLOAT, DOUBLE] for s in scalar)
  status: 0
  since: 8.5
  evidence: observed
  source: opbase src/nnopbase/individual_op/
