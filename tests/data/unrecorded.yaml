# The entry points that have no file in statuses/, as `aclnnName: the reason`. See README.md.
