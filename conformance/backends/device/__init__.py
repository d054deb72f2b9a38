"""Calls on an installed CANN. Only the process in `worker/` ever loads it."""
