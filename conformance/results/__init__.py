"""What a run leaves behind: the record, and everything that is made from it."""
