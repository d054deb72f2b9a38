- id: steps-in-float16
  says: Before the 950, the scaled term of FLOAT16 is held in FLOAT16, which shows where it cancels or overflows.
  socs: before-950
  when: compute == FLOAT16
  let: {steps: FLOAT16}
  bounds: [{ulps: 1, of_magnitude: 1.5 * epsilon(FLOAT16), reason: Two steps in FLOAT16 before the sum.}]
  since: 8.5
  evidence: read
  source: CANN 8.1.RC1 tbe/impl/dynamic/addcmul.py and addcdiv.py
- {common: {since: 9.1, evidence: observed, source: ops-math math/addcmul/op_api/aclnn_addcmul.cpp}}
- id: private-formats-only
  says: Only a private format is refused.
  clauses: nd-format
  when: all(t.format not in [NZ, NC1HWC0] for t in [self, tensor1, tensor2])
  since: 8.5
  status: 0
