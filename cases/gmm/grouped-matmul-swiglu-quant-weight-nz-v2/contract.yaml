extends: grouped-matmul-swiglu-quant-v2
page: ops-transformer gmm/grouped_matmul_swiglu_quant_v2/docs/aclnnGroupedMatmulSwigluQuantWeightNzV2.md
operators:
  aclnnGroupedMatmulSwigluQuantWeightNzV2: >-
    const aclTensor* x, const aclTensorList* weight, const aclTensorList* weightScale,
    const aclTensorList* weightAssistMatrix, const aclTensor* bias, const aclTensor* xScale,
    const aclTensor* smoothScale, const aclTensor* groupList, int64_t dequantMode, int64_t dequantDtype,
    int64_t quantMode, int64_t groupListType, const aclIntArray* tuningConfigOptional, aclTensor* output,
    aclTensor* outputScale
since: 9.0
let:
  is_nz: "true"
  # FLOAT4 beside FLOAT8 comes in blocks of 32 columns.
  columns: 256 // (bits(x) if on_950 else bits(weights[0]))
clauses:
  dtype-table:
    combinations:
      - socs: a2-a3
        columns: &columns [x, weight, weightScale, xScale, output, outputScale]
        rows:
          - [INT8, INT8, FLOAT/FLOAT16/BF16, FLOAT, INT8, FLOAT]
          - [INT8, INT4/INT32, UINT64, FLOAT, INT8, FLOAT]
          - [INT4/INT32, INT4/INT32, UINT64, FLOAT, INT8, FLOAT]
      - socs: ascend-950
        columns: *columns
        rows:
          - [FLOAT8_E4M3FN, FLOAT8_E4M3FN/FLOAT4_E2M1, &e8m0 FLOAT8_E8M0, *e8m0, FLOAT8_E4M3FN, *e8m0]
          - [&float4 FLOAT4_E2M1/FLOAT4_E1M2, *float4, *e8m0, *e8m0, [*float4, FLOAT8_E4M3FN], *e8m0]
  weight-format:
    says: The storage of a weight has the axes of NZ. Its format is taken to be that, whatever it is.
    require: in_blocks or all(len(w.storage_shape) == w.rank + 2 for w in weights)
  whole-blocks:
    says: >-
      A weight that has the shape of its matrix is NZ in blocks of 16 rows and 32 bytes, which are whole before the 950.
      FLOAT4 beside FLOAT8 is transposed, in blocks of 32 columns that k fills.
    require: >-
      in_blocks or all(w.format == FRACTAL_NZ and w.storage_shape[-1] == columns and (k > 1 and (bits(w) == bits(x) or
      (transposed and k % 32 == 0)) if on_950 else w.shape[-2 if transposed else -1] % columns == 0 and w.shape[-1 if
      transposed else -2] % 16 == 0) for w in weights)
    error: unpromised
  blocks-on-the-950:
    says: A weight that is passed to the 950 in the shape of its blocks.
    socs: ascend-950
    require: not in_blocks
    error: not-covered
  nz-transposed: promised
editions:
  9.0: {socs: a2-a3}
