- id: plain-formats-pass
  says: The generated entry point takes some formats as ND.
  clauses: nd-format
  when: all(t.format in [ND, NCL, NCHW, NHWC, NCDHW] for t in every_tensor)
  status: 0
  releases: 8.5
  evidence: observed
  source: ops-transformer posembedding/rotary_position_embedding/
- id: outputs-unchecked
  says: The entry point is generated, and its tiling looks at neither the mode nor the output.
  clauses: [output-shapes, mode-range]
  status: 0
  releases: 8.5
  evidence: observed
  source: ops-transformer posembedding/rotary_position_embedding/
- from: rotary-position-embedding-v2
