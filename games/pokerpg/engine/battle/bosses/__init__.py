"""The mechanics of the weekly bosses, each an effect on the boss, and the items against them."""
