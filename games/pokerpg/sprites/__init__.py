"""Pictures and cries: the best that we have of each, at an address that always answers."""
