- common: {since: 8.5, evidence: read, source: ops-nn index/inplace_scatter_add/op_host/op_api/aclnn_index_add.cpp}

- id: empty-source-writes-nothing
  says: With an empty source it returns before the input is copied to the output.
  when: source.size == 0
  unwritten: out

- id: input-overwritten
  says: The AI Core updates a contiguous input in place, which is then copied to the output.
  when: >-
    source.size > 0 and self.contiguous and
    (self.dtype != DOUBLE if soc == 'ascend-950' else
    self.dtype in [FLOAT, FLOAT16, INT16, INT32] or (self.dtype == BF16 and dim == 0 and self.rank > 0))
  overwrites: {self: out}

- id: summed-in-16-bits
  says: Each product and sum is rounded to the dtype. A2 and A3 keep FLOAT for BF16, and for FLOAT16 if dim is 0.
  when: >-
    self.dtype in [FLOAT16, BF16] if soc == 'ascend-950' else self.dtype == FLOAT16 and (dim != 0 or self.rank == 0)
  bounds: [{of_magnitude: epsilon(self), absolute: 2**-22, reason: Each product and sum is rounded to the dtype.}]
  source: CANN 8.1.RC1 tbe/impl/dynamic/inplace_index_add.py
- id: negative-dim-of-a-scalar
  says: For a source of rank 0 a dim of -1 is not wrapped, so the indices are counted against no axis.
  when: source.rank == 0 and dim == -1
  status: 161002
  evidence: observed
