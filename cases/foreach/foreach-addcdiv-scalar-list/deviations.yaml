- {from: foreach-addcdiv-scalar, except: [counting-stops-at-50]}
- id: scalars-counted-against-50
  says: The tiling stops counting at 50 tensors, and then finds too many scalars.
  socs: a2-a3
  when: len(x1) > 50
  status: 561002
  since: 8.5
  evidence: observed
  source: ops-nn foreach/foreach_utils/op_host/
- id: steps-in-float16
  says: Before the 950, the scaled term of FLOAT16 is held in FLOAT16, which shows where it cancels.
  socs: a2-a3
  when: kind == FLOAT16
  let: {steps: FLOAT16}
  bounds:
    - {ulps: 1, of_magnitude: 1.5 * epsilon(FLOAT16), reason: "A quotient within 1 ulp and a product, each in FLOAT16."}
  since: 8.5
  evidence: read
  source: ops-nn foreach/foreach_utils/op_kernel/
