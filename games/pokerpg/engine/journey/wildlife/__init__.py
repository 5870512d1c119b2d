"""Who shows up on a route, what the player knows of them, and how to sway it."""
