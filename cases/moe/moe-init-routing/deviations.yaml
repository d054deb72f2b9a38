- id: nothing-to-write-passes
  says: If every output is empty, the tiling does not run.
  clauses: output-shapes
  when: expandedXOut.size == expandedRowIdxOut.size == expandedExpertIdxOut.size == 0
  status: 0
  since: 9.1
  evidence: observed
  source: opbase src/nnopbase/individual_op/
