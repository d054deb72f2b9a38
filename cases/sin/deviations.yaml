- id: format-unchecked
  releases: &releases [9.1, 9.0, 8.5]
  evidence: read
  source: &source ops-math math/sin/op_api/aclnn_sin.cpp

- id: bf16-output-unchecked
  says: Only the input is checked for BF16 on the SoCs that lack it.
  only: aclnnSin
  clauses: out-dtype
  when: out.dtype == BF16
  status: 0
  releases: *releases
  evidence: read
  source: *source

- id: wide-types-in-place
  says: In place it takes DOUBLE and complex too, as it does out of place.
  clauses: inplace-dtype
  when: self.dtype in [DOUBLE, COMPLEX64, COMPLEX128]
  status: 0
  releases: *releases
  evidence: read
  source: *source
