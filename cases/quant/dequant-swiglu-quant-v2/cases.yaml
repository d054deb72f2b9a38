# As a layer of experts calls it.
- name: basic
  clause: [result, groups-given, group-sizes, greatest-width]
  sweep: deep
  each: {dtype: [INT32]}
  sizes: {rows: 5, n: 2}
  args:
    x: {dtype: $dtype, shape: [rows, &width 128*ceil(n/64)]}
    weightScaleOptional: {dtype: FLOAT, shape: [3, *width]}
    activationScaleOptional: {dtype: FLOAT, shape: [rows]}
    biasOptional, quantScaleOptional, quantOffsetOptional: null
    groupIndexOptional: {dtype: INT64, shape: [3]}
    activateLeft: true
    quantModeOptional: dynamic
    dstType: 2
    roundModeOptional: rint
    activateDim: -1
    swigluMode: 0
    clampLimit: 7.0
    gluAlpha: 1.702
    gluBias: 1.0
    yOut, scaleOut: {}
  expect: 0
- name: biased-and-smoothed
  clause: [result, bias-dtype, bias-shape, quant-scale-shape]
  like: basic
  sweep: true
  each: {bias: [FLOAT]}
  args:
    biasOptional: {dtype: $bias, shape: [3, *width]}
    quantScaleOptional: {dtype: FLOAT, shape: [3, 64*ceil(n/64)]}
  expect: 0
- {name: biases, clause: bias-dtype, like: biased-and-smoothed, each: {bias: [FLOAT16, BF16, INT32]}, expect: 0}
- name: subnormals
  clause: result
  like: biased-and-smoothed
  each: {bias: [FLOAT16]}
  args: {x: {values: 0}, biasOptional: {values: 3.0e-5}, quantScaleOptional: {values: 1}}
  expect: {values: {yOut: 127}}
- name: floats
  clause: [result, self-dtype, floats-unscaled]
  like: basic
  sweep: true
  each: {dtype: [BF16]}
  args: {"weightScaleOptional, activationScaleOptional": null}
  expect: 0
- {name: float16, clause: self-dtype, like: floats, each: {dtype: [FLOAT16]}, expect: {a2-a3: 161002, ascend-950: 0}}
- name: ungrouped
  clause: [result, groups-given]
  like: basic
  sweep: true
  sizes: {n: 14}
  args: {x: {shape: [rows, 2*n]}, weightScaleOptional: {shape: [2*n]}, groupIndexOptional: null}
  expect: &only-950 {a2-a3: unpromised, ascend-950: 0}
- name: static
  clause: [result, quant-scale-given, quant-scale-shape, offset]
  like: biased-and-smoothed
  sweep: true
  args: {quantModeOptional: static, quantOffsetOptional: {dtype: FLOAT, shape: [3, 64*ceil(n/64)]}}
  expect: {a2-a3: 0}
- name: static-by-group
  clause: [result, quant-scale-shape]
  like: static
  args: {quantModeOptional: null, "quantScaleOptional, quantOffsetOptional": {shape: [3]}}
  expect: {a2-a3: 0, ascend-950: 161002}
- name: static-ungrouped
  clause: [result, quant-scale-given, disputed-scale-shape]
  like: ungrouped
  sweep: true
  args: {quantModeOptional: static, "quantScaleOptional, quantOffsetOptional": {dtype: FLOAT, shape: [1]}}
  expect: {ascend-950: 0}
- usual:
    support: a2-a3-950
    repeatable: {expect: 0, sizes: {rows: cores+1}}
- {name: null-pointer, clause: not-null, like: basic, each: {arg: [x, yOut, scaleOut]}, args: {$arg: null},
   expect: 161001}

# Past a gate of 17 the sigmoid is 1 in FLOAT.
- name: known-values
  clause: result
  like: basic
  sizes: {rows: 1}
  args:
    x: {shape: [1, 4], values: [400, 400, 127, -50]}
    weightScaleOptional: {shape: [4], values: [0.25, 0.25, 0.5, 0.5]}
    activationScaleOptional: {values: 0.25}
    groupIndexOptional: null
  expect: {ascend-950: {values: {yOut: [127, -50], scaleOut: 3.125}, within: 1.0e-6}}
