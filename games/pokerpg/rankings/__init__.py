"""How players compare: the ranking, the daily challenge and friends' profiles."""
