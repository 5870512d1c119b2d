"""One run, from the choice of a starter to victory or game over."""
