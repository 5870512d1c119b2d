"""Turns the engine's events and ids into Portuguese."""
