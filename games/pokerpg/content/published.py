"""PokéRPG's published content, as the engine reads it."""

from games.packs.published import edition_of, pack_number
from games.pokerpg.content.sections import assemble
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.creation import mode_refusal
from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.saga.story.model import Story


def live_pack_number() -> int:
    """One small query. Raises `NothingPublishedError` before the first `bootstrap`."""
    return pack_number()


def content_of(pack_number: int) -> Content:
    """Read from the database once per process."""
    return edition_of(pack_number).derive(assemble)


def live_content() -> Content:
    return content_of(live_pack_number())


def open_story(content: Content) -> Story | None:
    """The Saga, if a newcomer may play it."""
    return None if mode_refusal(MODE_RULES[Mode.SAGA], Standing(), content) else content.story
