"""Dtypes, rounding, storage layouts, and the call with its JSON form."""
