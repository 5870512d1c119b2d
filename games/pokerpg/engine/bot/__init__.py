"""A player that reads the legal commands and picks one, for balance and for tests."""
