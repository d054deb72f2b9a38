- name: basic
  clause: [result, ranks, formats]
  sweep: deep
  each: {dtype: [FLOAT]}
  sizes: {batch: 2, channels: 3, height: 6, width: 7}
  args:
    gradOutput, self: {dtype: $dtype}
    gradOutput, indices: {shape: [batch, channels, (height+1)//2, (width+1)//2], format: NCHW}
    self: {shape: [batch, channels, height, width], format: NCHW}
    indices: {dtype: INT32}
    kernelSize: [3, 3]
    stride: [2, 2]
    padding: [1, 1]
    dilation: [1]
    ceilMode: false
  expect: 0
# No two windows overlap, which takes other kernels.
- name: three-axes
  clause: [ranks, format-fits-rank]
  like: basic
  sweep: true
  args:
    gradOutput, indices: {shape: [channels, (height+1)//2, (width+1)//2], format: ND}
    self: {shape: [channels, height, width], format: ND}
    kernelSize: [2]
    padding: [0]
    ceilMode: true
  expect: 0
- name: channels-last
  clause: formats
  like: basic
  sweep: true
  sizes: {depth: 19}
  args:
    gradOutput, indices: {shape: [batch, (height+1)//2, (width+1)//2, depth], format: NHWC}
    self: {shape: [batch, height, width, depth], format: NHWC}
  expect: {ascend-950: 0, supported: 161002}

- usual:
    support: {expect: a2-a3-950, in_edition: {8.5: a2-a3}}
    bf16: {ascend-950: 0, supported: 161002}
    transposed-input: {expect: 0, args: {gradOutput: {strides: [1, 2, 6, 18]}}}
- {name: null-pointer, clause: not-null, like: basic, each: {arg: [self, indices]}, args: {$arg: null}, expect: 161001}

- name: known-values
  clause: [result, indices-range, above-the-padding]
  like: three-axes
  args:
    gradOutput: {shape: [1, 2, 2], values: [1, 2, 4, 8]}
    self: {shape: [1, 3, 3], values: [9, 1, 1, 1, 5, 1, 1, 1, 7]}
    indices: {shape: [1, 2, 2], values: [0, 4, 4, 8]}
    stride: [1]
  expect: {supported: {values: {gradInput: [1, 0, 0, 0, 6, 0, 0, 0, 8]}}}
- name: windows
  clause: [result, list-lengths, positive-window]
  like: basic
  each:
    - {label: no-stride, kernel: [2, 3], step: [], pad: [0], ceil: false, rows: 3, columns: 2}
    - {label: overlapping, kernel: [4, 5], step: [1], pad: [2, 1], ceil: false, rows: 7, columns: 5}
    - {label: gaps, kernel: [2], step: [4, 3], pad: [0, 1], ceil: false, rows: 2, columns: 3}
    - {label: rounded-up, kernel: [3, 2], step: [2], pad: [0], ceil: true, rows: 3, columns: 4}
    - {label: last-dropped, kernel: [2], step: [2], pad: [1], ceil: true, rows: 4, columns: 4}
    - {label: whole-plane, kernel: [6, 7], step: [1], pad: [0], ceil: false, rows: 1, columns: 1}
    - {label: one-element, kernel: [1], step: [1, 2], pad: [0], ceil: false, rows: 6, columns: 4}
  args:
    gradOutput, indices: {shape: [batch, channels, $rows, $columns]}
    kernelSize: $kernel
    stride: $step
    padding: $pad
    ceilMode: $ceil
  expect: 0
- name: large-plane
  clause: result
  like: basic
  each: [{k: 17, side: 40}, {k: 130, side: 137}, {k: 3, side: 259}]
  args:
    gradOutput, indices: {shape: [1, 2, ($side+2-$k)//2+1, ($side+2-$k)//2+1]}
    self: {shape: [1, 2, $side, $side]}
    kernelSize: [$k]
  expect: 0
# Up to 225 equal gradients meet in one element.
- name: equal-terms
  clause: result
  like: basic
  each: {dtype: [FLOAT, FLOAT16, BF16]}
  args:
    gradOutput: {values: 0.1}
    gradOutput, indices: {shape: [1, 2, 16, 16]}
    self: {shape: [1, 2, 30, 30]}
    kernelSize: [15]
    stride: [1]
    padding: [0]
  expect: {ascend-950: 0}
- name: dilation
  clause: dilation
  like: basic
  each: [{given: [1, 2], newer: 0}, {given: [0], newer: 161002}]
  args: {"gradOutput, indices": {shape: [batch, channels, 3, 3]}, dilation: $given}
  expect: {ascend-950: $newer, supported: 161002}
- name: only-padding
  clause: some-element
  like: basic
  each: [{n: 3, status: 0}, {n: 2, status: unpromised}]
  sizes: {height: $n}
  args: {"gradOutput, indices": {shape: [batch, channels, 1, 3]}, kernelSize: [2], dilation: [3]}
  expect: {ascend-950: $status}

- {name: dtype, clause: dtypes, like: basic, each: {dtype: [DOUBLE]}, expect: 161002}
- name: mixed-dtypes
  clause: one-dtype
  like: basic
  each: {arg: [gradOutput, gradInput]}
  args: {$arg: {dtype: FLOAT16}}
  expect: {ascend-950: unpromised}
- name: indices-dtype
  clause: indices-dtype
  like: basic
  each: [{given: INT64, newer: 0}, {given: INT16, newer: 161002}]
  args: {indices: {dtype: $given}}
  expect: {ascend-950: $newer, supported: 161002}
- name: format
  clause: [formats, format-fits-rank]
  like: three-axes
  each: [{given: NCL, status: 161002}, {given: NCHW, status: unpromised}]
  args: {"gradOutput, self, indices": {format: $given}}
  expect: {supported: $status}
- {name: mixed-formats, clause: one-format, like: basic, args: {gradOutput: {format: ND}}, expect: unpromised}
- name: rank
  clause: ranks
  like: three-axes
  args: {"gradOutput, indices": {shape: [3, 4]}, self: {shape: [6, 7]}}
  expect: unpromised
- {name: empty, clause: not-empty, like: basic, sizes: {batch: 0}, expect: unpromised}
- name: other-shape
  clause: [indices-shape, output-shapes]
  like: basic
  each: {arg: [indices, gradInput]}
  args: {$arg: {shape: [batch, channels, 4, 5]}}
  expect: 161002
- {name: other-gradient, clause: gradient-shape, like: basic, args: {stride: [1]}, expect: unpromised}
- name: empty-list
  clause: list-lengths
  like: basic
  each: {list: [kernelSize, padding, dilation]}
  args: {$list: []}
  expect: 161002
- name: long-list
  clause: list-lengths
  like: basic
  each: [{list: kernelSize, n: 3}, {list: stride, n: 2}, {list: padding, n: 1}, {list: dilation, n: 1}]
  args: {$list: [$n, $n, $n]}
  expect: 161002
- name: not-positive
  clause: positive-window
  like: basic
  each: {list: [kernelSize, stride], given: [[0, 2], [2, -1]]}
  args: {$list: $given, padding: [0]}
  expect: 161002
- name: padding
  clause: [padding-size, forward-padding]
  like: basic
  each: [{n: -1, status: 161002}, {n: 2, status: unpromised}, {n: 4, status: 161002}]
  args: {"gradOutput, indices": {shape: [batch, channels, 3, 3+$n]}, padding: [1, $n]}
  expect: {supported: $status}
  in_edition: {8.5: 161002}
- name: index-outside
  clause: indices-range
  like: known-values
  each: {at: [-1, 9]}
  args: {indices: {values: $at}}
  expect: unpromised
- name: not-finite
  clause: above-the-padding
  like: known-values
  each: {arg: [gradOutput, self], value: [.nan, -.inf]}
  args: {$arg: {values: $value}}
  expect: unpromised
- name: indices-of-five-axes
  clause: [indices-shape, ranks]
  like: basic
  args: {indices: {shape: [1, batch, channels, 3, 4]}}
  expect: 161002
