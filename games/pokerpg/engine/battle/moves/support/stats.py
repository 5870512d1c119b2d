"""Moves that raise, reset, swap or copy stages and stats in ways that data cannot say."""

from collections.abc import Mapping

from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.changes.copying import copy_stages
from games.pokerpg.engine.battle.changes.health import pay_hp
from games.pokerpg.engine.battle.changes.stages import boost, set_stages
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.conditional_power import POISONS
from games.pokerpg.engine.battle.moves.support.partners import AtEitherSide
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, no_stages
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.moves import STAGED, Payload, Staged
from games.pokerpg.engine.dex.stats import Stat

_ATTACKS = (Stat.ATTACK, Stat.SP_ATTACK)
_DEFENSES = (Stat.DEFENSE, Stat.SP_DEFENSE)
_SHED_WEIGHT = 1000


def trades_hp(move_id: str, percent: int, stages: Mapping[Staged, int] | None = None) -> None:
    """Without `stages`, it raises those that its data names."""

    @move(move_id)
    class TradesHp(MoveRule):
        replaces_payload = True

        def fails(self, use: MoveUse) -> bool:
            return use.user.hp * 100 <= use.user.max_hp * percent or use.user.max_hp == 1

        def on_hit(self, hit: Hit) -> bool:
            user, payload = hit.user, hit.use.move.on_target
            if has_risen := boost(user, payload.stages if payload else stages or {}, hit.use):
                pay_hp(user, user.max_hp * percent // 100, hit.use)
            return has_risen


trades_hp("bellydrum", 50, {Stat.ATTACK: 2 * MAX_STAGE})
trades_hp("filletaway", 50)
trades_hp("clangoroussoul", 33)


@move("growth")
class Growth(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if use.battle.weather is Weather.SUN:
            use.on_target = Payload(stages=dict.fromkeys(_ATTACKS, 2))


@move("acupressure")
class Acupressure(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        open_to = [stat for stat in STAGED if hit.target.stages[stat] < MAX_STAGE]
        return bool(open_to) and boost(hit.target, {hit.battle.luck.pick(open_to): 2}, hit.use)


@move("autotomize")
class Autotomize(MoveRule):
    replaces_payload = True

    def on_hit(self, hit: Hit) -> bool:
        user = hit.user
        if has_risen := boost(user, {Stat.SPEED: 2}, hit.use):
            user.own_weight = max(1, user.own_weight - _SHED_WEIGHT)
            hit.use.announce("lightens", user)
        return has_risen


@move("venomdrench")
class VenomDrench(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        stages: dict[Staged, int] = dict.fromkeys((*_ATTACKS, Stat.SPEED), -1)
        return hit.target.status in POISONS and boost(hit.target, stages, hit.use)


@move("haze")
class Haze(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        hit.use.announce("resets", hit.user)
        for fighter in hit.battle.fielded:
            set_stages(fighter, no_stages(), hit.use)


@move("clearsmog")
class ClearSmog(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        if hit.target.hp and any(hit.target.stages.values()):
            hit.use.announce("resets", hit.target)
            set_stages(hit.target, no_stages(), hit.use)


@move("topsyturvy")
class TopsyTurvy(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        flipped = {stat: -stage for stat, stage in hit.target.stages.items() if stage}
        if flipped:
            hit.use.announce("flips", hit.target)
            set_stages(hit.target, flipped, hit.use)
        return bool(flipped)


@move("psychup")
class PsychUp(AtEitherSide):
    def on_hit(self, hit: Hit) -> None:
        hit.use.announce("copies", hit.user, hit.target)
        copy_stages(hit.user, hit.target, hit.use)


@move("spectralthief")
class SpectralThief(MoveRule):
    def before_strikes(self, hit: Hit) -> None:
        if loot := {stat: stage for stat, stage in hit.target.stages.items() if stage > 0}:
            hit.use.announce("steals", hit.user, hit.target)
            boost(hit.user, loot, hit.use)
            set_stages(hit.target, dict.fromkeys(loot, 0), hit.use)


def swaps_stages(move_id: str, stats: tuple[Staged, ...]) -> None:
    @move(move_id)
    class SwapsStages(MoveRule):
        def on_hit(self, hit: Hit) -> None:
            hit.use.announce("swaps", hit.user, hit.target)
            ours, theirs = (
                {stat: each.stages[stat] for stat in stats} for each in (hit.user, hit.target)
            )
            set_stages(hit.user, theirs, hit.use)
            set_stages(hit.target, ours, hit.use)


def averages(move_id: str, stats: tuple[Stat, ...]) -> None:
    @move(move_id)
    class Averages(MoveRule):
        def on_hit(self, hit: Hit) -> None:
            hit.use.announce("shares", hit.user, hit.target)
            ours, theirs = hit.user.stats, hit.target.stats
            for stat in stats:
                ours[stat] = theirs[stat] = (ours[stat] + theirs[stat]) // 2


swaps_stages("powerswap", _ATTACKS)
swaps_stages("guardswap", _DEFENSES)
swaps_stages("heartswap", STAGED)
averages("powersplit", _ATTACKS)
averages("guardsplit", _DEFENSES)


@move("speedswap")
class SpeedSwap(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        hit.use.announce("swaps", hit.user, hit.target)
        ours, theirs = hit.user.stats, hit.target.stats
        ours[Stat.SPEED], theirs[Stat.SPEED] = theirs[Stat.SPEED], ours[Stat.SPEED]


@condition("powertrick", "powershift")
class PowerTricked(Volatile):
    def start(self, cause: Cause) -> None:
        self.on_end()

    def restart(self, cause: Cause) -> bool:
        end(self)
        return True

    def on_end(self) -> None:
        stats = self.holder.stats
        stats[Stat.ATTACK], stats[Stat.DEFENSE] = stats[Stat.DEFENSE], stats[Stat.ATTACK]
