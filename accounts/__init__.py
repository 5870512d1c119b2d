"""Who is playing: guests, users and what they are allowed to do."""
