"""Plays a battle from a script under fixed luck, in the format of the Showdown oracle."""

import json
from dataclasses import dataclass, field

from mashumaro.codecs import BasicDecoder

from games.pokerpg.engine.battle.hooks.registry import (
    is_ability_implemented,
    is_item_implemented,
)
from games.pokerpg.engine.battle.lifecycle import Team, play_turn, start_battle
from games.pokerpg.engine.battle.luck import FixedLuck
from games.pokerpg.engine.battle.state.battle import Battle, Role
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.turn.actions import UseMove
from games.pokerpg.engine.dex.moves import MOVES, STRUGGLE
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import NATURES, Stats
from games.pokerpg.engine.pokemon import MAX_LEVEL, PERFECT_IVS, Gender, KnownMove, Pokemon


class UnplayableError(ValueError):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Entrant:
    species: str
    level: int
    ability: str
    moves: list[str]
    gender: Gender = Gender.NONE
    nature: str = "hardy"
    item: str | None = None
    friendship: int = 255
    ivs: Stats = PERFECT_IVS
    evs: Stats = field(default_factory=Stats)


@dataclass(frozen=True, slots=True)
class Order:
    by: str
    move: str
    target: str | None = None


@dataclass(frozen=True, slots=True)
class Script:
    a: list[Entrant]
    b: list[Entrant]
    turns: list[list[Order]]


_DECODER = BasicDecoder(Script)
#: Showdown lists this Pikachu in a cap among the regional forms; the dex has no costumes.
_COSTUMES = {"pikachualola": "pikachu"}
#: Showdown gives this no PP Ups, since it grows stronger as its PP run out.
_NEVER_RAISED = ("trumpcard",)


def answer(line: str) -> dict[str, object]:
    """The outcome of each turn, or why the line cannot be played."""
    try:
        script = _DECODER.decode(json.loads(line))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        return {"error": f"not a battle: {error}"}
    try:
        return {"turns": play_script(script)}
    except UnplayableError as error:
        return {"error": str(error)}


def play_script(script: Script) -> list[dict[str, object]]:
    """It ends with the first turn in which anyone faints."""
    _require(script.a and script.b, "each side needs a Pokémon")
    slots = [f"a{n + 1}" for n in range(len(script.a))] + [
        f"b{n + 1}" for n in range(len(script.b))
    ]
    everyone = [_pokemon(uid, entrant) for uid, entrant in enumerate(script.a + script.b)]
    a, b = everyone[: len(script.a)], everyone[len(script.a) :]
    luck = FixedLuck()
    battle, _ = start_battle(Team(a, len(a)), Team(b, len(b), Role.PLAYER), luck)
    fighters = dict(zip(slots, battle.fighters, strict=True))
    outcomes: list[dict[str, object]] = []
    for orders in script.turns:
        if battle.outcome:
            break
        play_turn(battle, dict(_action(order, fighters) for order in orders), luck)
        if fainted := [slot for slot, fighter in fighters.items() if not fighter.hp]:
            return [*outcomes, {"fainted": fainted}]
        outcomes.append(_state(battle, fighters))
    return outcomes


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise UnplayableError(reason)


def _pokemon(uid: int, entrant: Entrant) -> Pokemon:
    species, item = _COSTUMES.get(entrant.species, entrant.species), entrant.item
    _require(species in SPECIES, f"unknown species {species}")
    _require(entrant.nature in NATURES, f"unknown nature {entrant.nature}")
    _require(1 <= entrant.level <= MAX_LEVEL, f"no such level: {entrant.level}")
    _require(min(entrant.ivs + entrant.evs) >= 0, "IVs and EVs cannot be negative")
    _require(is_ability_implemented(entrant.ability), f"no rule for the ability {entrant.ability}")
    _require(not item or is_item_implemented(item), f"no rule for the item {item}")
    pokemon = Pokemon(
        uid=uid,
        species_id=species,
        level=entrant.level,
        nature=entrant.nature,
        ability=entrant.ability,
        gender=entrant.gender,
        ivs=entrant.ivs,
        evs=entrant.evs,
        moves=[_with_pp_ups(move_id) for move_id in entrant.moves],
        hp=1,
        bond=entrant.friendship,
        item=item or None,
    )
    pokemon.hp = pokemon.max_hp
    return pokemon


def _with_pp_ups(move_id: str) -> KnownMove:
    _require(move_id in MOVES, f"unknown move {move_id}")
    move = MOVES[move_id]
    pp = move.pp * 8 // 5 if move.takes_pp_ups and move_id not in _NEVER_RAISED else move.pp
    return KnownMove(move_id, pp, pp)


def _action(order: Order, fighters: dict[str, Fighter]) -> tuple[int, UseMove]:
    for slot in (order.by, order.target or order.by):
        _require(slot in fighters, f"nobody is in slot {slot}")
    user = fighters[order.by]
    _require(user.known(order.move) or order.move == STRUGGLE, f"{order.by} lacks {order.move}")
    return user.uid, UseMove(order.move, fighters[order.target].uid if order.target else None)


def _state(battle: Battle, fighters: dict[str, Fighter]) -> dict[str, object]:
    pokemon = {
        slot: {
            "hp": fighter.hp,
            "status": fighter.status,
            "stages": {stat: stage for stat, stage in fighter.stages.items() if stage},
        }
        for slot, fighter in fighters.items()
    }
    weather = battle.sky.id if battle.sky else None
    return {"pokemon": pokemon, "weather": weather, "terrain": battle.terrain}
