"""The maths: one function an operator, one module a family.

`operator` and `Domain` are the public Python surface, for users' own operators.
"""

from conformance.operators.definition import Domain, operator

__all__ = ["Domain", "operator"]
