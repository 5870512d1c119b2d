"""Moves that heal, strengthen or help a partner."""
