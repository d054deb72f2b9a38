"""Plants faults in the simulator, to measure what the suite catches."""
