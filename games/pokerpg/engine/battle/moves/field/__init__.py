"""Moves that change the ground or the air that everyone fights in."""
