"""A story as data, and the small language in which it is written."""
