# Calls that show a planted fault which the other cases miss. Each is named after that fault.
- name: spare-row-dropped
  clause: result
  op: aclnnGroupedMatmulSwigluQuantWeightNzV2
  since: 9.1
  args:
    x: {dtype: INT4, shape: [49, 128]}
    weight: [{dtype: INT4, shape: [3, 2, 8, 16, 64], format: FRACTAL_NZ, storage: [3, 2, 8, 16, 64]}]
    weightScale: [{dtype: UINT64, shape: [3, 128]}]
    weightAssistMatrix: null
    bias: null
    xScale: {dtype: FLOAT, shape: [49]}
    smoothScale: null
    groupList: {dtype: INT64, shape: [3]}
    dequantMode: 0
    dequantDtype: 0
    quantMode: 0
    groupListType: 0
    tuningConfigOptional: null
    output: {dtype: INT8, shape: [49, 64]}
    outputScale: {dtype: FLOAT, shape: [49]}
  expect: {a2-a3: 0}
- name: idle-core-dropped
  clause: result
  op: aclnnGroupedMatmulSwigluQuantWeightNzV2
  since: 9.1
  data: coarse
  args:
    x: {dtype: INT8, shape: [47, 64]}
    weight: [{dtype: INT4, shape: [3, 1, 4, 16, 64], format: FRACTAL_NZ, storage: [3, 1, 4, 16, 64]}]
    weightScale: [{dtype: UINT64, shape: [3, 64]}]
    weightAssistMatrix: [{dtype: FLOAT, shape: [3, 64]}]
    bias: null
    xScale: {dtype: FLOAT, shape: [47]}
    smoothScale: null
    groupList: {dtype: INT64, shape: [3]}
    dequantMode: 0
    dequantDtype: 0
    quantMode: 0
    groupListType: 0
    tuningConfigOptional: null
    output: {dtype: INT8, shape: [47, 32]}
    outputScale: {dtype: FLOAT, shape: [47]}
  expect: {a2-a3: 0}
- name: idle-core-misread
  clause: result
  op: aclnnGroupedMatmulSwigluQuantWeightNzV2
  since: 9.1
  data: mild
  args:
    x: {dtype: INT8, shape: [7, 64]}
    weight: [{dtype: INT4, shape: [47, 1, 4, 16, 64], format: FRACTAL_NZ, storage: [47, 1, 4, 16, 64]}]
    weightScale: [{dtype: UINT64, shape: [47, 64]}]
    weightAssistMatrix: [{dtype: FLOAT, shape: [47, 64]}]
    bias: null
    xScale: {dtype: FLOAT, shape: [7]}
    smoothScale: null
    groupList: {dtype: INT64, shape: [47]}
    dequantMode: 0
    dequantDtype: 0
    quantMode: 0
    groupListType: 0
    tuningConfigOptional: null
    output: {dtype: INT8, shape: [7, 32]}
    outputScale: {dtype: FLOAT, shape: [7]}
  expect: {a2-a3: 0}
