"""Troubles that wear their bearer down, or get in the way of its moves."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.changes.health import hurt, pay_hp
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import cure, inflict, is_immune
from games.pokerpg.engine.battle.hooks.amounts import rounded_share
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention, Residual, When
from games.pokerpg.engine.battle.moves.attacks.requirements import only_affects
from games.pokerpg.engine.battle.moves.hindrance.trapping import Tethered
from games.pokerpg.engine.battle.moves.sleep import is_asleep
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import STRUGGLE, Payload, Target
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Gender, Status


def are_opposite_genders(one: Fighter, other: Fighter) -> bool:
    return {one.pokemon.gender, other.pokemon.gender} == {Gender.MALE, Gender.FEMALE}


only_affects("attract", "captivate", when=lambda hit: are_opposite_genders(hit.user, hit.target))


@condition("attract")
class Infatuated(Tethered):
    def can_start(self, cause: Cause) -> bool:
        return self.actor is not None and are_opposite_genders(self.holder, self.actor)

    @hook(order=Prevention.INFATUATION)
    def prevents_move(self, use: MoveUse) -> bool:
        self.announce("lingers", self.holder, self.actor)
        if is_smitten := self.battle.luck.chance(chances.SMITTEN):
            self.announce("prevents_move", self.holder)
        return is_smitten


@condition("yawn")
class Drowsy(Volatile):
    duration = 2
    expires_at = Residual.YAWN

    def on_end(self) -> None:
        if not self.turns_left:
            inflict(self.holder, Status.SLEEP, self)


@move("yawn")
class Yawn(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        return bool(hit.target.status) or is_immune(hit.target, Status.SLEEP)


@condition("nightmare")
class Nightmare(Volatile):
    def can_start(self, cause: Cause) -> bool:
        return is_asleep(self.holder)

    def on_update(self) -> None:
        if not is_asleep(self.holder):
            end(self)

    @hook(order=Residual.NIGHTMARE)
    def end_of_turn(self) -> None:
        if is_asleep(self.holder):
            hurt(self.holder, self.holder.share(4), self)


@condition("curse")
class Cursed(Volatile):
    @hook(order=Residual.CURSE)
    def end_of_turn(self) -> None:
        hurt(self.holder, self.holder.share(4), self)


@move("curse")
class Curse(MoveRule):
    def choosable_targets(self, user: Fighter, usual: list[Fighter]) -> list[Fighter]:
        return usual if Type.GHOST in user.types else []

    def modify_move(self, use: MoveUse) -> None:
        if Type.GHOST not in use.user.types:
            use.aim = Target.USER
            use.on_target = Payload(stages={Stat.SPEED: -1, Stat.ATTACK: 1, Stat.DEFENSE: 1})

    def fails_on(self, hit: Hit) -> bool:
        return not hit.is_on_self and Cursed.id in hit.target.volatiles

    def on_hit(self, hit: Hit) -> None:
        if not hit.is_on_self:
            pay_hp(hit.user, hit.user.share(2), hit.use)


@condition("saltcure")
class Salted(Volatile):
    @hook(order=Residual.BINDING)
    def end_of_turn(self) -> None:
        corrodes = Type.WATER in self.holder.types or Type.STEEL in self.holder.types
        hurt(self.holder, self.holder.share(4 if corrodes else 8), self)


@condition("syrupbomb")
class Syrupy(Tethered):
    duration = 4

    @hook(order=Residual.STAT_DRAIN)
    def end_of_turn(self) -> None:
        boost(self.holder, {Stat.SPEED: -1}, self)


@condition("tarshot")
class Tarred(Volatile):
    def can_start(self, cause: Cause) -> bool:
        return not self.holder.tera_type

    def modify_effectiveness(self, hit: Hit) -> None:
        hit.effectiveness += hit.use.type is Type.FIRE


@condition("powder")
class Powdered(Volatile):
    duration = 1

    @hook(order=When.LATE)
    def stops_move(self, use: MoveUse) -> bool:
        if is_lit := use.type is Type.FIRE:
            hurt(self.holder, rounded_share(self.holder.max_hp, (1, 4)), self)
        return is_lit


@condition("electrify")
class Electrified(Volatile):
    duration = 1

    @hook(order=When.LAST)
    def modify_type(self, use: MoveUse) -> None:
        if use.id != STRUGGLE:
            use.type = Type.ELECTRIC


@move("electrify")
class BeforeTargetActs(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        return not hit.target.is_yet_to_act


@move("psychoshift")
class PsychoShift(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        status = hit.user.status
        if status is None or not inflict(hit.target, status, hit.use):
            return False
        return cure(hit.user, hit.use)
