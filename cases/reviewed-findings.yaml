# What `drift` finds although the contract is right. It reads tables and plain notes, and these pages say more.
- says: A note limits the dtypes in words that drift does not follow, and the contract follows the note.
  findings:
    - aclnnAdaptiveAvgPool2dBackward gradOutput
    - aclnnDequantSwigluQuantV2 yOut
    - aclnnInplacePowTensorScalar exponent
    - aclnnInplacePowTensorScalar self
    - aclnnMaxPool2dWithIndicesBackward gradInput
    - aclnnMinimum self
- says: The prose allows a dtype that the list lacks.
  findings:
    - aclnnFlashAttentionScoreGradV3 pseShiftOptional
    - aclnnFlashAttentionUnpaddingScoreGradV5 pseShiftOptional
    - aclnnLogSoftmaxBackward out
    - aclnnSoftmaxBackward out
- says: The contract has rows from the prose, or from a table of modes that drift does not read.
  findings:
    - aclnnGroupedMatmul table
    - aclnnGroupedMatmulV2 table
    - aclnnGroupedMatmulV3 table
    - aclnnGroupedMatmulV4 table
    - aclnnGroupedMatmulV5 table
    - aclnnGroupedMatmulWeightNz table
    - aclnnQuantMatmulV4 table
    - aclnnQuantMatmulWeightNz table
- says: The page describes INT4 weights but gives their scale no dtype. The page that it specialises has UINT64.
  findings: [aclnnGroupedMatmulSwigluQuantWeightNZ weightScale]
- says: An empty index may have any dtype, as torch_npu passes one for a whole axis.
  findings: [aclnnIndex indices, aclnnIndexPutImpl indices]
- says: FLOAT4 is a mode that is not covered.
  findings: [aclnnScatterPaCache key]
- says: The 8-bit floats are a mode that is not covered.
  editions: 9.0
  findings: [aclnnFlashAttentionScoreGradV4 query, aclnnFlashAttentionScoreGradV4 keyIn,
    aclnnFlashAttentionScoreGradV4 value, aclnnFlashAttentionScoreGradV4 dy,
    aclnnFlashAttentionScoreGradV4 attentionInOptional]
- says: Indices of another dtype than INT32 or INT64 are a mode that is not covered.
  editions: [9.0, 8.5]
  findings: [aclnnMaxDim indices]
- says: The page lists the 8-bit floats in a column that drift does not read.
  editions: 9.0
  findings: [aclnnMlaPrologV3WeightNz tokenX, aclnnMlaPrologV3WeightNz weightDq, aclnnMlaPrologV3WeightNz weightUqQr,
    aclnnMlaPrologV3WeightNz weightDkvKr, aclnnMlaPrologV3WeightNz kvCacheRef, aclnnMlaPrologV3WeightNz queryOut,
    aclnnMlaPrologV3WeightNz dequantScaleXOptional, aclnnMlaPrologV3WeightNz dequantScaleWDqOptional,
    aclnnMlaPrologV3WeightNz dequantScaleWUqQrOptional, aclnnMlaPrologV3WeightNz dequantScaleWDkvKrOptional,
    aclnnMlaPrologV3WeightNz queryNormOutOptional, aclnnMlaPrologV3WeightNz dequantScaleQNormOutOptional]
- says: The page lists one dtype for an output that follows inputs of several. The contract follows the inputs.
  editions: [9.0, 8.5]
  findings: [aclnnFlashAttentionVarLenScoreV5 attentionOutOut, aclnnSwiGlu out, aclnnSwiGluGrad out]
- says: A header of this edition names a parameter otherwise, or differs in a `const`. Calls keep the names of 9.1.
  editions: [9.0, 8.5]
  findings: [aclnnIsClose prototype, aclnnKvRmsNormRopeCache prototype, aclnnTransposeQuantBatchMatMul prototype]
- says: The dtype is allowed by the constraints or a note for one SoC, or ruled out by the list of another parameter.
  editions: 8.5
  findings: [aclnnDynamicQuantV2 yOut, aclnnIsClose self, aclnnDequantSwigluQuant quantScaleOptional,
    aclnnDequantSwigluQuant groupIndexOptional]
- says: A note rules out FLOAT on the 950.
  editions: [9.1, 9.0]
  findings: [aclnnMatmulWeightNz self]
- says: The clause that limits this dtype also reads a shape, so the matrix, which drift asks, takes it to hold.
  editions: [9.0, 8.5]
  findings: [aclnnKvRmsNormRopeCache kRopeScaleOptional, aclnnMlaPrologV3WeightNz actualSeqLenOptional,
    aclnnQuantMatmulWeightNz yScale]
- says: The table for the 950 is read as if it were for every SoC.
  editions: 8.5
  findings: [aclnnGroupedMatmulSwigluQuantV2 table]
