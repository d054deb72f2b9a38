- id: null-size-is-read
  says: outputSize is read without a check.
  clauses: not-null
  when: outputSize == null
  status: any
  releases: 8.5
  evidence: observed
  source: ops-cv image/upsample_bilinear2d/
- common:
    since: 8.5
    evidence: read
    source: ops-cv image/upsample_bilinear2d/op_host/op_api/aclnn_upsample_bilinear_2d.cpp

- id: null-tensor-is-internal
  says: A null tensor gets an internal error.
  clauses: not-null
  when: "null in [self, out]"
  status: 561103
- {id: null-size-is-invalid, says: A null outputSize is called invalid., clauses: not-null, status: 161002}
- id: bf16-on-older-socs
  says: Every SoC takes BF16.
  clauses: self-dtype
  when: self.dtype == out.dtype == BF16
  status: 0
  evidence: observed

- id: scales-ignored
  says: >-
    The kernel that resizes by blocks of channels, and that for DOUBLE, get no scales and take the ratio of the sizes.
  when: max(scales) > 0 and not alignCorners and not by_products and (soc != "ascend-950" or self.dtype == DOUBLE)
  let: {scales: "[0, 0]"}
- id: scale-of-unchanged-axis-ignored
  says: An axis whose length stays the same is copied, whatever its scale.
  socs: a2-a3-950
  when: not alignCorners and any(sides[i] == outputSize[i] and scales[i] > 1 for i in [0, 1])
  let: {scales: "[0 if sides[i] == outputSize[i] else [scalesH, scalesW][i] for i in [0, 1]]"}
- id: double-through-float
  says: DOUBLE goes to a kernel whose result is FLOAT.
  when: self.dtype == DOUBLE
  let: {compute: FLOAT}
- id: nan-spreads-in-products
  says: The kernel multiplies by matrices of weights, whose zeros spread a NaN or an infinity over its plane.
  when: by_products and not values_finite(self)
  unpredictable: anywhere(anywhere(isnan(self) | isinf(self), -1), -2)
