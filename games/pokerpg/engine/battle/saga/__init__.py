"""What the Saga adds to a battle. Nothing here is in play in any other."""
