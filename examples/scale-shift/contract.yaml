# yaml-language-server: $schema=../../schemas/contract.schema.json
page: examples/scale-shift, an operator of your own
operators:
  aclnnScaleShift: const aclTensor* self, float scale, float shift, aclTensor* out
function: scale_shift
socs: [atlas-a2, atlas-a3]

clauses:
  not-null: 161001
  self-dtype: {dtypes: [FLOAT, FLOAT16], error: 161002}
  same-dtype: 161002
  same-shape: 161002
  nd-format: unpromised
  positive-scale: {says: The scale is above zero., require: scale > 0, error: 161002}

accuracy:
  bounds:
    - ulps: 1
      of_magnitude: epsilon(FLOAT)
      reason: A product and a sum in FLOAT, then one rounding.
