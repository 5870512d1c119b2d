"""Gigantamax: three turns of double HP, in which every move is a Max Move."""

from dataclasses import replace

from games.pokerpg.engine.battle.changes.conditions import (
    add_volatile,
    end,
    remove_volatile,
    set_terrain,
    set_weather,
)
from games.pokerpg.engine.battle.changes.identity import show
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.gimmicks.empowered import Empowering, as_it_would_be_typed, blow
from games.pokerpg.engine.battle.hooks.amounts import X2, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, GameRule, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Shield, When
from games.pokerpg.engine.battle.hooks.registry import rule_of
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.empowered import BLOW_NAMES, POWERS
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.moves import MOVES, STRUGGLE, Move, Payload
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

GIGANTAMAX = GameRule(Gimmick.GIGANTAMAX.value)

#: What each type's Max Move does besides damage: to the field, the user's side or the other.
MAX_FIELDS: dict[Type, Weather | Terrain] = {
    Type.FIRE: Weather.SUN,
    Type.WATER: Weather.RAIN,
    Type.ROCK: Weather.SAND,
    Type.ICE: Weather.HAIL,
    Type.ELECTRIC: Terrain.ELECTRIC,
    Type.GRASS: Terrain.GRASSY,
    Type.PSYCHIC: Terrain.PSYCHIC,
    Type.FAIRY: Terrain.MISTY,
}
MAX_RISES = {
    Type.FIGHTING: Stat.ATTACK,
    Type.STEEL: Stat.DEFENSE,
    Type.POISON: Stat.SP_ATTACK,
    Type.GROUND: Stat.SP_DEFENSE,
    Type.FLYING: Stat.SPEED,
}
MAX_FALLS = {
    Type.DRAGON: Stat.ATTACK,
    Type.GHOST: Stat.DEFENSE,
    Type.BUG: Stat.SP_ATTACK,
    Type.DARK: Stat.SP_DEFENSE,
    Type.NORMAL: Stat.SPEED,
}

_SHRUGGED_VOLATILES = ("flinch", "encore", "disable", "torment")
_SHRUGGED_MOVES = ("lowkick", "grassknot", "heavyslam", "heatcrash", "skydrop", "skillswap")
_GIANT_KILLERS = ("behemothbash", "behemothblade", "dynamaxcannon")


def max_move_of(user: Fighter, move_id: str) -> Move:
    if move_id not in POWERS:
        guard = Payload(volatile=MaxGuard.id)
        return replace(MOVES["protect"], id=move_id, name="Max Guard", on_target=guard)
    probe = as_it_would_be_typed(user, move_id)
    user.battle.hooks.tell(Effect.modify_type, user, None, probe)
    return blow(probe, BLOW_NAMES[probe.type or probe.move.type].max, POWERS[move_id].max)


def gigantamax(fighter: Fighter) -> None:
    add_volatile(fighter, Giant, GIGANTAMAX)


class MaxMove(MoveRule):
    def affect_user(self, use: MoveUse) -> None:
        of = use.move.type
        if isinstance(field := MAX_FIELDS.get(of), Weather):
            set_weather(use.battle, field.value, use)
        elif field:
            set_terrain(use.battle, field.value, use)
        elif of in MAX_RISES:
            for friend in use.user.side.standing:
                boost(friend, {MAX_RISES[of]: 1}, use)
        else:
            for foe in use.user.foes:
                boost(foe, {MAX_FALLS[of]: -1}, use)


@condition("maxguard")
class MaxGuard(Volatile):
    duration = 1

    @hook(order=Shield.PROTECTION)
    def blocks_hit(self, hit: Hit) -> bool:
        use = hit.use
        hit.is_excused = "protect" in use.flags or (use.is_attack and use.id != "feint")
        return hit.is_excused


@condition("gigantamax")
class Giant(Empowering):
    duration = 3

    def start(self, cause: Cause) -> None:
        for volatile in ("substitute", "minimize", *_SHRUGGED_VOLATILES):
            remove_volatile(self.holder, volatile)
        self._resize(1 if self.holder.species.fixed_hp else 2)

    def on_end(self) -> None:
        self._resize(1)

    @hook(order=When.FIRST)
    def on_exit(self, fighter: Fighter) -> None:
        end(self)

    def on_battle_end(self) -> None:
        end(self)

    def empowered_move(self, move: Move) -> Move | None:
        return None if move.id == STRUGGLE else max_move_of(self.holder, move.id)

    @hook(order=When.FIRST)
    def on_move_chosen(self, use: MoveUse) -> None:
        if max_move := self.empowered_move(use.move):
            use.empower(max_move, MaxMove() if use.is_attack else rule_of("protect"))

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id in _SHRUGGED_VOLATILES

    def is_unaffected(self, hit: Hit) -> bool:
        use = hit.use
        return use.move.is_one_hit_knockout or (use.id in _SHRUGGED_MOVES and not use.is_empowered)

    def holds_ground(self, fighter: Fighter) -> bool:
        return True

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if hit.use.id in _GIANT_KILLERS and not hit.use.is_empowered:
            damage.times(X2)

    def _resize(self, bulk: int) -> None:
        """Its share of HP stays, rounded up."""
        holder = self.holder
        holder.pokemon.hp = -(-holder.hp * bulk // holder.bulk)
        holder.max_hp = holder.max_hp * bulk // holder.bulk
        holder.bulk = bulk
        show(holder)
