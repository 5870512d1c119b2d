"""The weekly bosses: who they are, whose week it is, and the fights against them."""
