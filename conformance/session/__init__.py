"""The parts of the pytest plugin that load only when `--soc` is given."""
