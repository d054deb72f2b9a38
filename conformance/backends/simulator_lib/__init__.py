"""The simulator as a CANN-shaped install tree: C libraries in front of a Python child process."""
