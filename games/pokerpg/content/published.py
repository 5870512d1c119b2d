"""PokéRPG's published content, as the engine reads it."""

from games.packs.published import edition_of, pack_number
from games.pokerpg.content.sections import assemble
from games.pokerpg.engine.content import Content


def live_pack_number() -> int:
    """One small query. Raises `NothingPublishedError` before the first `bootstrap`."""
    return pack_number()


def content_of(pack_number: int) -> Content:
    """Read from the database once per process."""
    return edition_of(pack_number).derive(assemble)


def live_content() -> Content:
    return content_of(live_pack_number())
