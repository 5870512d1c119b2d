"""Multiplayer rooms: their rows, their socket and their routes."""
