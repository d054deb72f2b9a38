"""SetBias is C++ inside a kernel, so to call it we generate a kernel, build it on the host and launch it."""
