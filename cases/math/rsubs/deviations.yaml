- from: subs
  except: [scalar-not-promoted, integer-alpha-for-bool, alpha-taken-for-one, scalar-in-single-precision]
# Statuses.
- common: {since: 8.5, evidence: observed, source: ops-math math/sub/op_api/aclnn_rsub.cpp}
- id: result-cast-to-self
  says: Beside a complex scalar a real tensor keeps its dtype, to which alpha must be castable.
  when: is_complex(other) and not is_complex(self) and not castable(alpha, self)
  socs: before-950
  status: 161002
- id: complex-scalar-passes
  says: A complex scalar is let through beside a real tensor and a real output.
  socs: before-950
  clauses: castable
  when: is_complex(other) and castable(alpha, self) and castable(self, out)
  status: 0
- id: imaginary-part-dropped
  says: Beside a real tensor, a complex scalar is converted to the dtype of the tensor.
  socs: before-950
  when: is_complex(other) and not is_complex(self)
  let: {compute: self.dtype}
  evidence: read
