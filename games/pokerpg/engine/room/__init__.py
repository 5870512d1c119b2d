"""Rooms: several players around one fight or one trade."""
