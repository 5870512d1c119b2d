"""An account and the weekly bosses: its attempt, its wins, its stock and its Arena."""
