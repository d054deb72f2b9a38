- common: {since: 8.5, evidence: read, source: ops-math math/lin_space/op_host/op_api/aclnn_linspace.cpp}

- {id: null-is-internal, says: A null pointer comes back as an internal one., clauses: not-null, preempts: true,
   status: 561103}

- id: int64-taken
  says: An INT64 output is taken, and computed in FLOAT.
  socs: a2-a3-950
  clauses: out-dtype
  when: out.dtype == INT64 and (out.rank == 1 or steps < 2)
  since: 9.0
  status: 0

- id: fewer-dtypes
  says: The page of 9.0 lists BF16 and INT16 for every SoC, but these refuse such an output.
  socs: 910-310p
  editions: 9.0
  when: out.dtype in [BF16, INT16]
  status: 161002
- id: one-axis-only
  says: The result has one axis, and cannot be copied to an output of another shape.
  when: out.rank > 1 and steps > 1
  status: 561103

- id: float16-in-float16
  says: Each product and sum of a FLOAT16 output is rounded to FLOAT16.
  socs: [910-310p, a2-a3]
  when: out.dtype == FLOAT16
  bounds:
    - of_magnitude: (2 + min(log2(1 + steps // 1024), 6) / 2) * epsilon(FLOAT16)
      absolute: 2**-17
      reason: Four roundings to FLOAT16 for a core's first 256 elements, and one more each time that they are doubled.
  source: ops-math math/lin_space/op_kernel/lin_space_half_and_float.h

- id: integers-in-float16
  says: Integers of 8 and 16 bits are computed in FLOAT16.
  socs: [910-310p, a2-a3]
  when: out.dtype in [INT8, UINT8, INT16]
  computes: spacing.linspace_in_half
  source: ops-math math/lin_space/op_kernel/lin_space_need_cast.h
