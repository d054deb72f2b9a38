"""A conforming implementation of the contracts. It imitates no deviation, and is no evidence about a chip."""

from conformance.backends.simulator.simulator import Answer, Simulator, simulated_platform

__all__ = ["Answer", "Simulator", "simulated_platform"]
