"""Traps for whoever takes the field, and the moves that clear them away."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.conditions import (
    add_side_condition,
    discard,
    end,
    remove_volatile,
)
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.presence import can_step_out
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.events import Noted
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, SideCondition
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.side_effects import FollowsThrough
from games.pokerpg.engine.battle.moves.screens import SCREENS, clear_side
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.turn.damage import chart_doublings
from games.pokerpg.engine.dex.moves import Precision
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

HAZARDS = ("spikes", "toxicspikes", "stealthrock", "stickyweb")
_MISTS = (*SCREENS, "safeguard", "mist")
_PORTABLE = (
    *HAZARDS,
    *_MISTS,
    "tailwind",
    "luckychant",
    "firepledge",
    "grasspledge",
    "waterpledge",
)


class Hazard(SideCondition):
    most_layers: ClassVar[int] = 1
    layers: int = 1

    @property
    def count(self) -> int:
        return self.layers

    def start(self, cause: Cause) -> None:
        side = self.side
        if side.fielded and not side.reserves and not any(map(can_step_out, side.fielded)):
            self.announce("idle", side.fielded[0])

    def restart(self, cause: Cause) -> bool:
        if self.layers >= self.most_layers:
            return False
        self.layers += 1
        self.battle.events.append(Noted(self.credit, "start", side=self.side.index))
        return True

    @property
    def layer(self) -> Fighter | None:
        """The foe who answers for what it does."""
        return next(iter(self.side.opposite.standing), None)


@condition("spikes")
class Spikes(Hazard):
    most_layers = 3

    def on_entry(self, fighter: Fighter) -> None:
        if fighter.is_grounded:
            hurt(fighter, fighter.share((8, 6, 4)[self.layers - 1]), self)


@condition("stealthrock")
class StealthRock(Hazard):
    def on_entry(self, fighter: Fighter) -> None:
        doublings = sum(chart_doublings(Type.ROCK, each) for each in fighter.types)
        hurt(fighter, fighter.max_hp >> (3 - doublings), self)


@condition("toxicspikes")
class ToxicSpikes(Hazard):
    most_layers = 2

    def on_entry(self, fighter: Fighter) -> None:
        if not fighter.is_grounded:
            return
        if Type.POISON in fighter.types:
            end(self)
        elif Type.STEEL not in fighter.types:
            inflict(fighter, Status.TOXIC if self.layers > 1 else Status.POISON, self, self.layer)


@condition("stickyweb")
class StickyWeb(Hazard):
    def on_entry(self, fighter: Fighter) -> None:
        if fighter.is_grounded:
            self.announce("catches", fighter)
            boost(fighter, {Stat.SPEED: -1}, self, self.layer)


def scatters(move_id: str, hazard: str) -> None:
    @move(move_id)
    class Scatters(FollowsThrough):
        def follow_through(self, hit: Hit) -> None:
            # Sheer Force, which strips a move of its secondaries, takes this too.
            if hit.use.secondaries:
                add_side_condition(hit.user.side.opposite, hazard, hit.use)


scatters("ceaselessedge", "spikes")
scatters("stoneaxe", "stealthrock")


@move("rapidspin", "mortalspin")
class Spins(FollowsThrough):
    def follow_through(self, hit: Hit) -> None:
        if hit.use.secondaries:
            remove_volatile(hit.user, "leechseed")
            remove_volatile(hit.user, "partiallytrapped")
            clear_side(hit.user.side, HAZARDS)


def _clear_hazards(battle: Battle) -> bool:
    return sum(clear_side(side, HAZARDS) for side in battle.sides) > 0


@move("defog")
class Defog(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        use, target, battle = hit.use, hit.target, hit.battle
        is_exposed = use.infiltrates or "substitute" not in target.volatiles
        has_lowered = is_exposed and boost(target, {Precision.EVASION: -1}, use)
        clear_side(target.side, _MISTS)
        has_cleared = _clear_hazards(battle)
        if battle.ground:
            end(battle.ground)
        return has_lowered or has_cleared


@move("tidyup")
class TidyUp(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        dolls = sum(remove_volatile(each, "substitute") for each in hit.battle.fielded)
        has_cleared = _clear_hazards(hit.battle) or dolls > 0
        return boost(hit.user, {Stat.ATTACK: 1, Stat.SPEED: 1}, hit.use) or has_cleared


@move("courtchange")
class CourtChange(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        battle = hit.battle
        moved = [each for side in battle.sides for each in side.conditions if each.id in _PORTABLE]
        for each in moved:
            discard(each)
            across = each.side.opposite
            across.conditions.append(battle.bring_in(each, across))
        if moved:
            hit.use.announce("swaps", hit.user)
        return bool(moved)