- name: known-limits
  clause: [result, variant]
  like: floats
  sizes: {rows: 1}
  args: {x: {values: 100}, swigluMode: 1, clampLimit: 20.0, gluBias: 107.0}
  expect: {a2-a3: {values: {yOut: 127, scaleOut: 20}, within: 1.0e-5}, ascend-950: unpromised}
- name: part-of-the-rows
  clause: [result, group-sizes]
  like: basic
  each: [{label: fewer, last: 1, status: 0}, {label: more, last: 4, status: unpromised}]
  args: {groupIndexOptional: {values: [2, 0, $last]}}
  expect: $status
- name: many-groups
  clause: result
  like: basic
  sizes: {rows: 70}
  args: {weightScaleOptional: {shape: [64, 128]}, groupIndexOptional: {shape: [64]}}
  expect: 0
- {name: full-cores, clause: result, like: basic, sizes: {rows: 3*cores, n: 448}, expect: 0}
- name: pairs
  clause: [group-shape, result]
  like: basic
  args: {groupIndexOptional: {shape: [3, 2]}}
  expect: {a2-a3: 161002, ascend-950: 0}
- name: width
  clause: [result, greatest-width]
  like: basic
  each:
    - {width: 62, before_950: 0}
    - {width: 192, before_950: 0}
    - {width: 4096, before_950: 0}
    - {width: 7232, before_950: 0}
    - {width: 10368, before_950: unpromised}
  args: {x: {shape: [rows, $width]}, weightScaleOptional: {shape: [3, $width]}}
  expect: {a2-a3: $before_950, ascend-950: 0}
- name: output-dtype
  clause: [out-dtype, dst-type, round-mode]
  like: basic
  each:
    - {code: 34, mode: round, on_950: 0}
    - {code: 35, mode: rint, on_950: 0}
    - {code: 36, mode: rint, on_950: 0}
    - {code: 40, mode: round, on_950: 0}
    - {code: 40, mode: floor, on_950: 0}
    - {code: 41, mode: ceil, on_950: 0}
    - {code: 41, mode: trunc, on_950: 0}
    - {code: 4, mode: rint, on_950: 161002}
  args: {dstType: $code, roundModeOptional: $mode}
  expect: {a2-a3: 161002, ascend-950: $on_950}
- {name: default-rounding, clause: round-mode, like: basic, args: {roundModeOptional: null}, expect: 0}
- {name: round-mode, clause: round-mode, like: basic, args: {roundModeOptional: floor}, expect: 161002}
- {name: dst-type, clause: dst-type, like: basic, args: {dstType: 3, yOut: {dtype: INT8}}, expect: 161002}
- {name: unsigned-output, clause: out-dtype, like: basic, args: {yOut: {dtype: UINT8}}, expect: 161002}
- name: other-code
  clause: [output-dtypes, dst-type]
  like: basic
  args: {dstType: 36, yOut: {dtype: INT8}}
  expect: {a2-a3: 161002, ascend-950: unpromised}
- {name: quant-mode, clause: quant-mode, like: basic, args: {quantModeOptional: pertoken}, expect: 161002}
- name: axis
  clause: [dim-range, other-axis]
  like: basic
  each: [{dim: 1, on_950: 0}, {dim: 0, on_950: not-covered}, {dim: 2, on_950: 161002}]
  args: {activateDim: $dim}
  expect: {a2-a3: 161002, ascend-950: $on_950}
- {name: no-such-variant, clause: variant, like: basic, args: {swigluMode: 2}, expect: unpromised}

- {name: no-weight-scale, clause: weight-scale-given, like: basic, args: {weightScaleOptional: null}, expect: 161001}
- {name: no-quant-scale, clause: quant-scale-given, like: basic, args: {quantModeOptional: static}, expect: 161001}
- {name: input-dtype, clause: self-dtype, like: floats, each: {dtype: [FLOAT]}, expect: 161002}
- name: scale-dtype
  clause: scale-dtypes
  like: basic
  each: {arg: [weightScaleOptional, activationScaleOptional, scaleOut]}
  args: {$arg: {dtype: FLOAT16}}
  expect: 161002
