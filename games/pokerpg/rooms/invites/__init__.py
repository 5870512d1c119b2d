"""Calling a friend into a room."""
