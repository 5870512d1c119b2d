"""Which gimmicks a player's Pokémon may use now, and using one between turns."""

from enum import StrEnum, auto

from games.pokerpg.engine.battle.changes.presence import settle_faints, update_speeds
from games.pokerpg.engine.battle.events import Event
from games.pokerpg.engine.battle.gimmicks.earned import Earned, Gimmick
from games.pokerpg.engine.battle.gimmicks.gigantamax import Giant, gigantamax
from games.pokerpg.engine.battle.gimmicks.mega import mega_evolve, mega_forms, needs_mega_stone
from games.pokerpg.engine.battle.gimmicks.tera import terastallize
from games.pokerpg.engine.battle.gimmicks.z_moves import gather_z_power
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.items.keystones import MEGA_STONE, Z_CRYSTAL
from games.pokerpg.engine.battle.luck import DiceLuck
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.turn.choices import move_options
from games.pokerpg.engine.battle.turn.loop import hand_over
from games.pokerpg.engine.battle.turn.using import locked_move
from games.pokerpg.engine.dex.empowered import POWERS
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.dice import Dice


class Hindrance(StrEnum):
    SPENT = auto()
    NO_MEGA_FORM = auto()
    NOT_EARNED = auto()
    NO_MEGA_STONE = auto()
    NO_DRAGON_ASCENT = auto()
    NO_Z_CRYSTAL = auto()
    NO_Z_ATTACK = auto()
    GIANT = auto()
    TRANSFORMED = auto()
    BUSY = auto()


def variants(fighter: Fighter, gimmick: Gimmick, earned: Earned) -> list[str]:
    """The ways to use it: ids of forms, types or moves; or the empty id, where there is but one."""
    species = fighter.pokemon.species
    match gimmick:
        case Gimmick.MEGA:
            forms = mega_forms(species.id) if species.base in earned.mega_species else []
            return [form.id for form in forms]
        case Gimmick.TERA:
            return [each.value for each in Type if each in earned.tera_types]
        case Gimmick.GIGANTAMAX:
            return [""] if species.base in earned.gigantamax_species else []
        case Gimmick.Z_MOVE:
            usable = [option.move.id for option in move_options(fighter) if not option.obstacle]
            return [
                move_id
                for move_id in usable
                if move_id in POWERS
                and (move_id in earned.z_moves or MOVES[move_id].type in earned.z_types)
            ]


def hindrance(fighter: Fighter, gimmick: Gimmick, earned: Earned) -> Hindrance | None:
    if gimmick in fighter.spent:
        return Hindrance.SPENT
    if gimmick is Gimmick.MEGA and not mega_forms(fighter.pokemon.species_id):
        return Hindrance.NO_MEGA_FORM
    if not fighter.is_standing or locked_move(fighter):
        return Hindrance.BUSY
    if not variants(fighter, gimmick, earned):
        has_another_z = gimmick is Gimmick.Z_MOVE and (earned.z_moves or earned.z_types)
        return Hindrance.NO_Z_ATTACK if has_another_z else Hindrance.NOT_EARNED
    if gimmick is Gimmick.MEGA:
        return _mega_hindrance(fighter)
    if gimmick is Gimmick.Z_MOVE and fighter.item != Z_CRYSTAL:
        return Hindrance.NO_Z_CRYSTAL
    return Hindrance.GIANT if gimmick is Gimmick.Z_MOVE and fighter.volatile(Giant) else None


def _mega_hindrance(fighter: Fighter) -> Hindrance | None:
    if fighter.is_transformed:
        return Hindrance.TRANSFORMED
    if not needs_mega_stone(fighter.pokemon.species_id):
        return None if fighter.known("dragonascent") else Hindrance.NO_DRAGON_ASCENT
    return None if fighter.item == MEGA_STONE else Hindrance.NO_MEGA_STONE


def use_gimmick(fighter: Fighter, gimmick: Gimmick, variant: str, dice: Dice) -> list[Event]:
    """It is trusted, and takes no turn. A Z-Move is the attack that the next turn must name."""
    battle = fighter.battle
    battle.luck = DiceLuck(dice)
    fighter.spent.append(gimmick.value)
    match gimmick:
        case Gimmick.MEGA:
            mega_evolve(fighter, variant)
        case Gimmick.TERA:
            terastallize(fighter, Type(variant))
        case Gimmick.GIGANTAMAX:
            gigantamax(fighter)
        case Gimmick.Z_MOVE:
            gather_z_power(fighter)
    battle.hooks.tell_everyone(Effect.on_update)
    settle_faints(battle)
    update_speeds(battle)
    return hand_over(battle)
