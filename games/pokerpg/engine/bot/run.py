"""Plays whole journeys with the bot, and counts how they end."""

import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from games.pokerpg.engine.bot.player import Bot, StuckError
from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.dice import STATE_BITS, Dice
from games.pokerpg.engine.journey.commands import Buy, Equip
from games.pokerpg.engine.journey.entries import Entry, Moment, Origin
from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.journey.nest.events import Hatched
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.views.journey import Result

#: A journey that is still going after this many commands counts as stuck.
COMMAND_LIMIT = 30_000
SECONDS_PER_COMMAND = 4
SECONDS_PER_HOUR = 3600


class Fate(StrEnum):
    WON = "won"
    LOST = "lost"
    STUCK = "stuck"
    CRASHED = "crashed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Uses:
    """How often a journey used each system."""

    shopped: int
    recruited: int
    equipped: int
    hatched: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    seed: int
    fate: Fate
    commands: int
    region: str
    species: str
    level: int
    uses: Uses
    #: Why it was stuck, or the traceback of its crash.
    trouble: str | None


def origin_for(mode: Mode, region: Region, seed: int) -> Origin:
    """With one of the region's starters, wherever the mode lets a player choose."""
    setup = Setup(mode=mode)
    if MODE_RULES[mode].picks_region_and_species:
        starter = region.starters[seed % len(region.starters)]
        setup = Setup(mode=mode, region=region.id, species=starter)
    standing = Standing(generations_open=region.generation)
    return Origin(setup=setup, standing=standing, seed=seed, pack=1, moment=Moment(0, 12))


def entries(journey: Journey, content: Content, seed: int) -> Iterator[Entry]:
    """The bot's next entry, until the journey ends. The caller plays each one in place."""
    bot, entropy = Bot(seed), Dice.seeded(seed, "entropy")
    while journey.result is None:
        now = journey.moment.now + SECONDS_PER_COMMAND
        moment = Moment(now, hour=(12 + now // SECONDS_PER_HOUR * 6) % 24)
        yield Entry(bot.choose(journey, content), moment, entropy.below(1 << STATE_BITS))


def play_journey(origin: Origin, content: Content, limit: int = COMMAND_LIMIT) -> Run:
    journey = begin(origin, content).journey
    commands, trouble = 0, None
    seen: Counter[type] = Counter()
    try:
        for entry in entries(journey, content, origin.seed):
            if commands == limit:
                raise StuckError(f"still going after {limit} commands")
            played = play_in_place(journey, entry, content)
            seen.update(map(type, [entry.input, *played.events]))
            commands += 1
        fate = Fate.WON if journey.result is Result.WON else Fate.LOST
    except StuckError as error:
        fate, trouble = Fate.STUCK, str(error)
    except Exception:
        fate, trouble = Fate.CRASHED, traceback.format_exc()
    return Run(
        seed=origin.seed,
        fate=fate,
        commands=commands,
        region=journey.region,
        species=journey.hero.species_id,
        level=journey.hero.level,
        uses=Uses(
            shopped=seen[Buy],
            recruited=journey.tally.friends,
            equipped=seen[Equip],
            hatched=seen[Hatched],
        ),
        trouble=trouble,
    )
