"""Builds what screens and bots are shown."""

from games.pokerpg.engine.journey.viewing.creation import creation_view
from games.pokerpg.engine.journey.viewing.journey import journey_view, summary

__all__ = ["creation_view", "journey_view", "summary"]
