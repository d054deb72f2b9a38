- id: step-counted-from-zero
  says: The kernel adds 1 to step, so a caller gives the number of steps that have been taken before this one.
  let: {steps_ahead: 1}
  since: 8.5
  evidence: read
  source: ops-nn optim/apply_adam_w_v2/op_kernel/apply_adam_w_v2_fp.h
- id: early-powers-cancel
  says: In the first steps, 1 less the power of a beta has few digits. A large change then passes the vendor's own cap.
  when: max(beta1, beta2) > 0.95
  bounds: [{ulps: 1, of_magnitude: 2 * epsilon(FLOAT), reason: "The page's bound, without the vendor's cap."}]
  since: 8.5
  evidence: read
  source: ops-nn optim/apply_adam_w_v2/op_kernel/apply_adam_w_v2_fp.h
- {common: {since: 9.1, evidence: observed, source: ops-nn optim/apply_adam_w_v2/}}
- id: format-unchecked
  since: 8.5
