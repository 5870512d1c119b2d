"""Reads an entry's events against the journey, for what a career counts of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from games.pokerpg.engine.battle.events import Damaged
from games.pokerpg.engine.career.counters import Deed, Mark, Measure
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.friends.housing import free_places
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.state import Journey

VETERAN_LEVEL = 50
SAVINGS_PERCENT = 10
#: What a journey earns as a whole. Its copy would earn it again with one command, and a state
#: that was taken on trust could claim any amount of it.
NEEDS_PROOF = frozenset(
    {
        Measure.WEALTH,
        Measure.SAVINGS,
        Measure.VETERAN_AS,
        Measure.ALLIES_LOST,
        Measure.GENERATION_WON,
        Measure.WON_WITHOUT_CENTRE,
        Measure.WON_WITH_FULL_HOUSE,
        Measure.WON_WITHOUT_RECRUITS,
    }
)


@dataclass(frozen=True, slots=True)
class Before:
    """What the entry may change, as it was."""

    species: str
    party: list[int]
    most_money: int
    allies_lost: int

    @classmethod
    def of(cls, journey: Journey) -> "Before":
        party, tally = [pokemon.uid for pokemon in journey.party], journey.tally
        return cls(journey.hero.species.base, party, tally.most_money, tally.allies_lost)


def savings_from(most_money: int) -> int:
    return most_money * SAVINGS_PERCENT // 100


def admitted(counts: Mapping[Mark, int], journey: Journey) -> dict[Mark, int]:
    """The part of these counts that this journey may add to a career."""
    if journey.standing.is_test:
        return {}
    barred = NEEDS_PROOF if journey.marks.is_unverified else frozenset()
    if journey.daily:
        # It may be in any region, so its win opens no generation.
        barred |= {Measure.GENERATION_WON}
    return {mark: count for mark, count in counts.items() if mark.measure not in barred}


def note_birth(game: Game) -> None:
    species = game.hero.species.base
    game.events.append(Deed(Measure.STARTED_AS, species))
    game.events.append(Deed(Measure.WEALTH, amount=game.journey.tally.most_money))
    if game.hero.is_shiny:
        game.events.append(Deed(Measure.SEEN_SHINY, species))


def note_deeds(game: Game, before: Before) -> None:
    journey, tally = game.journey, game.journey.tally
    deeds = [deed for event in game.events for deed in _deeds(event, journey, before)]
    deeds.append(Deed(Measure.WEALTH, amount=tally.most_money - before.most_money))
    for count in range(before.allies_lost + 1, tally.allies_lost + 1):
        deeds.append(Deed(Measure.ALLIES_LOST, str(count)))
    game.events.extend(deed for deed in deeds if deed.amount)


def _deeds(event: object, journey: Journey, before: Before) -> Iterator[Deed]:
    hero, tally = journey.hero, journey.tally
    match event:
        # Only a move's own hit has a type: poison, hazards and recoil have none.
        case Damaged() if event.type and event.by == hero.uid and event.uid not in before.party:
            # It waits for the battle's end, so that an ordinary turn writes nothing to the career.
            journey.uncounted_damage += event.amount
        case events.LeftBattle():
            yield Deed(Measure.DAMAGE, amount=journey.uncounted_damage)
            journey.uncounted_damage = 0
        case events.KnockedOut():
            yield Deed(Measure.KNOCKOUTS_AS, before.species)
            if event.by == hero.uid and event.move:
                yield from (Deed(Measure.TYPE_FINISHED, each.value) for each in event.types)
                yield Deed(Measure.FINISHED_WITH_MOVE, event.move)
                yield Deed(Measure.FINISHED_WITH_TYPE, MOVES[event.move].type.value)
        # Not on starting, which some modes allow at this very level.
        case events.WonBattle() | events.LevelledUp() | events.Evolved():
            if hero.level >= VETERAN_LEVEL and hero.species.base not in journey.veteran_as:
                journey.veteran_as.append(hero.species.base)
                yield Deed(Measure.VETERAN_AS, hero.species.base)
        case events.WonGeneration():
            yield Deed(Measure.WON_WITHOUT_CENTRE, amount=int(not tally.centre_visits))
            yield Deed(Measure.WON_WITHOUT_RECRUITS, amount=int(not tally.friends))
            # Allies who fell in that last battle were there to win it.
            fallen = tally.allies_lost - before.allies_lost
            yield Deed(Measure.WON_WITH_FULL_HOUSE, amount=int(free_places(journey) <= fallen))
        case events.Ended():
            yield Deed(Measure.SAVINGS, amount=savings_from(tally.most_money))
