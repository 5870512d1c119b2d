"""Abilities, a file per theme. Every file here is loaded."""
