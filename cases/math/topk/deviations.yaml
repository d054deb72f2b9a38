- common: {since: 8.5, evidence: observed, source: ops-nn index/gather_elements/op_api/aclnn_topk.cpp}

- id: fewer-dtypes
  says: The wider unsigned integers are refused before the 950, and BF16 on the 910 and 310P.
  socs: before-950
  when: self.dtype in [UINT16, UINT32, UINT64] or (self.dtype == BF16 and soc in ['atlas-train', 'atlas-infer'])
  status: 161002
- id: copy-between-formats-fails
  says: Formats are not checked, but a result that is not ND cannot be copied to an output of another format.
  clauses: nd-format
  when: self.format != ND and not same([t.format for t in every_tensor]) and valuesOut.size > 0
  status: 561103
- id: format-unchecked


- id: float-by-way-of-float16
  says: FLOAT is cast to FLOAT16 before it is searched, unless k is under 8 in over 32,768 elements.
  socs: atlas-train
  when: self.dtype == FLOAT and (self.size <= 32768 or k >= 8)
  computes: departures_searching.topk_in_half
  evidence: read
