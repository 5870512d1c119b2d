"""Making friends, fighting beside them, and where they live."""
