"""The trainers who hunt the player."""
