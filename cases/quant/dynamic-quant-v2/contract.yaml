extends: dynamic-quant
page: ops-nn quant/dynamic_quant_v2/docs/aclnnDynamicQuantV2.md
operators:
  aclnnDynamicQuantV2: >-
    const aclTensor* x, const aclTensor* smoothScalesOptional, const aclTensor* groupIndexOptional, int64_t dstType,
    const aclTensor* yOut, const aclTensor* scaleOut, const aclTensor* offsetOut
outputs:
  yOut: {dtype: dtype_of_code(dstType), shape: "x.shape[:-1] + [x.shape[-1] // 8] if dstType == 3 else x.shape"}
  scaleOut: {dtype: FLOAT, shape: "x.shape[:-1]"}
  offsetOut: {dtype: FLOAT, shape: "x.shape[:-1]"}
# Without offsetOut the quantisation is symmetric.
optional: [smoothScalesOptional, groupIndexOptional, offsetOut]
function: fused_quantisation.dynamic_quant_with_offset
clauses:
  not-null: {of: [x, yOut]}
  scale-dtype: {says: scaleOut and offsetOut are FLOAT., of: [scaleOut, offsetOut]}
  rank: {says: x has at least 2 axes., require: x.rank >= 2}
  max-rank: unpromised
  scale-shape:
    says: scaleOut and offsetOut have the shape of x without its last axis.
    require: all(t == null or t.shape == x.shape[:-1] for t in [scaleOut, offsetOut])
  dst-type: {says: dstType is the code of the dtype of yOut., require: dtype_of_yOut == yOut.dtype, error: unpromised}
  expert-groups:
    says: With groupIndex, each group of rows has smoothing scales of its own.
    require: groupIndexOptional == null
    error: not-covered
  symmetric-only:
    says: These SoCs have no offset.
    socs: 910-310p
    since: 9.0
    require: offsetOut == null
    error: unpromised
  contiguous:
    says: The page allows a view for the inputs only.
    socs: [910-310p, a2-a3-950]
    when: "true"
    require: all(t == null or t.contiguous for t in [yOut, scaleOut, offsetOut])
accuracy:
  undocumented: unsettled
  bounds:
    - {outputs: scaleOut, ulps: 2, reason: "Exact extremes, then a division that may be a reciprocal and a product."}
    - {outputs: offsetOut, of_magnitude: 3 * epsilon(FLOAT), reason: A quotient by the scale is taken from a constant.}
    - {reason: "The formula, exact or in FLOAT with divisions that are within 1 ulp, then rounded."}
editions:
  9.0: null
  8.5:
    clauses:
      out-dtype: {dtypes: [INT8, INT4, INT32]}
      int32-shape: {socs: a2-a3-950}
