"""Attacks that are stronger when something is so."""

from collections.abc import Callable

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import X1_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.scaled_power import power_from
from games.pokerpg.engine.battle.moves.sleep import is_asleep
from games.pokerpg.engine.battle.state.fighter import Fighter, MoveResult
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.damage import effectiveness
from games.pokerpg.engine.dex.field import Terrain
from games.pokerpg.engine.pokemon import Status

POISONS = (Status.POISON, Status.TOXIC)
_X1_33 = 5461


def doubles(*ids: str, when: Callable[[Hit], object]) -> None:
    """The base power itself doubles, before Technician looks at it."""
    power_from(*ids)(lambda hit: hit.use.power * (2 if when(hit) else 1))


def boosted(*ids: str, by: int = X2, when: Callable[[Hit], object]) -> None:
    @move(*ids)
    class Boosted(MoveRule):
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if when(hit):
                power.times(by)


def stands_on(fighter: Fighter, terrain: Terrain) -> bool:
    return fighter.battle.terrain is terrain and fighter.is_grounded


def _was_hurt_by_target(hit: Hit) -> bool:
    attacks = hit.user.this_turn.attacks_taken
    return any(attack.by == hit.target.uid and attack.damage for attack in attacks)


def _comes_after(hit: Hit, move_id: str) -> bool:
    return any(use.id == move_id and use.has_worked for use in hit.battle.moves_this_turn[-1:])


doubles("acrobatics", when=lambda hit: not hit.user.item)
doubles("assurance", when=lambda hit: hit.target.this_turn.was_hurt)
doubles("avalanche", "revenge", when=_was_hurt_by_target)
doubles("boltbeak", "fishiousrend", when=lambda hit: hit.target.is_yet_to_act)
doubles("payback", when=lambda hit: not hit.target.is_yet_to_act)
doubles("hex", "infernalparade", when=lambda hit: hit.target.status or is_asleep(hit.target))
doubles("risingvoltage", when=lambda hit: stands_on(hit.target, Terrain.ELECTRIC))
doubles(
    "stompingtantrum",
    "temperflare",
    when=lambda hit: hit.user.stint.last_result is MoveResult.FAILED,
)

boosted("brine", when=lambda hit: hit.target.is_down_to(2))
boosted("venoshock", "barbbarrage", when=lambda hit: hit.target.status in POISONS)
boosted("lashout", when=lambda hit: hit.user.this_turn.stats_fell)
boosted("retaliate", when=lambda hit: hit.user.side.last_faint_turn == hit.battle.turn - 1)
boosted("ficklebeam", when=lambda hit: hit.battle.luck.chance(chances.FICKLE_BEAM))
boosted("fusionbolt", when=lambda hit: _comes_after(hit, "fusionflare"))
boosted("fusionflare", when=lambda hit: _comes_after(hit, "fusionbolt"))
boosted("collisioncourse", "electrodrift", by=_X1_33, when=lambda hit: effectiveness(hit) > 0)
boosted("gravapple", by=X1_5, when=lambda hit: hit.battle.condition("gravity"))
boosted("mistyexplosion", by=X1_5, when=lambda hit: stands_on(hit.user, Terrain.MISTY))
boosted("psyblade", by=X1_5, when=lambda hit: hit.battle.terrain is Terrain.ELECTRIC)


@move("facade")
class Facade(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.ignores_burn = True

    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.user.status not in (None, Status.SLEEP):
            power.times(X2)


def rouses(move_id: str, status: Status, has_it: Callable[[Fighter], bool]) -> None:
    @move(move_id)
    class Rousing(MoveRule):
        def power(self, hit: Hit) -> int:
            return hit.use.power * (2 if has_it(hit.target) else 1)

        def on_hit(self, hit: Hit) -> None:
            if hit.target.status is status:
                cure(hit.target, hit.use)


rouses("wakeupslap", Status.SLEEP, is_asleep)
rouses("smellingsalts", Status.PARALYSIS, lambda target: target.status is Status.PARALYSIS)
