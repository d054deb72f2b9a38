- {from: foreach-sub-scalar-v2, except: [shorter-output-overrun, longer-output-accepted]}
- id: other-length-as-null
  says: Lists of different lengths get the status of a null pointer.
  clauses: same-length
  preempts: true
  status: 161001
  since: 8.5
  evidence: observed
  source: ops-nn foreach/
