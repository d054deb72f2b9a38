- id: part-blocks-fail-inside
  says: An NZ weight that is no whole number of blocks is refused with the status of an inner failure.
  socs: a2-a3
  clauses: weight-format
  when: weight[0].format == FRACTAL_NZ and any(length % 16 != 0 for length in weight[0].shape[-2:])
  status: 561103
  releases: 9.0
  evidence: observed
  source: ops-transformer gmm/grouped_matmul/
- from: grouped-matmul-v4
  except: [sums-in-float16, bf16-bias-passes, a8w4-only-warns, a8w4-left-to-the-choice-of-kernel,
    float-scale-refused-for-bf16]
