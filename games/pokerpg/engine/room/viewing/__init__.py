"""Builds what each member of a room is shown."""
