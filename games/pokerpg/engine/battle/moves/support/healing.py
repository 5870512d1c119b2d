"""Moves that restore HP or cure a status."""

from collections.abc import Callable

from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_25, X0_67, rounded_share, scale
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual, When
from games.pokerpg.engine.battle.moves.support.partners import AtEitherSide
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status


def heals_by_weather(*ids: str, best: Weather, in_other_weather: int) -> None:
    @move(*ids)
    class Basks(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            factor = {None: X0_5, best: X0_67}.get(hit.battle.weather, in_other_weather)
            return _heals(hit, factor)


def _heals(hit: Hit, factor: int) -> bool:
    hit.use.is_excused = True
    return heal(hit.target, scale(hit.target.max_hp, factor), hit.use) > 0


heals_by_weather("moonlight", "morningsun", "synthesis", best=Weather.SUN, in_other_weather=X0_25)
heals_by_weather("shoreup", best=Weather.SAND, in_other_weather=X0_5)


@move("junglehealing", "lunarblessing")
class HealsAndCures(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        has_healed = _heals(hit, X0_25)
        return cure(hit.target, hit.use) or has_healed


@move("refresh")
class Refresh(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return hit.user.status not in (Status.SLEEP, Status.FREEZE) and cure(hit.user, hit.use)


@move("takeheart")
class TakeHeart(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        has_risen = boost(hit.user, {Stat.SP_ATTACK: 1, Stat.SP_DEFENSE: 1}, hit.use)
        return cure(hit.user, hit.use) or has_risen


@move("purify")
class Purify(AtEitherSide):
    def on_hit(self, hit: Hit) -> bool:
        if is_cured := cure(hit.target, hit.use):
            heal(hit.user, rounded_share(hit.user.max_hp, (1, 2)), hit.use)
        return is_cured


def cures_team(move_id: str, is_deaf: Callable[[Fighter], bool]) -> None:
    @move(move_id)
    class CuresTeam(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            user = hit.user
            missed = [
                each for each in user.allies if is_deaf(each) or each.has_ability("goodasgold")
            ]
            return sum(cure(each, hit.use) for each in user.side.fighters if each not in missed) > 0


cures_team("healbell", lambda ally: ally.has_ability("soundproof"))
cures_team(
    "aromatherapy", lambda ally: ally.has_ability("sapsipper") or "substitute" in ally.volatiles
)


@move("strengthsap")
class StrengthSap(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        target = hit.target
        if target.stages[Stat.ATTACK] == -MAX_STAGE:
            return False
        strength = target.stat(Stat.ATTACK)
        has_lowered = boost(target, {Stat.ATTACK: -1}, hit.use)
        return heal(hit.user, strength, hit.use, target) > 0 or has_lowered


@condition("roost")
class Roosting(Volatile):
    duration = 1
    expires_at = Residual.ROOST

    def can_start(self, cause: Cause) -> bool:
        return not self.holder.tera_type

    @hook(order=When.EARLY)
    def modify_types(self, fighter: Fighter, types: tuple[Type, ...]) -> tuple[Type, ...]:
        return tuple(each for each in types if each is not Type.FLYING) or (Type.NORMAL,)


@condition("aquaring")
class AquaRing(Volatile):
    @hook(order=Residual.AQUA_RING)
    def end_of_turn(self) -> None:
        heal(self.holder, self.holder.share(16), self)


@condition("ingrain")
class Rooted(AquaRing):
    @hook(order=Residual.INGRAIN)
    def end_of_turn(self) -> None:
        super().end_of_turn()

    def grounds(self, fighter: Fighter) -> bool:
        return True

    traps = holds_ground = grounds
