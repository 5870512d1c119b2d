"""A journey that is lent to a room: what the room may do to it, and what comes back."""
