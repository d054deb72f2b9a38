- id: math-type-called-null
  says: An unknown cubeMathType gets the status of a null pointer.
  clauses: math-type
  status: 161001
  releases: 8.5
  evidence: observed
  source: ops-nn pooling/avg_pool3_d_grad/
- common: {since: 8.5, evidence: read, source: ops-nn pooling/avg_pool3_d_grad/op_api/aclnn_avgpool2d_backward.cpp}

- id: no-strides-pass
  says: An empty list of strides stands for the kernel's size.
  clauses: strides-given
  status: 0
- id: input-dtype-unchecked
  says: It is the gradient's dtype that is compared with the output's, and not the input's.
  clauses: output-dtypes
  when: gradOutput.dtype == gradInput.dtype
  status: 0
- id: too-many-channels
  says: Each channel is a group of a convolution, which takes at most 65535.
  when: on_cube and self.shape[-3] > 65535
  status: 161002
  evidence: observed

- id: lowered-to-float16
  says: >-
    With ALLOW_FP32_DOWN_PRECISION, FLOAT and BF16 go through FLOAT16 on the cube and in global pooling. The page has
    HFLOAT32 for the one, and no change for the other.
  socs: a2-a3-950
  when: cubeMathType == 1 and self.dtype != FLOAT16 and (on_cube or global_pooling)
  let: {compute: FLOAT16}
- id: padding-ignored-in-global-pooling
  says: One window of the input's size, at least 10 by 10, is taken to cover the input even if padding shifts it.
  when: global_pooling and pad != [0, 0]
  computes: departures_spreading.over_the_whole_plane
- id: divisor-255-ignored
  says: Without countIncludePad, a divisorOverride of 255 or -255 is ignored.
  socs: 910-310p
  when: abs(divisorOverride) == 255 and not countIncludePad
  computes: departures_spreading.without_divisor
- id: nan-spreads-on-the-cube
  says: >-
    The cube multiplies 16 channels at a time by an identity matrix, whose zeros turn a NaN or an infinity in one
    channel into a NaN in the others.
  socs: a2-a3
  when: on_cube and not values_finite(gradOutput)
  computes: departures_spreading.on_the_cube
