- {from: foreach-div-scalar-v2, except: [lengths-checked-by-the-tiling, at-most-50]}
- id: int32-accepted
  says: INT32 is accepted too.
  clauses: [dtypes, scalar-dtype, scalar-suits]
  when: kind == INT32 and scalar.dtype in [INT32, INT64] and all(t.dtype == INT32 for t in x1 + out)
  status: 0
  since: 8.5
  evidence: observed
  source: ops-nn foreach/
- id: error-grows-with-the-logarithm
  says: FLOAT is computed as exp(exponent * log(base)), whose error passes the vendor's own cap for a large result.
  socs: a2-a3
  when: kind == FLOAT
  bounds:
    - ulps: 2
      of_magnitude: 1.5 * epsilon(FLOAT)
      reason: The logarithm is within 1 ulp and its product within half of one, and the exponential scales both.
  since: 8.5
  evidence: read
  source: asc-devkit impl/adv_api/detail/math/power/
