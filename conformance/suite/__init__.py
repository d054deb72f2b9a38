"""Cases, their input data, and the judge."""
