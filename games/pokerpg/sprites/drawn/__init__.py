"""Our own pictures, for what has no other."""
