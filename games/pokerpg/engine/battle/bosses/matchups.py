"""The mechanics that decide which types hurt a boss.

Those that rotate do so between turns, so what a player sees while choosing is what the move meets.
"""

from games.pokerpg.engine.battle.bosses.bearing import Bearing
from games.pokerpg.engine.battle.bosses.body import Mechanic
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.types import Type


@condition("weakpoint")
class WeakPoint(Mechanic):
    current: Type | None = None
    turns_to_go: int = 0

    def start(self, cause: Cause) -> None:
        self._rotate()

    def end_of_turn(self) -> None:
        self.turns_to_go -= 1
        if not self.turns_to_go:
            self._rotate()

    def _rotate(self) -> None:
        types = self.boss.weak_types
        if self.boss.is_weak_point_random:
            self.current = self.battle.luck.pick([each for each in types if each != self.current])
        else:
            self.current = types[
                (types.index(self.current) + 1) % len(types) if self.current else 0
            ]
        self.turns_to_go = self.boss.weak_turns
        self.announce("rotates", self.holder, detail=self.current.value)

    def loses_type_immunity(self, hit: Hit) -> bool:
        return hit.use.type is self.current

    def percent_taken(self, hit: Hit | None) -> int:
        is_on_the_spot = hit is not None and hit.use.type is self.current
        return self.boss.weak_percent if is_on_the_spot else self.boss.off_percent

    def show(self, bearing: Bearing) -> None:
        bearing.weak_type, bearing.weak_turns = self.current, self.turns_to_go


@condition("negatedtype")
class NegatedType(Mechanic):
    def blocks_hit(self, hit: Hit) -> bool:
        negated = self.boss.negated_type
        if negated is None or hit.use.type is not negated or hit.is_on_self:
            return False
        self.announce("negates", self.holder, detail=negated.value)
        return True

    def show(self, bearing: Bearing) -> None:
        bearing.negated_type = self.boss.negated_type


@condition("reverseworld")
class ReverseWorld(Mechanic):
    turns_gone: int = 0

    @property
    def is_reversed(self) -> bool:
        return self.turns_gone // self.boss.reverse_turns % 2 == 1

    def end_of_turn(self) -> None:
        self.turns_gone += 1
        if not self.turns_gone % self.boss.reverse_turns:
            self.announce("inverts" if self.is_reversed else "rights", self.holder)

    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        return -doublings if self.is_reversed else doublings

    def show(self, bearing: Bearing) -> None:
        span = self.boss.reverse_turns
        bearing.is_reversed, bearing.reverse_turns = self.is_reversed, span - self.turns_gone % span


@condition("adaptation")
class Adaptation(Mechanic):
    last_type: Type | None = None

    def percent_taken(self, hit: Hit | None) -> int:
        is_repeat = hit and self.last_type and hit.use.type is self.last_type
        return self.boss.adaptation_percent if is_repeat else 100

    @hook(Hears.FOES)
    def after_move(self, use: MoveUse) -> None:
        has_hurt = any(hit.target is self.holder and hit.total_damage for hit in use.hits)
        if has_hurt and use.type and use.type is not self.last_type:
            self.last_type = use.type
            self.announce("adapts", self.holder, detail=use.type.value)

    def show(self, bearing: Bearing) -> None:
        bearing.adapted_to = self.last_type
