"""Moves that span several turns, bend the order of one, or call another move."""
