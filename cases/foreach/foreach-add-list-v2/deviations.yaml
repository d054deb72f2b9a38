- id: counting-stops-at-50
  says: The tiling stops counting at 50 tensors, and leaves the rest unwritten.
  socs: a2-a3
  when: len(x1) > 50
  bounds: [{void: true, reason: Only the first 50 are computed.}]
  since: 8.5
  evidence: read
  source: ops-nn foreach/foreach_utils/op_host/
- id: shorter-output-overrun
  says: The length of out is not checked, so a shorter one is read past its end.
  clauses: same-length
  when: len(out) < len(x1)
  preempts: true
  status: any
  since: 8.5
  evidence: observed
  source: ops-nn foreach/
- id: output-shape-must-match
  says: Each tensor of out must have the shape of its input.
  when: any(a.shape != b.shape for a, b in zip(x1, out))
  status: 161002
  since: 8.5
  evidence: observed
  source: ops-nn foreach/
- id: longer-output-accepted
  says: No more tensors of out are looked at than the inputs have.
  clauses: same-length
  when: len(out) > len(x1) and same([len(list) for list in inputs])
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn foreach/
- id: float-scalar-refused
  says: The 950 too refuses a FLOAT scalar for FLOAT16.
  socs: ascend-950
  when: kind == FLOAT16 and scalar.dtype == FLOAT
  status: 161002
  since: 9.1
  evidence: observed
  source: ops-nn foreach/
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
