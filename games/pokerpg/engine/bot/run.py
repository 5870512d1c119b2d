"""Plays whole journeys with the bot, and counts how they end."""

import traceback
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from games.pokerpg.engine.bot.player import Bot, StuckError
from games.pokerpg.engine.bot.saga.rehearsing import quests_done
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.bot.saga.wayfarer import BossFight, Wayfarer
from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.dice import STATE_BITS, Dice
from games.pokerpg.engine.journey.commands import Buy, Equip
from games.pokerpg.engine.journey.creation import MASCOTS
from games.pokerpg.engine.journey.entries import Entry, Moment, Origin
from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.journey.nest.events import Hatched
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.saga.play.party import outlook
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
class Tale:
    """How a Saga went."""

    chapter: int
    ending: str
    quests: list[str]
    faints: int
    bosses: list[BossFight]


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
    saga: Tale | None = None


def origin_for(mode: Mode, region: Region, seed: int) -> Origin:
    """With one of the region's starters, wherever the mode lets a player choose."""
    setup = Setup(mode=mode)
    if MODE_RULES[mode].picks_region_and_species:
        starter = region.starters[seed % len(region.starters)]
        setup = Setup(mode=mode, region=region.id, species=starter)
    if MODE_RULES[mode].is_story:
        others = [each for each in (*region.starters, *MASCOTS) if each != setup.species]
        setup = replace(setup, companions=tuple(others[: MODE_RULES[mode].most_allies]))
    standing = Standing(generations_open=region.generation, is_tester=True)
    return Origin(setup=setup, standing=standing, seed=seed, pack=1, moment=Moment(0, 12))


def bot_for(journey: Journey, content: Content, seed: int, aim: Aim | None = None) -> Bot:
    return Bot(seed, Wayfarer(content.story, aim or Aim(), seed) if journey.saga else None)


def is_over(journey: Journey, content: Content) -> bool:
    """A Saga that waits for its next chapter is as far as anyone can get."""
    return bool(journey.result or (journey.saga and outlook(Situation(journey, content)).is_over))


def entries(
    journey: Journey, content: Content, seed: int, bot: Bot | None = None
) -> Iterator[Entry]:
    """The bot's next entry, until the journey ends. The caller plays each one in place."""
    bot, entropy = bot or bot_for(journey, content, seed), Dice.seeded(seed, "entropy")
    while not is_over(journey, content):
        now = journey.moment.now + SECONDS_PER_COMMAND
        moment = Moment(now, hour=(12 + now // SECONDS_PER_HOUR * 6) % 24)
        yield Entry(bot.choose(journey, content), moment, entropy.below(1 << STATE_BITS))


def play_journey(
    origin: Origin, content: Content, limit: int = COMMAND_LIMIT, aim: Aim | None = None
) -> Run:
    journey = begin(origin, content).journey
    bot = bot_for(journey, content, origin.seed, aim)
    commands, trouble = 0, None
    seen: Counter[type] = Counter()
    try:
        for entry in entries(journey, content, origin.seed, bot):
            if commands == limit:
                raise StuckError(f"still going after {limit} commands")
            played = play_in_place(journey, entry, content)
            seen.update(map(type, [entry.input, *played.events]))
            commands += 1
        fate = Fate.WON if journey.result in (Result.WON, None) else Fate.LOST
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
        saga=_tale(journey, content, bot),
    )


def _tale(journey: Journey, content: Content, bot: Bot) -> Tale | None:
    if journey.saga is None or bot.wayfarer is None:
        return None
    bot.wayfarer.observe(Situation(journey, content))
    return Tale(
        chapter=journey.saga.chapter,
        ending=journey.saga.ending,
        quests=sorted(quests_done(journey.saga)),
        faints=journey.tally.faints,
        bosses=bot.wayfarer.bosses,
    )


def report(run: Run) -> str:
    lines = [f"seed {run.seed}: {run.fate} as {run.species} {run.level} in {run.commands} commands"]
    if tale := run.saga:
        lines.append(
            f"  chapter {tale.chapter}, ending {tale.ending or 'none'}, "
            f"{len(tale.quests)} quests, {tale.faints} faints"
        )
        lines += [
            f"  chapter {boss.chapter}, {boss.conversation}: {'won' if boss.is_won else 'lost'} at "
            f"level {boss.level} against {boss.boss_level}, after {boss.training_fights} fights of "
            "training"
            for boss in tale.bosses
        ]
    return "\n".join([*lines, *filter(None, [run.trouble])])
