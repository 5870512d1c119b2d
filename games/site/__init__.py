"""What all the games share: the home page, start-up, health and broadcasts."""
