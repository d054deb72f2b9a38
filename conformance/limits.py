"""Limits on users' input, each far above real use. Past one comes a quick refusal."""

FILE_BYTES = 8 * 2**20
NESTING = 32
EXPANDED_NODES = 1_000_000
EXPRESSION_CHARACTERS = 1_000
CASES_PER_FILE = 250_000
LIST_LENGTH = 4_096
RANK = 32
CALL_BYTES = 2**30
CALL_LINE_BYTES = 256 * 2**20
