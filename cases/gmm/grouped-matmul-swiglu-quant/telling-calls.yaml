# Calls that show a planted fault which the other cases miss. Each is named after that fault.
- name: idle-core-dropped
  clause: result
  op: aclnnGroupedMatmulSwigluQuant
  since: 9.1
  data: nan-all
  args:
    x: {dtype: INT8, shape: [47, 128]}
    weight: {dtype: INT8, shape: [3, 4, 8, 16, 32], format: FRACTAL_NZ, storage: [3, 4, 8, 16, 32]}
    weightAssistMatrix: null
    bias: null
    weightScale: {dtype: FLOAT, shape: [3, 128]}
    xScale: {dtype: FLOAT, shape: [47]}
    groupList: {dtype: INT64, shape: [3]}
    output: {dtype: INT8, shape: [47, 64]}
    outputScale: {dtype: FLOAT, shape: [47]}
    outputOffset: null
  expect: {a2-a3: 0}
- name: row-padding
  clause: result
  op: aclnnGroupedMatmulSwigluQuant
  since: 9.1
  data: coarse
  args:
    x: {dtype: INT8, shape: [7, 2]}
    weight: {dtype: INT4, shape: [3, 2, 474]}
    weightAssistMatrix: {dtype: FLOAT, shape: [3, 474]}
    bias: null
    weightScale: {dtype: UINT64, shape: [3, 474]}
    xScale: {dtype: FLOAT, shape: [7]}
    groupList: {dtype: INT64, shape: [3]}
    output: {dtype: INT8, shape: [7, 237]}
    outputScale: {dtype: FLOAT, shape: [7]}
    outputOffset: null
  expect: {a2-a3: 0}
- name: spare-row-misread
  clause: result
  op: aclnnGroupedMatmulSwigluQuant
  since: 9.1
  data: mild
  args:
    x: {dtype: INT8, shape: [7, 128]}
    weight: {dtype: INT4, shape: [49, 128, 8], offset: 64}
    weightAssistMatrix: {dtype: FLOAT, shape: [49, 8]}
    offset: null
    weightScale: {dtype: UINT64, shape: [49, 8]}
    xScale: {dtype: FLOAT, shape: [7]}
    groupList: {dtype: INT64, shape: [49]}
    output: {dtype: INT8, shape: [7, 4]}
    outputScale: {dtype: FLOAT, shape: [7]}
    outputOffset: null
  expect: {a2-a3: 0}
