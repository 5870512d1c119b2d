"""A room's fight, from the line-up to what each player takes home."""
