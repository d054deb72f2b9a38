- common:
    since: 8.5
    evidence: read
    source: ops-nn norm/batch_norm_grad_v3/op_host/op_api/aclnn_batch_norm_backward.cpp

- id: empty-unchecked
  says: If the input or the gradient is empty, the call passes before anything else is checked.
  clauses:
    [asked-outputs-given, mask-length, dtypes, output-dtypes, like-the-input, formats, ranks, output-shapes,
    vector-shape, saved-shape]
  when: input.size == 0 or gradOut.size == 0
  status: 0
- id: weight-format-fails-later
  says: In training the 950 gives gradWeight the weight's format, and cannot copy it to another.
  clauses: vector-format
  socs: ascend-950
  when: training and null not in [weight, gradWeight] and weight.format not in [ND, gradWeight.format]
  status: 561103
  evidence: observed
- {id: vector-format-unchecked, says: The formats of the vectors are not checked., clauses: vector-format, status: 0}
- id: public-formats-pass
  says: Any format passes that is not a private one. Before the 950, the second axis is then taken for C.
  clauses: formats
  socs: &older [atlas-train, a2-a3]
  when: input.format == gradOut.format and input.format in [NHWC, HWCN, NDHWC] and input.shape[1] == channels
- id: tiling-refuses-hwcn
  says: On the 950 it is the kernel's tiling that refuses HWCN.
  clauses: formats
  socs: ascend-950
  when: input.format == HWCN and gradOut.format == HWCN
  status: 561103
  evidence: observed
- id: idle-output-unchecked
  says: The shape of gradInput is not checked where it is not asked for.
  clauses: output-shapes
  when: not outputMask[0] and all(t == null or t.shape == [channels] for t in [gradWeight, gradBias])
  status: 0
  evidence: observed
- id: outputs-fail-in-the-copy
  says: >-
    Before the 950, gradInput's dtype and the shapes of gradWeight and gradBias are not checked. The copy to them fails.
  clauses: [output-dtypes, output-shapes]
  socs: *older
  when: >-
    gradInput == null or (gradInput.shape == gradOut.shape and
    gradInput.dtype in ([FLOAT, FLOAT16] if soc == "atlas-train" else [FLOAT, FLOAT16, BF16]))
  status: 561103
  evidence: observed
- id: saved-shape-fails-later
  says: >-
    Before the 950, the saved statistics' shapes are not checked. In training a wrong saveMean, or rank, fails later.
  clauses: saved-shape
  socs: *older
  when: training and (saveMean.shape != [channels] or saveInvstd.rank != 1)
  status: 561103
  evidence: observed
- id: saved-shape-unchecked
  says: Any other passes.
  clauses: saved-shape
  socs: *older
  status: 0
  evidence: observed
- id: mask-length-is-a-null-pointer
  says: The 950 gives a mask of another length the error of a null pointer.
  clauses: mask-length
  socs: ascend-950
  preempts: true
  status: 161001
- {id: long-mask-passes, says: A longer mask passes., clauses: mask-length, when: len(outputMask) > 3, status: 0}

- id: sums-of-nothing-unwritten
  says: For an empty input nothing is launched, so gradWeight and gradBias are not set to 0.
  when: input.size == 0
  unwritten: [gradWeight, gradBias]
- id: long-sums-drift
  says: >-
    A channel's products are added in FLOAT with no compensation, so a long sum of like terms can pass the vendor's cap.
  when: length > 4096
  bounds:
    - outputs: [gradWeight, gradBias]
      when: all(outputMask)
      ulps: 1
      of_magnitude: (2 + sqrt(length)) * epsilon(FLOAT)
      reason: The page's own bound, without the vendor's cap.
  source: CANN 8.1.RC1 tbe/impl/dynamic/bn_training_update_grad.py
