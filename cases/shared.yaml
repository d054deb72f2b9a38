# What many pages have in common. A contract takes a clause by its id and gives the page's error for it;
# any other key that it states replaces the one here.
clauses:
  # Every contract has these two.
  support: {says: The operator is promised on the SoCs that its page marks as supported.}
  result: {says: A valid call succeeds and gives the result that the page defines.}

  not-null: {says: No required argument is a null pointer., not_null: true}
  dtypes: {says: Every tensor has a dtype that the page lists for this SoC.}
  self-dtype: {says: The input has a dtype that the page lists for this SoC., of: self}
  other-dtype: {says: The second input has a dtype that the page lists for this SoC., of: other}
  out-dtype: {says: The output has a dtype that the page lists for this SoC., of: out}
  same-dtype: {says: The output has the dtype of the input., require: out.dtype == self.dtype}
  nd-format: {says: Every tensor has the ND format., formats: [ND]}
  same-format: {says: The output has the format of the input., require: out.format == self.format}
  max-rank: {says: No tensor has more than 8 axes., ranks: [0, 8]}
  same-shape: {says: The output has the shape of the input., require: out.shape == self.shape}
  dim-range: {says: The dim argument names an axis of the input., require: "valid_axis(self, dim)"}
  contiguous: {says: Every tensor is contiguous., require: all(t.contiguous for t in every_tensor)}
  not-empty: {says: No tensor is empty., require: all(t.size > 0 for t in every_tensor)}

  promotable:
    says: The dtypes of the two inputs can be promoted to a common one.
    require: promotable(self, other)
  promoted-dtype: {says: The promoted dtype is one that the page lists for this SoC., of: compute}
  castable:
    says: The result can be cast to the dtype of the output.
    require: castable(compute, out)
  broadcastable:
    says: The shapes of the two inputs can be broadcast together.
    require: broadcastable(self, other)
  broadcast-shape:
    says: The output has the shape that the two inputs broadcast to.
    require: out.shape == broadcast(self, other)
  broadcast-groups:
    says: With DOUBLE, complex, INT16, UINT16 or UINT64, a broadcast has fewer than 6 groups of axes.
    source: ops-nn docs/zh/context/broadcast关系.md
    when: >-
      self.shape != other.shape and
      any(d in [DOUBLE, COMPLEX64, COMPLEX128, INT16, UINT16, UINT64] for d in [self.dtype, other.dtype, compute])
    require: broadcast_groups(self, other) < 6

  # Promises. A case tests one only with a call that meets its `when`.
  non-contiguous: {says: A tensor may be non-contiguous., when: any(not t.contiguous for t in every_tensor)}
  empty: {says: A tensor may be empty., when: any(t.size == 0 for t in every_tensor)}
  deterministic: {says: The same call gives the same bits each time.}

deviations:
  format-unchecked: {says: Phase 1 does not look at formats., clauses: nd-format, status: 0}

# Error bounds by family. The first that matches applies. Integer results are always exact.
families:
  movement:
    - {copies_bits: true, reason: Elements are only moved.}
  selection:
    - reason: Each element is an input or a constant or a truth value, so nothing is rounded but by a cast.
  arithmetic:
    - dtypes: [FLOAT16, BF16]
      ulps: 1
      reason: One operation, perhaps by way of FLOAT, and one rounding to either neighbour.
    - ulps: 2
      reason: The vendor's instructions are within 1 ulp; a division may be a reciprocal and a product.
  transcendental:
    - dtypes: [FLOAT16, BF16]
      ulps: 1.5
      reason: Computed in FLOAT or by an instruction that is within 1 ulp, then rounded.
    - ulps: 16
      reason: A short polynomial, or a few instructions that are each within 1 ulp. OpenCL allows 3 to 16.
  # Needs a `let` named `length`, the number of terms, and a function with a magnitude.
  summation:
    - dtypes: [DOUBLE, COMPLEX128]
      ulps: 1
      of_magnitude: (2 + sqrt(length)) * epsilon(DOUBLE)
      reason: Rounding errors of the partial sums add up as a random walk, in any order of summation.
    - ulps: 1
      of_magnitude: (2 + sqrt(length)) * epsilon(FLOAT)
      reason: Summed in FLOAT in any order, so that errors add up as a random walk, then rounded once.
