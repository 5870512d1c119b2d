"""Moves that go on, or grow, from one turn to the next."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.conditions import (
    add_field_condition,
    add_volatile,
    discard,
    end,
)
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, FieldCondition, Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import Affliction
from games.pokerpg.engine.pokemon import Status

_ROLLS = 5


class Locked(Volatile):
    move_id: str = ""

    def can_start(self, cause: Cause) -> bool:
        """A move that an ability had it imitate does not go on."""
        caller = cause.caller if isinstance(cause, MoveUse) else None
        return caller is None or caller.kind is not Kind.ABILITY

    def start(self, cause: Cause) -> None:
        self.move_id = cause.id

    def locked_move(self, fighter: Fighter) -> str:
        return self.move_id


@condition("lockedmove")
class Rampaging(Locked):
    """It runs out unless each turn's attack lands. Only a full run ends in confusion."""

    duration = 2
    shows_turns = False
    attacks_left: int = 0

    def start(self, cause: Cause) -> None:
        super().start(cause)
        self.attacks_left = self.battle.luck.duration(*chances.RAMPAGE_LASTS)

    def restart(self, cause: Cause) -> bool:
        if self.attacks_left > 1:
            self.turns_left = self.duration
        return True

    def after_move(self, use: MoveUse) -> None:
        if self.turns_left == 1:
            end(self)

    def end_of_turn(self) -> None:
        self.attacks_left -= 1
        if self.holder.status is Status.SLEEP:
            discard(self)

    def on_end(self) -> None:
        if self.attacks_left <= 1:
            add_volatile(self.holder, "confusion", self)


@condition("uproar")
class Uproarious(Locked):
    duration = 3

    @hook(Hears.ANYONE)
    def blocks_status(self, affliction: Affliction) -> bool:
        return affliction.status is Status.SLEEP

    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        if "throatchop" in self.holder.volatiles:
            end(self)


@move("uproar")
class Uproar(MoveRule):
    def before_strikes(self, hit: Hit) -> None:
        for fighter in hit.battle.fielded:
            if fighter.status is Status.SLEEP:
                cure(fighter, hit.use)


@condition("rollout")
class Rolling(Locked):
    duration = 1
    shows_turns = False
    rolls: int = 0


@condition("defensecurl")
class Curled(Volatile):
    pass


@move("rollout", "iceball")
class Rollout(MoveRule):
    def before_strikes(self, hit: Hit) -> None:
        if hit.user.status is not Status.SLEEP:
            add_volatile(hit.user, Rolling, hit.use)

    def power(self, hit: Hit) -> int:
        doublings = int(Curled.id in hit.user.volatiles)
        if rolling := hit.user.volatile(Rolling):
            doublings += rolling.rolls
            rolling.rolls += 1
            rolling.turns_left = 2 if rolling.rolls < _ROLLS else 1
        return hit.use.power << doublings


@condition("furycutter")
class Cutting(Volatile):
    duration = 2
    doublings: int = 0

    def restart(self, cause: Cause) -> bool:
        self.doublings = min(self.doublings + 1, 2)
        self.turns_left = self.duration
        return True


@move("furycutter")
class FuryCutter(MoveRule):
    def before_strikes(self, hit: Hit) -> None:
        add_volatile(hit.user, Cutting, hit.use)

    def power(self, hit: Hit) -> int:
        cutting = hit.user.volatile(Cutting)
        return hit.use.power << (cutting.doublings if cutting else 0)


@condition("echoedvoice")
class Echoing(FieldCondition):
    duration = 2
    echoes: int = 1

    def restart(self, cause: Cause) -> bool:
        if self.turns_left != self.duration:
            self.turns_left = self.duration
            self.echoes = min(self.echoes + 1, 5)
        return True


@move("echoedvoice")
class EchoedVoice(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        echoing = add_field_condition(use.battle, Echoing.id, use)
        if isinstance(echoing, Echoing):
            use.power *= echoing.echoes
