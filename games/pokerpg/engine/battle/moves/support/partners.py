"""Moves for a companion on the field."""

from collections.abc import Callable

from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import POWDER, is_immune
from games.pokerpg.engine.battle.hooks.amounts import (
    X0_67,
    X0_75,
    X1,
    X1_5,
    Amount,
    rounded_share,
    scale,
)
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Power, When
from games.pokerpg.engine.battle.moves.attacks.requirements import needs
from games.pokerpg.engine.battle.moves.hindrance.afflictions import BeforeTargetActs
from games.pokerpg.engine.battle.moves.protection import Stalling, runs_out_of_luck
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.targeting import AT_ONE_OTHER
from games.pokerpg.engine.dex.field import Terrain
from games.pokerpg.engine.dex.moves import Target
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type


def most_wounded(fighters: list[Fighter]) -> Fighter:
    return min(fighters, key=lambda each: each.hp * X1 // each.max_hp)


@move("decorate")
class AtAlly(MoveRule):
    """A gift, which goes only to a companion, even one behind a substitute."""

    aim = Target.ALLY

    def modify_move(self, use: MoveUse) -> None:
        use.infiltrates = True


class AtEitherSide(MoveRule):
    def choosable_targets(self, user: Fighter, usual: list[Fighter]) -> list[Fighter]:
        return usual + user.allies


@move("coaching", "dragoncheer")
class AtEveryAlly(MoveRule):
    def choosable_targets(self, user: Fighter, usual: list[Fighter]) -> list[Fighter]:
        return []

    def choose_targets(self, use: MoveUse, usual: list[Fighter]) -> list[Fighter]:
        return use.user.allies


def heals_partner(move_id: str, more: int, when: Callable[[Fighter], bool]) -> None:
    @move(move_id)
    class HealsPartner(AtAlly, AtEveryAlly):
        def choose_targets(self, use: MoveUse, usual: list[Fighter]) -> list[Fighter]:
            return [most_wounded(use.user.allies)] if use.user.allies else []

        def on_hit(self, hit: Hit) -> bool:
            full = hit.target.max_hp
            amount = scale(full, more) if when(hit.user) else rounded_share(full, (1, 2))
            return heal(hit.target, amount, hit.use) > 0


heals_partner("healpulse", X0_75, lambda user: user.has_ability("megalauncher"))
heals_partner("floralhealing", X0_67, lambda user: user.battle.terrain is Terrain.GRASSY)


@move("pollenpuff")
class PollenPuff(AtEitherSide):
    def before_strikes(self, hit: Hit) -> None:
        if hit.target.side is hit.user.side:
            hit.use.power, hit.use.infiltrates = 0, True

    def on_hit(self, hit: Hit) -> bool | None:
        return None if hit.use.power else heal(hit.target, hit.target.share(2), hit.use) > 0


@move("helpinghand")
class HelpingHand(BeforeTargetActs):
    def modify_move(self, use: MoveUse) -> None:
        use.never_misses = True


@condition("helpinghand")
class Helped(Volatile):
    duration = 1
    helpers: int = 1

    def restart(self, cause: Cause) -> bool:
        self.helpers += 1
        self.announce("start", self.holder, cause.actor)
        return True

    @hook(order=Power.HELPING_HAND)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        for _ in range(self.helpers):
            power.times(X1_5)


@condition("followme")
class CentreOfAttention(Volatile):
    duration = 1

    @hook(Hears.FOES, When.EARLY)
    def redirect(self, use: MoveUse) -> Fighter | None:
        if use.aim not in AT_ONE_OTHER:
            return None
        use.splits_strikes = False
        return self.holder


@condition("ragepowder")
class Irritating(CentreOfAttention):
    def redirect(self, use: MoveUse) -> Fighter | None:
        return None if is_immune(use.user, POWDER) else super().redirect(use)


@condition("spotlight")
class Spotlit(CentreOfAttention):
    @hook(Hears.FOES, When.FIRST)
    def redirect(self, use: MoveUse) -> Fighter | None:
        return super().redirect(use)


needs("followme", "ragepowder", that=lambda use: use.user.allies)


@move("spotlight")
class Spotlight(AtEitherSide):
    def fails_on(self, hit: Hit) -> bool:
        return not hit.battle.is_group


@condition("allyswitch")
class Shuffling(Stalling):
    def on_protection_broken(self, hit: Hit) -> None:
        pass


@move("allyswitch")
class AllySwitch(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return not use.user.allies or runs_out_of_luck(use.user, Shuffling.id)

    def on_hit(self, hit: Hit) -> bool:
        user, partner = hit.user, most_wounded(hit.user.allies)
        add_volatile(user, Shuffling, hit.use)
        user.slot, partner.slot = partner.slot, user.slot
        user.side.line_up()
        for coming in hit.battle.queue:
            is_fooled = coming.user.side is not user.side and not _tracks_target(coming)
            if is_fooled and coming.target in (user, partner):
                coming.target = partner if coming.target is user else user
        hit.use.announce("swaps", user, partner)
        return True


def _tracks_target(use: MoveUse) -> bool:
    return use.tracks_target or use.user.has_ability("stalwart", "propellertail")


def boosts_those(move_id: str, stats: tuple[Stat, ...], who: Callable[[Hit], bool]) -> None:
    @move(move_id)
    class BoostsSome(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            chosen = [each for each in hit.battle.fielded if who(Hit(hit.use, each))]
            return sum(boost(each, dict.fromkeys(stats, 1), hit.use) for each in chosen) > 0


def _is_magnetic_ally(hit: Hit) -> bool:
    return hit.target.side is hit.user.side and hit.target.has_ability("plus", "minus")


def _is_planted(hit: Hit) -> bool:
    return Type.GRASS in hit.target.types and hit.target.is_grounded


boosts_those("gearup", (Stat.ATTACK, Stat.SP_ATTACK), _is_magnetic_ally)
boosts_those("magneticflux", (Stat.DEFENSE, Stat.SP_DEFENSE), _is_magnetic_ally)
boosts_those("rototiller", (Stat.ATTACK, Stat.SP_ATTACK), _is_planted)
boosts_those("flowershield", (Stat.DEFENSE,), lambda hit: Type.GRASS in hit.target.types)


@move("splash", "celebrate")
class JustForShow(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        hit.use.announce("shows", hit.user)
