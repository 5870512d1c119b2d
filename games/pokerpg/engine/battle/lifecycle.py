"""Starting a battle, playing its turns and closing it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games.pokerpg.engine.battle.changes.conditions import restore_route
from games.pokerpg.engine.battle.changes.holding import match_item, return_items
from games.pokerpg.engine.battle.changes.identity import (
    keep_up_with_growth,
    new_ability,
    stats_in_form,
)
from games.pokerpg.engine.battle.changes.presence import fill_slots, place, welcome
from games.pokerpg.engine.battle.changes.statuses import match_status
from games.pokerpg.engine.battle.events import BattleStarted, Event
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.luck import DiceLuck, Luck
from games.pokerpg.engine.battle.state.battle import Battle, Outcome, Role, Rules, Side
from games.pokerpg.engine.battle.state.fighter import Fighter, Presence
from games.pokerpg.engine.battle.turn.actions import Action
from games.pokerpg.engine.battle.turn.loop import hand_over, run_turn
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import Pokemon, Status

_PLAIN_RULES = Rules()


@dataclass(frozen=True, slots=True)
class Team:
    #: The first that can fight take the field, and the rest come in as places open.
    members: list[Pokemon]
    fielded: int = 1
    role: Role = Role.PLAYER


def start_battle(
    ours: Team,
    theirs: Team,
    dice: Dice | Luck,
    rules: Rules = _PLAIN_RULES,
    prepare: Callable[[Battle], None] | None = None,
) -> tuple[Battle, list[Event]]:
    """The battle holds the teams' very Pokémon, and changes their HP, status, PP and items.

    `prepare` runs once everyone is in place, before any ability or item acts.
    """
    uids = [member.uid for member in ours.members + theirs.members]
    if len(set(uids)) < len(uids):
        raise ValueError("two Pokémon in one battle share a uid")
    battle = Battle(ours=_side(ours), theirs=_side(theirs), rules=rules)
    battle.luck = _luck(dice)
    for fighter in battle.fighters:
        battle.bring_in(fighter.ability, fighter.side, fighter)
        match_status(fighter)
        match_item(fighter)
    for side in battle.sides:
        for slot, fighter in enumerate(side.reserves[: side.slots]):
            place(fighter, slot)
    battle.events.append(BattleStarted([fighter.portrait for fighter in battle.fielded]))
    restore_route(battle)
    if prepare:
        prepare(battle)
    welcome(battle, battle.fielded)
    fill_slots(battle)
    return battle, hand_over(battle)


def play_turn(battle: Battle, actions: Mapping[int, Action], dice: Dice | Luck) -> list[Event]:
    """Actions are by uid, and trusted: check a player's against `move_choices` first.

    A fighter with none waits, and one that is locked into a move goes on with it.
    """
    if battle.outcome:
        raise ValueError("the battle is over")
    return run_turn(battle, actions, _luck(dice))


def refresh(battle: Battle, uid: int) -> None:
    """Catch up with a change made to its Pokémon between turns, such as a new level."""
    fighter = battle.fighter(uid)
    keep_up_with_growth(fighter)
    if fighter.hp and fighter.presence is Presence.FAINTED:
        fighter.presence = Presence.RESERVE
    match_status(fighter)
    match_item(fighter)


def finish(battle: Battle) -> list[Event]:
    """Leave each Pokémon as it should be outside battle."""
    battle.hooks.tell_everyone(Effect.on_battle_end)
    if battle.outcome is Outcome.WON:
        for fighter in battle.ours.standing:
            battle.hooks.tell(Effect.on_victory, fighter, None, fighter)
    return_items(battle)
    for fighter in battle.fighters:
        pokemon = fighter.pokemon
        pokemon.hp = min(pokemon.hp, pokemon.max_hp)
        if pokemon.status is Status.TOXIC:
            pokemon.status = Status.POISON
    return hand_over(battle)


def _luck(dice: Dice | Luck) -> Luck:
    return DiceLuck(dice) if isinstance(dice, Dice) else dice


def _side(team: Team) -> Side:
    if team.fielded < 1 or not any(member.hp for member in team.members):
        raise ValueError("a team needs someone to field")
    return Side(role=team.role, slots=team.fielded, fighters=[*map(_fighter, team.members)])


def _fighter(pokemon: Pokemon) -> Fighter:
    species = pokemon.species
    stats = stats_in_form(pokemon, species)
    return Fighter(
        pokemon=pokemon,
        presence=Presence.RESERVE if pokemon.hp else Presence.FAINTED,
        species_id=species.id,
        own_types=species.types,
        stats=stats,
        natural_stats=stats.copy(),
        max_hp=stats[Stat.HP],
        own_weight=species.weight,
        ability=new_ability(pokemon.ability),
    )
