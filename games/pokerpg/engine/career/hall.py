"""Who enters the Hall of Fame, and how a whole Pokémon is stored there."""

from dataclasses import replace

from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.pokemon import Pokemon

HALL_SIZE = 30
HALL_MODES = (Mode.ROGUELIKE, Mode.HARDCORE)
FORMAT = 1


def enshrine(hero: Pokemon) -> dict[str, object]:
    """As it ended, but rested."""
    rested = replace(hero, moves=[replace(move) for move in hero.moves])
    rested.restore()
    return {"format": FORMAT, "pokemon": encode(rested, Pokemon)}


def summon(stored: dict[str, object]) -> Pokemon:
    if stored.get("format") != FORMAT:
        raise UnreadableSaveError(f"unknown Hall of Fame format: {stored.get('format')!r}")
    return decode(stored["pokemon"], Pokemon)
