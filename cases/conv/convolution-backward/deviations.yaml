- common: {since: 8.5, evidence: read, source: ops-nn conv/convolution_backward/op_api/convolution_backward_checker.cpp}

- id: bias-sizes-optional
  says: biasSizes is looked at only if the input is empty and the gradient of the bias is asked for.
  clauses: not-null
  when: null not in [gradOutput, input, weight, stride, padding, dilation, outputPadding, outputMask]
  status: 0
- id: bias-sizes-unchecked
  says: The length of biasSizes is not checked either.
  clauses: list-lengths
  when: all(len(given) == dims for given in [stride, dilation, outputPadding]) and len(padding) in [dims, dims * dims]
  status: 0
  evidence: observed
- id: other-input-fails-in-the-copy
  says: Transposed, the gradient of the input is a plain convolution, whose result cannot be copied to another shape.
  clauses: gradient-shape
  when: >-
    min(stride + dilation) > 0 and min(padding) >= 0 and gradOutput.size > 0 and all(t == null or t.shape == like.shape
    for t, like in [[gradInput, input], [gradWeight, weight]]) and transposed and outputMask[0] and dims != 3 and
    [(gradOutput.shape[2 + i] + pads[i] - span[i]) // stride[i] + 1 for i in range(dims)] != sides
  status: 561103
  evidence: observed
- id: gradient-shape-unchecked
  says: The gradient's N is not checked, nor are its lengths except in 3-D.
  clauses: gradient-shape
  when: >-
    (dims != 3 or gradOutput.shape[2:] == lengths) and min(stride + dilation) > 0 and min(padding) >= 0 and
    gradOutput.size > 0 and all(t == null or t.shape == like.shape for t, like in [[gradInput, input], [gradWeight,
    weight]])
  status: 0
  evidence: observed
- id: eight-bits-crash
  says: On the 950, phase 1 crashes on a gradient in HIFLOAT8 in place of refusing it.
  clauses: input-dtypes
  socs: ascend-950
  when: gradOutput.dtype == HIFLOAT8
  status: any
  evidence: observed
