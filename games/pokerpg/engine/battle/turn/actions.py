"""What a fighter can spend its turn on."""

from collections.abc import Callable
from dataclasses import dataclass

from games.pokerpg.engine.battle.changes.conditions import remove_volatile
from games.pokerpg.engine.battle.changes.health import restore_hp
from games.pokerpg.engine.battle.changes.presence import judge, step_out, switch, withdraw
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.events import Aside
from games.pokerpg.engine.battle.hooks.effect import GameRule
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Presence
from games.pokerpg.engine.dex.moves import Staged

OUTSIDE_HELP = GameRule("outside_help")


class Intervention:
    """What the world outside a battle may do to it: the bag, a ball, a snack."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    def heal(self, uid: int, amount: int) -> int:
        fighter = self.battle.fighter(uid)
        return restore_hp(fighter, amount, OUTSIDE_HELP) if fighter.hp else 0

    def cure(self, uid: int) -> bool:
        return cure(self.battle.fighter(uid), OUTSIDE_HELP)

    def end_confusion(self, uid: int) -> bool:
        return remove_volatile(self.battle.fighter(uid), "confusion")

    def revive(self, uid: int, hp: int) -> bool:
        """It takes the field when the round ends, if there is room."""
        fighter = self.battle.fighter(uid)
        if fighter.presence is not Presence.FAINTED:
            return False
        fighter.presence = Presence.RESERVE
        restore_hp(fighter, max(1, hp), OUTSIDE_HELP)
        return True

    def boost(self, uid: int, stat: Staged, by: int) -> bool:
        return boost(self.battle.fighter(uid), {stat: by}, OUTSIDE_HELP)

    def remove(self, uid: int) -> None:
        """Take it out of the battle on its feet: captured, say, or befriended."""
        fighter = self.battle.fighter(uid)
        if fighter.is_fielded:
            withdraw(fighter, Presence.GONE)
        elif fighter.hp:
            fighter.presence = Presence.GONE
            judge(self.battle)

    def step_out(self, uid: int) -> bool:
        return step_out(self.battle.fighter(uid))

    def switch(self, uid: int, reserve: int) -> None:
        switch(self.battle.fighter(uid), self.battle.fighter(reserve))

    def emit(self, event: object) -> None:
        self.battle.events.append(Aside(event))


@dataclass(frozen=True, slots=True)
class UseMove:
    move_id: str
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Flee:
    pass


@dataclass(frozen=True, slots=True)
class Wait:
    pass


@dataclass(frozen=True, slots=True)
class Intervene:
    """Runs before any move."""

    act: Callable[[Intervention], object]


Action = UseMove | Flee | Wait | Intervene
