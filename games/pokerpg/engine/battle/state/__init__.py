"""What a battle is made of: the saved state, and the move under way."""
