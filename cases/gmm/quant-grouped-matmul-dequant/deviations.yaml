- id: nz-only-in-blocks
  says: An NZ weight must have the five axes of its blocks.
  when: weight.format == FRACTAL_NZ and weight.rank == 3
  status: 161002
  releases: 9.0
  evidence: observed
  source: ops-transformer gmm/quant_grouped_matmul_dequant/
- common:
    since: 9.1
    evidence: observed
    source: ops-transformer gmm/quant_grouped_matmul_dequant/op_api/aclnn_quant_grouped_matmul_dequant.cpp

- id: weight-must-be-contiguous
  says: A weight that is not contiguous is refused.
  when: not weight.contiguous
  since: 9.0
  status: 161002
- id: weight-checked-before-the-tiling
  says: The entry point itself refuses a weight that it cannot turn into NZ, as an invalid parameter.
  clauses: shapes
  when: weight.format == ND and (weight.rank != 3 or any(length % 16 != 0 for length in weight.shape[1:]))
  since: 9.0
  status: 161002
- id: refusal-is-lost
  says: Only the tiling checks the shapes, and phase 1 does not return its refusal.
  clauses: [shapes, whole-blocks]
  when: >-
    weight.contiguous and
    (weight.format != ND or (weight.rank == 3 and all(length % 16 == 0 for length in weight.shape[1:])))
  since: 9.0
  status: 0
- id: null-mode-is-lost
  says: Only the tiling looks at xQuantMode, and phase 1 does not return its refusal.
  clauses: not-null
  when: null not in [x, weight, weightScale, groupList, out]
  since: 9.0
  status: 0
