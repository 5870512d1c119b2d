"""What each move and its conditions are called and say, a file per theme."""
