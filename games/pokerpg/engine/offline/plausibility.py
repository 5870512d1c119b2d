"""Whether a state that cannot be replayed could have followed from one that the server knows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, fields, is_dataclass

from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import NATURES
from games.pokerpg.engine.growth import MAX_EV, MAX_EV_TOTAL
from games.pokerpg.engine.journey.entries import Entry
from games.pokerpg.engine.journey.nest.egg import NEST_SIZE
from games.pokerpg.engine.journey.play import play
from games.pokerpg.engine.journey.saves import dump
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.journey.viewing import journey_view, summary
from games.pokerpg.engine.offline.packing import unpack_journey
from games.pokerpg.engine.pokemon import MAX_IV, MAX_LEVEL, MAX_MOVES, Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.offers import Offer

# Far above anything that play gives: these stop nonsense, not a careful forger.
MOST_LEVELS_A_STEP = 10
MOST_MONEY_A_STEP = 1_000_000
MOST_DEEDS_A_STEP = 10
MOST_SCORE = 10**9
#: The start of the year 3000, in Unix seconds.
END_OF_TIME = 32_503_680_000


def plausible_sequel(before: Journey, packed: str, steps: int, content: Content) -> Journey | None:
    """The packed state, if that many steps could have led to it and it can be played."""
    try:
        after = unpack_journey(packed)
        if not _fits_a_column(dump(after)):
            return None
        if _is_same_journey(before, after) and _is_in_reach(before, after, steps):
            _try_each_command(after, content)
            if 0 <= summary(after, content).score <= MOST_SCORE and _is_sound(after, content):
                return after
    except Exception:
        # Whatever a made-up state trips over, the answer is the same.
        return None
    return None


def _parts_of(value: object) -> Iterator[object]:
    yield value
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        value = list(value.values())
    for part in value if isinstance(value, list | tuple) else ():
        yield from _parts_of(part)


def _try_each_command(journey: Journey, content: Content) -> None:
    """One of each kind that is on offer, on a copy: no list of checks knows all that play needs."""
    offers = (part for part in _parts_of(journey_view(journey, content)) if isinstance(part, Offer))
    commands = {type(offer.command): offer.command for offer in offers if not offer.refusal}
    for command in commands.values():
        with suppress(Refusal):
            played = play(journey, Entry(command, journey.moment, entropy=None), content)
            journey_view(played.journey, content)


def _fits_a_column(value: object, name: str = "") -> bool:
    """Any part of a save may end up in a career's tables."""
    match value:
        case dict():
            return all(
                _fits_a_column(key) and _fits_a_column(each, str(key))
                for key, each in value.items()
            )
        case list():
            return all(_fits_a_column(each, name) for each in value)
        case str():
            # Half a character cannot be encoded.
            return b"\0" not in value.encode()
        case int():
            is_wide = name in ("state", "seed", "now") or name.endswith("_at")
            return abs(value) < (2**53 if is_wide else 2**31)
    return True


def _is_same_journey(before: Journey, after: Journey) -> bool:
    def essence(journey: Journey) -> object:
        standing = journey.standing
        choices = (journey.mode, journey.forgoes_perks, journey.daily, journey.lent_to)
        return (choices, standing, journey.pack, journey.started_at, journey.hero.uid)

    return before.result is None and essence(before) == essence(after)


def _is_in_reach(before: Journey, after: Journey, steps: int) -> bool:
    was, now = before.tally, after.tally
    deeds = (
        now.wins - was.wins,
        now.hunters - was.hunters,
        now.friends - was.friends,
        now.evolutions - was.evolutions,
        len(after.generations_won) - len(before.generations_won),
    )
    return (
        before.moment.now <= after.moment.now <= END_OF_TIME
        and 0 <= now.seconds_played <= after.moment.now
        and 0 <= after.hero.level - before.hero.level <= steps * MOST_LEVELS_A_STEP
        and 0 <= after.money <= now.most_money <= was.most_money + steps * MOST_MONEY_A_STEP
        and min(astuple(now)) >= 0
        and all(0 <= gain <= steps * MOST_DEEDS_A_STEP for gain in deeds)
    )


def _is_sound(journey: Journey, content: Content) -> bool:
    now = Situation(journey, content)
    everyone = [*journey.party, *journey.hideout, *(egg.baby for egg in journey.eggs)]
    return (
        len(journey.eggs) <= NEST_SIZE
        and all(0 <= egg.laid_at <= journey.moment.now for egg in journey.eggs)
        and all(abs(egg.ready_at) <= 2 * END_OF_TIME for egg in journey.eggs)
        and all(item in content.item_by_id and count > 0 for item, count in journey.bag.items())
        and all(_is_possible(pokemon, now) for pokemon in everyone)
        and all(_is_known(part) for part in _parts_of(journey) if isinstance(part, Pokemon))
    )


def _is_known(pokemon: Pokemon) -> bool:
    """Asked of foes too, whose figures may pass a player's."""
    return (
        pokemon.species_id in SPECIES
        and pokemon.ability in ABILITIES
        and pokemon.nature in NATURES
        and all(move.id in MOVES for move in pokemon.moves)
    )


def _is_possible(pokemon: Pokemon, now: Situation) -> bool:
    return (
        1 <= pokemon.level <= MAX_LEVEL
        and 0 <= pokemon.hp <= now.max_hp(pokemon)
        and all(0 <= iv <= MAX_IV for iv in pokemon.ivs)
        and all(0 <= ev <= MAX_EV for ev in pokemon.evs)
        and sum(pokemon.evs) <= MAX_EV_TOTAL
        and (pokemon.item is None or pokemon.item in now.content.item_by_id)
        and pokemon.name.isprintable()
        and 1 <= len(pokemon.moves) <= MAX_MOVES
        and all(0 <= move.pp <= move.max_pp for move in pokemon.moves)
    )
