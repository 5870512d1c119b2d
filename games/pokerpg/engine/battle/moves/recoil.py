"""Moves whose cost to the user is not a share of the damage."""

from games.pokerpg.engine.battle.changes.health import RECOIL, hurt, pay_hp
from games.pokerpg.engine.battle.hooks.amounts import rounded_share
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.effect import GameRule
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.side_effects import FollowsThrough
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse


@move("struggle")
class Struggle(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.type = None

    def after_strikes(self, use: MoveUse) -> None:
        pay_hp(use.user, rounded_share(use.user.max_hp, (1, 4)), RECOIL)


_CRASH = GameRule("crash")
_STRAIN = GameRule("strain")
_HALF = (1, 2)


@move("jumpkick", "highjumpkick", "axekick", "supercellslam")
class Crashes(MoveRule):
    def on_failure(self, use: MoveUse) -> None:
        hurt(use.user, use.user.share(2), _CRASH, use.user)


@move("mindblown", "steelbeam")
class CostsHalf(MoveRule):
    """Hit or miss, once it has gone off."""

    def affect_user(self, use: MoveUse) -> None:
        if _STRAIN.id not in use.marks:
            use.marks += (_STRAIN.id,)
            hurt(use.user, rounded_share(use.user.max_hp, _HALF), _STRAIN, use.user)

    on_failure = affect_user


@move("chloroblast")
class Chloroblast(FollowsThrough):
    def follow_through(self, hit: Hit) -> None:
        if hit.use.strike == 1:
            hurt(hit.user, rounded_share(hit.user.max_hp, _HALF), RECOIL, hit.user)
