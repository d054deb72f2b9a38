"""What the documents promise: SoCs, editions, contracts and verdicts."""
