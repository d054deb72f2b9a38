"""One module a command, each with `add_arguments(parser)` and `run(options) -> exit code`.

`options` and the views are no commands: the commands use them.
"""
