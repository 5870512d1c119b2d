"""Attacks whose power is worked out from a figure: HP, weight, speed, stages, bond."""

from bisect import bisect_right
from collections.abc import Callable

from games.pokerpg.engine.battle.hooks.amounts import X1, scale
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit

_MAX_BOND = 255


def power_from(*ids: str) -> Callable[[Callable[[Hit], int]], None]:
    def declare(formula: Callable[[Hit], int]) -> None:
        @move(*ids)
        class Scaled(MoveRule):
            def power(self, hit: Hit) -> int:
                return max(1, formula(hit))

    return declare


def _raised_stages(fighter: Fighter) -> int:
    return sum(stage for stage in fighter.stages.values() if stage > 0)


def _by_target_hp(hit: Hit, most: int) -> int:
    return scale(most * 100, hit.target.hp * X1 // hit.target.max_hp) // 100


@power_from("eruption", "waterspout", "dragonenergy")
def _vigour(hit: Hit) -> int:
    return hit.use.power * hit.user.hp // hit.user.max_hp


@power_from("flail", "reversal")
def _desperation(hit: Hit) -> int:
    left = hit.user.hp * 48 // hit.user.max_hp
    return (200, 150, 100, 80, 40, 20)[bisect_right((2, 5, 10, 17, 33), left)]


@power_from("lowkick", "grassknot")
def _target_weight(hit: Hit) -> int:
    return 20 + 20 * bisect_right((100, 250, 500, 1000, 2000), hit.target.weight)


@power_from("heavyslam", "heatcrash")
def _weight_ratio(hit: Hit) -> int:
    return 20 + 20 * min(max(hit.user.weight // hit.target.weight, 1), 5)


@power_from("electroball")
def _speed_ratio(hit: Hit) -> int:
    theirs = hit.target.effective_speed
    return (40, 60, 80, 120, 150)[min(hit.user.effective_speed // theirs, 4) if theirs else 0]


@power_from("gyroball")
def _slowness(hit: Hit) -> int:
    own = hit.user.effective_speed
    return min(25 * hit.target.effective_speed // own + 1, 150) if own else 1


@power_from("trumpcard")
def _last_pp(hit: Hit) -> int:
    known = hit.user.known((hit.use.caller or hit.use).id)
    return (200, 80, 60, 50, 40)[min(known.pp, 4) if known else 4]


power_from("crushgrip", "wringout")(lambda hit: _by_target_hp(hit, 120))
power_from("hardpress")(lambda hit: _by_target_hp(hit, 100))
power_from("storedpower", "powertrip")(lambda hit: hit.use.power + 20 * _raised_stages(hit.user))
power_from("punishment")(lambda hit: min(60 + 20 * _raised_stages(hit.target), 200))
power_from("return")(lambda hit: hit.user.pokemon.bond * 2 // 5)
power_from("frustration")(lambda hit: (_MAX_BOND - hit.user.pokemon.bond) * 2 // 5)
power_from("ragefist")(lambda hit: min(50 + 50 * hit.user.strikes_taken, 350))
power_from("lastrespects")(lambda hit: 50 + 50 * hit.user.side.faints)
power_from("triplekick", "tripleaxel")(lambda hit: hit.use.power * hit.use.strike)
power_from("watershuriken")(
    lambda hit: hit.use.power + (5 if hit.user.species_id == "greninjaash" else 0)
)
