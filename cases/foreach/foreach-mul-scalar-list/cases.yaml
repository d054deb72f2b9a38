- {from: foreach-add-scalar-list}
- {usual: {support: {expect: a2-a3-950, in_edition: {"8.5": "atlas-a2, ascend-950"}}}}
- name: known-values
  clause: result
  args:
    x1: [{dtype: FLOAT, shape: [4], values: [4, 1, 0.25, 9]}]
    out: [{dtype: FLOAT, shape: [4]}]
    scalar: {count: 1, of: {dtype: FLOAT, value: 2}}
  expect: {values: {out: [[8, 2, 0.5, 18]]}}
- name: more-tensors
  clause: [result, most-tensors]
  like: basic
  args: {"x1, out": {count: 51, of: {dtype: FLOAT, shape: [11]}}, scalar: {count: 51, of: {dtype: FLOAT, value: -0.7}}}
  expect: {ascend-950: unpromised, supported: 0}
  in_edition: {"8.5": {ascend-950: 0}}
- name: more-doubles
  clause: [scalar-dtype, scalar-suits]
  like: more-tensors
  args: {scalar: {count: 51, of: {dtype: DOUBLE, value: -0.7}}}
  expect: {a2-a3: 161002}
