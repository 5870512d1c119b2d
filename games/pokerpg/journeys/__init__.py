"""Saved journeys: their snapshots, their logs, and the API and socket that play them."""
