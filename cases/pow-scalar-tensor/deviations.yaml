- id: bool-exponent-passes
  says: The exponent may be BOOL unless the base is too.
  clauses: exponent-dtype
  when: >-
    is_bool(exponent) and not is_bool(self) and promotable(self, exponent) and exponent.rank <= 8 and
    (self.dtype != BF16 or soc in ['atlas-a2', 'atlas-a3', 'ascend-950'])
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/pow/op_api/aclnn_pow.cpp

- id: bf16-passes
  says: A3 takes BF16, as A2 does.
  socs: atlas-a3
  editions: 8.5
  clauses: exponent-dtype
  when: exponent.dtype == BF16
  status: 0
  releases: [9.1, 9.0, 8.5]
  evidence: read
  source: ops-math math/pow/op_api/aclnn_pow.cpp
