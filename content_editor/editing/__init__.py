"""Saving what an editor changed in the draft, whatever the game."""
