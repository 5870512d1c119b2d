"""The test panel: what testers grant themselves, kept apart from the career."""
