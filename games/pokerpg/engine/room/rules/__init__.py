"""One rule for each command. Importing this package registers them all."""

from games.pokerpg.engine.room.rules import (  # noqa: F401
    bringing,
    company,
    fighting,
    lobby,
    trading,
)
