"""The parts of the one process that `serve` runs."""
