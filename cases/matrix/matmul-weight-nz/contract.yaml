extends: mm
page: ops-nn matmul/mat_mul_v3/docs/aclnnMatmulWeightNz.md
operators:
  aclnnMatmulWeightNz: const aclTensor* self, const aclTensor* mat2, aclTensor* out, int8_t cubeMathType
socs: [atlas-infer, a2-a3-950]
nz_columns: {mat2: 16}
clauses:
  dtypes: {dtypes: {all: FLOAT16, "atlas-infer, a2-a3": FLOAT, a2-a3-950: BF16}}
  promotable:
    says: BF16 is not multiplied with FLOAT16.
    require: promotable(self, mat2) and not all(d in [self.dtype, mat2.dtype] for d in [BF16, FLOAT16])
  nd-format: {says: "self is ND, and mat2 is NZ.", require: self.format == ND and mat2.format == FRACTAL_NZ}
  float-weight:
    says: The page lists an NZ mat2 of FLOAT, but the entry point that it must come from takes none.
    socs: [atlas-infer, a2-a3]
    since: 9.0
    require: mat2.dtype != FLOAT
    error: unpromised
  no-line: {says: Neither k nor n is 1., require: "1 not in mat2.shape", error: unpromised}
  math-type: {choices: {all: [0, 2], "atlas-infer, a2-a3": [1, 3, 4]}}
  float-is-lowered: null
  no-hf32: null
  hf32-needs-float: {socs: [atlas-infer, a2-a3]}
  fp16-not-for-bf16: {socs: a2-a3-950}
  nz-transposed: promised
  deterministic: {socs: [atlas-infer, ascend-950]}
editions:
  9.0:
    socs: a2-a3-950
  8.5:
    socs: a2-a3-950
    clauses:
      dtypes: {dtypes: [FLOAT16, BF16]}
      hf32-needs-float: null
      math-type: {choices: {all: [0, 2], a2-a3: [1, 4]}}
