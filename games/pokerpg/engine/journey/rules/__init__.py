"""One rule per command. Importing this package registers them all."""

from games.pokerpg.engine.journey.rules import (
    answering,
    bag,
    centre,
    challenges,
    ending,
    exploring,
    fighting,
    shop,
)

__all__ = ["answering", "bag", "centre", "challenges", "ending", "exploring", "fighting", "shop"]
