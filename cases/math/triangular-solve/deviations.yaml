- id: null-copy-is-an-inner-error
  says: A null mOut fails later, as an inner null pointer.
  clauses: not-null
  when: mOut == null
  status: 561103
  releases: 8.5
  evidence: observed
  source: ops-math math/triangular_solve/
- common: {since: 8.5, evidence: read, source: ops-math math/triangular_solve/op_host/op_api/aclnn_triangular_solve.cpp}
- id: null-is-an-inner-error
  says: A null pointer gives the status of an inner one.
  clauses: not-null
  when: self == null or A == null or xOut == null
  status: 561103
- {id: copy-is-optional, says: mOut may be null., clauses: not-null, status: 0}
- id: copy-between-formats-fails
  when: xOut.size > 0 and (self.format not in [ND, xOut.format] or A.format not in [ND, mOut.format])
- {id: format-unchecked}
- id: unit-unchecked-if-empty
  says: With an empty input, the dtype for unitriangular is not checked.
  clauses: unit-needs-float
  when: self.size == 0 or A.size == 0
  status: 0
- id: no-columns-no-copy
  says: With an empty self nothing is launched, so A is not copied.
  when: self.size == 0 and mOut.size > 0
  unwritten: mOut
- id: transpose-conjugates
  says: The kernel is asked for the adjoint, so a complex A is conjugated as well as transposed.
  when: transpose and is_complex(A)
  computes: linear_systems.adjoint_solve
  source: ops-math math/triangular_solve/op_host/op_api/triangular_solve.cpp
