"""Moves that leave their target with a lasting trouble."""
