extends: grouped-matmul-swiglu-quant-v2
page: ops-transformer gmm/grouped_matmul_swiglu_quant/docs/aclnnGroupedMatmulSwigluQuant.md
operators:
  aclnnGroupedMatmulSwigluQuant: >-
    const aclTensor* x, const aclTensor* weight, const aclTensor* bias, const aclTensor* offset,
    const aclTensor* weightScale, const aclTensor* xScale, const aclTensor* groupList, aclTensor* output,
    aclTensor* outputScale, aclTensor* outputOffset
renames: {bias: weightAssistMatrix, offset: bias}
lacks: {smoothScale: null, dequantMode: 0, dequantDtype: 0, quantMode: 0, groupListType: 0, tuningConfigOptional: null}
optional: [weightAssistMatrix, bias, outputOffset]
socs: a2-a3
let:
  weights: "[weight]"
  scales: "[weightScale]"
  assists: "[] if weightAssistMatrix == null else [weightAssistMatrix]"
  per_block: mode == 'A8W4' and weightScale.rank == 3
vary: {groupListType: null, dequantDtype: null}
clauses:
  dtype-table:
    combinations:
      - columns: [x, weight, weightScale, xScale, output, outputScale]
        rows:
          - [INT8, INT8, FLOAT/FLOAT16/BF16, FLOAT, INT8, FLOAT]
          - [INT8, INT4/INT32, UINT64, FLOAT, INT8, FLOAT]
  weight-format: {says: INT8 weights are NZ and INT4 are ND or NZ. NZ has the shape of its blocks.}
  not-empty: {says: The page says nothing of empty tensors., error: unpromised}
  scale-shapes:
    says: >-
      xScale is (m), and weightScale is (groups, n), or for INT4 also (groups, blocks, n), where the blocks divide k.
  transposes: {says: The weight is not transposed., require: not transposed}
  list-shape: {says: The group list has an entry for each group.}
  assist-matrix:
    says: bias is given with INT4 weights alone, where it is FLOAT and (groups, n).
    error: unpromised
  reserved: {says: offset and outputOffset are null., require: bias == null and outputOffset == null, error: unpromised}
  list-lengths: null
  empty-on-the-950: null
  mx-lengths: null
  transposed-blocks: null
  list-type: null
  modes: null
  unused-modes: null
  smooth-scale: null
