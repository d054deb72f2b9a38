- from: fused-infer-attention-score-v4
  except: [transposing-layouts, joined-rope, paged-nz, ntd, latent-heads-first]
- usual: {support: {expect: a2-a3, in_edition: {8.5: "atlas-a2, ascend-950"}}}
- name: token-transposed
  clause: layout-use
  like: basic
  args: {inputLayout: BNSD_BSND}
  expect: unpromised
- name: packed-head-size
  clause: packed-heads
  like: packed
  each: [{d: 64, status: 0}, {d: 80, status: 0}, {d: 256, status: 0}, {d: 272, status: unpromised}]
  args: {query: {shape: [2*s+1, 2*n, $d]}, "key, value": {shape: [2*kv+3, n, $d]}}
  expect: $status
- name: packed-float16
  clause: packed-float16
  like: packed
  each: [{dtype: FLOAT16, precision: 1, status: 0}, {dtype: FLOAT16, precision: 0, status: unpromised}]
  args: {query: {shape: [2*s+1, n, 128]}, numHeads: n, innerPrecise: $precision}
  expect: $status
- {name: nan-query, clause: result, like: basic, data: nan-first, expect: 0}
