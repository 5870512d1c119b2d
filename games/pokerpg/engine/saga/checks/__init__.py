"""What is wrong with a story, and where."""
