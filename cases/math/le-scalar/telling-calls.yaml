# Calls that show a planted fault which the other cases miss. Each is named after that fault.
- name: le-scalar-inputs-narrowed
  clause: result
  op: aclnnLeScalar
  since: 9.1
  data: special
  args:
    self: {dtype: FLOAT, shape: [5], values: [nan, inf, -inf, 3.0000000054977558e+38, 3.099999992159408e+38]}
    other: {dtype: FLOAT, value: 3.0000000054977558e+38}
    out: {dtype: FLOAT16, shape: [5]}
  expect: {a2-a3: 0}
- name: le-scalar-inf-as-nan
  clause: result
  op: aclnnLeScalar
  since: 9.1
  data: wide
  args:
    self: {dtype: FLOAT, shape: [5], values: [nan, inf, -inf, 3.0000000054977558e+38, 3.099999992159408e+38]}
    other: {dtype: FLOAT16, value: inf}
    out: {dtype: FLOAT, shape: [5]}
  expect: {a2-a3: 0}
- name: inplace-le-scalar-integer-limits
  clause: result
  op: aclnnInplaceLeScalar
  since: 9.1
  data: special
  args:
    selfRef: {dtype: INT8, shape: [5], storage: [517], values: [-128, -1, 0, 1, 127]}
    other: {dtype: INT8, value: 100}
  expect: {a2-a3: 0}
