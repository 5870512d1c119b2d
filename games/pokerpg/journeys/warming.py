"""What the first player after a restart would otherwise wait for."""

from games.pokerpg.content.published import live_content
from games.pokerpg.engine.codec import prepare
from games.pokerpg.engine.journey.state import Journey


def load_ahead(**_: object) -> None:
    prepare(reading=(Journey,), writing=(Journey,))
    live_content()
