"""What the bot does with its bag between battles: equip, evolve, teach and sell."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.evolution.paths import TRIGGERS, paths_of
from games.pokerpg.engine.evolution.requirements import Uses
from games.pokerpg.engine.items.evolvers import served_by
from games.pokerpg.engine.items.holdables import BERRIES, FOR_BREEDING, GEAR
from games.pokerpg.engine.items.training import HEART_SCALE, TECHNICAL_DISC, lessons
from games.pokerpg.engine.journey.commands import Command, Equip, Sell, UseItem
from games.pokerpg.engine.journey.growing.evolving import candidate
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.moveset import percent_gained
from games.pokerpg.engine.pokemon import Pokemon

#: Best first. What is not here needs more cunning than the bot has.
FAVOURITES = ("leftovers", "shellbell", "expertbelt", "rockyhelmet", "quickclaw", "sitrusberry")
TUTORS = (HEART_SCALE, TECHNICAL_DISC)
#: A stone ends most of a species' level-up moves, so it waits until this level.
STONE_LEVEL = 30
#: How much stronger a new move must make the moveset.
WORTH_A_LESSON_PERCENT = 12


def wishes(now: Situation) -> Iterator[Command]:
    bag = now.journey.bag
    for pokemon in now.journey.party:
        if better := [item for item in _upgrades(pokemon) if item in bag]:
            yield Equip(item=better[0], target=pokemon.uid)
        for item in stones_for(now, pokemon):
            yield UseItem(item=item, target=pokemon.uid)
    for tutor in TUTORS:
        if tutor in bag and best_lesson(tutor, now.hero):
            yield UseItem(item=tutor, target=now.hero.uid)
    yield from (Sell(item=item, quantity=bag[item]) for item in bag if _is_junk(now, item))


def stones_for(now: Situation, pokemon: Pokemon) -> list[str]:
    """The items that would evolve it right now, whether or not they are in the bag."""
    paths = [path for path in paths_of(pokemon.species_id) if path.trigger]
    if not paths or pokemon.level < STONE_LEVEL:
        return []
    subject = candidate(now, pokemon)
    return [
        path.trigger
        for path in paths
        if path.trigger and all(need == Uses(path.trigger) for need in path.missing(subject))
    ]


@dataclass(frozen=True, slots=True)
class _Pupil:
    """A Pokémon, compared by all that decides its best lesson."""

    traits: Hashable
    pokemon: Pokemon = field(compare=False)


def best_lesson(tutor: str, pokemon: Pokemon) -> str | None:
    stats, moves = pokemon.stats, (move.id for move in pokemon.moves)
    traits = (pokemon.species_id, pokemon.level, stats.attack, stats.sp_attack, *moves)
    return _best_lesson(tutor, _Pupil(traits, pokemon))


@lru_cache(maxsize=16)
def _best_lesson(tutor: str, pupil: _Pupil) -> str | None:
    pokemon = pupil.pokemon
    plain = [move for move in lessons(tutor, pokemon) if _is_plain_attack(move)]
    gains = percent_gained(pokemon, plain)
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] >= WORTH_A_LESSON_PERCENT else None


def _is_plain_attack(move_id: str) -> bool:
    move = MOVES[move_id]
    has_catch = move.needs_rule or move.self_destruct or move.on_user or move.on_user_afterwards
    return bool(move.power) and not has_catch and not move.flags & {"charge", "recharge"}


def _upgrades(pokemon: Pokemon) -> tuple[str, ...]:
    if pokemon.item in FAVOURITES:
        return FAVOURITES[: FAVOURITES.index(pokemon.item)]
    return () if pokemon.item in FOR_BREEDING else FAVOURITES


def _is_junk(now: Situation, item: str) -> bool:
    if item in TRIGGERS:
        return not served_by(now, item, now.journey.party)
    is_wanted = any(item in _upgrades(pokemon) for pokemon in now.journey.party)
    return (item in GEAR or item in BERRIES) and not is_wanted
