"""Builds the views of a career."""