- {name: bias-dtype, clause: bias-dtype, like: biased-and-smoothed, each: {bias: [INT8]}, expect: 161002}
- name: quant-scale-dtype
  clause: quant-scale-dtype
  like: biased-and-smoothed
  each: [{scale: FLOAT16, status: 0}, {scale: BF16, status: 161002}]
  args: {quantScaleOptional: {dtype: $scale}}
  expect: $status
- {name: axis-with-float16-scale, clause: dim-range, like: quant-scale-dtype, args: {activateDim: 2}, expect: 161002}
- {name: group-dtype, clause: group-dtype, like: basic, args: {groupIndexOptional: {dtype: INT32}}, expect: 161002}
- name: rank
  clause: ranks
  like: floats
  each:
    - {label: 1, shape: [128], before_950: 161002, on_950: 161002}
    - {label: 8, shape: [1, 2, 1, 2, 1, 2, 1, 128], before_950: 161002, on_950: 0}
    - {label: 9, shape: [2, 1, 2, 1, 2, 1, 2, 1, 128], before_950: 161002, on_950: 161002}
  args: {x: {shape: $shape}}
  expect: {a2-a3: $before_950, ascend-950: $on_950}
- {name: group-shape, clause: group-shape, like: basic, args: {groupIndexOptional: {shape: [3, 1, 1]}}, expect: 161002}
- {name: pairs-of-floats, clause: group-shape, like: floats, args: {groupIndexOptional: {shape: [3, 2]}},
   expect: {a2-a3: 161002, ascend-950: 0}}
- {name: one-axis, clause: ranks, like: floats, args: {x: {shape: [128]}, groupIndexOptional: null}, expect: 161002}
- name: weight-scale-shape
  clause: weight-scale-shape
  like: basic
  each: {shape: [[128], [3, 64]]}
  args: {weightScaleOptional: {shape: $shape}}
  expect: 161002
- {name: bias-shape, clause: bias-shape, like: biased-and-smoothed, args: {biasOptional: {shape: [3, 64]}},
   expect: 161002}
- name: activation-scale-shape
  clause: activation-scale-shape
  like: basic
  each: {shape: [[rows+1], [1, rows]]}
  args: {activationScaleOptional: {shape: $shape}}
  expect: 161002
- name: quant-scale-shape
  clause: [quant-scale-shape, disputed-scale-shape]
  like: biased-and-smoothed
  each:
    - {shape: [3], before_950: 0, on_950: 161002}
    - {shape: [128], before_950: 161002, on_950: unpromised}
    - {shape: [3, 128], before_950: 161002, on_950: 161002}
  args: {quantScaleOptional: {shape: $shape}}
  expect: {a2-a3: $before_950, ascend-950: $on_950}
- name: dynamic-offset
  clause: offset
  like: basic
  args: {quantOffsetOptional: {dtype: FLOAT, shape: [3, 64]}}
  expect: unpromised
- {name: scaled-floats, clause: floats-unscaled, like: basic, each: {dtype: [BF16]}, expect: unpromised}
- {name: odd-width, clause: even-width, like: floats, args: {x: {shape: [rows, 129]}}, expect: unpromised}
- {name: infinite, clause: finite, like: floats, args: {x: {values: .inf}}, expect: unpromised}
- {name: other-shape, clause: output-shapes, like: basic, args: {yOut: {shape: [rows, 128]}}, expect: unpromised}
- {name: format, clause: nd-format, like: basic, args: {x: {format: NC}}, expect: unpromised}
- {name: empty, clause: not-empty, like: basic, sizes: {rows: 0}, expect: unpromised}
- {name: transposed, clause: contiguous, like: basic, args: {x: {strides: [1, rows]}}, expect: unpromised}
- name: double-smoothing
  clause: quant-scale-dtype
  like: biased-and-smoothed
  args: {quantScaleOptional: {dtype: DOUBLE}}
  expect: 161002
- name: no-such-axis-beside-smoothing-by-group
  clause: dim-range
  like: biased-and-smoothed
  args: {quantScaleOptional: {shape: [3]}, activateDim: 2}
  expect: {a2-a3: 161002}
