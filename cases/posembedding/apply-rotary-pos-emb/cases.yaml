- {from: apply-rotary-pos-emb-v2, except: [other-layouts, head-size, empty, first-half-only, support]}
- usual:
    support: atlas-infer, a2-a3-950
    bf16: {expect: {atlas-infer: 161002, supported: 0}, in_edition: {8.5: 0}}
    no-rows: {expect: unpromised, clause: not-empty}
- name: first-half-only
  clause: [result, table-shapes]
  like: basic
  args: {queryRef: {shape: [batch, rows, heads, 128]}, keyRef: {shape: [batch, rows, 2, 128]}}
  expect: {ascend-950: 0, supported: 161002}
  in_edition: {8.5: 0}
- name: head-size
  clause: head-size
  like: basic
  args: {"queryRef, keyRef": {shape: [2, 3, 2, 96]}, "cos, sin": {shape: [2, 3, 1, 96]}}
  expect: unpromised
