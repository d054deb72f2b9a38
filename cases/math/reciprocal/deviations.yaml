- {from: rsqrt, except: [integer-cast-to-the-output, bf16-output-passes, format-unchecked]}
# Statuses.
- common: {since: 8.5, evidence: observed, source: ops-math math/reciprocal/op_api/aclnn_reciprocal.cpp}
- id: bf16-refused
  says: BF16 is in no list of these chips.
  socs: 910-310p
  when: BF16 in [self.dtype, out.dtype]
  preempts: true
  status: 161002
- {id: format-unchecked}
