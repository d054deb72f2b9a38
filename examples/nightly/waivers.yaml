# yaml-language-server: $schema=../../schemas/waivers.schema.json
#
# An example of the format. Put your own accepted failures in its place, or leave the file empty.
- id: erf-in-place-bf16
  reason: An example only. Say here why the failure is accepted, and where it is being followed up.
  cases: "*/aclnnInplaceErf/bf16/*"
  socs: [atlas-a3]
  releases: [9.0]
  symptoms: [wrong-values]
  expires: 2027-03-31
