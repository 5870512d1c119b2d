"""Mega Evolution, Terastallization, Z-Moves and Gigantamax. Every file here is loaded."""
