"""Items that give back HP, PP and health."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.api import refresh
from games.pokerpg.engine.battle.bosses.raid_items import Obstacle, count_revive, revives_left
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.modes import Fainting
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.bosses import OBSTACLES
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.pokemon import Pokemon, Status

ALL_PP = 99


@dataclass(frozen=True, slots=True, kw_only=True)
class Remedy(Usable):
    hp: int = 0
    hp_percent: int = 0
    cures: tuple[Status, ...] = ()
    clears_confusion: bool = False
    #: For each move.
    pp: int = 0

    def healing(self, target: Pokemon, max_hp: int) -> int:
        return min(max_hp - target.hp, self.hp + max_hp * self.hp_percent // 100)

    def helps(self, target: Pokemon, max_hp: int, *, is_confused: bool) -> bool:
        return bool(
            self.healing(target, max_hp)
            or target.status in self.cures
            or (self.clears_confusion and is_confused)
            or (self.pp and any(move.pp < move.max_pp for move in target.moves))
        )

    def restore_pp(self, target: Pokemon) -> int:
        gained = 0
        for move in target.moves:
            gain = min(self.pp, move.max_pp - move.pp)
            move.pp += gain
            gained += gain
        return gained

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        if target.is_fainted:
            return refusals.NOT_FOR_THE_FAINTED
        fighter = now.fighter(target)
        is_confused = fighter is not None and fighter.is_confused
        helps = self.helps(target, now.max_hp(target), is_confused=is_confused)
        return None if helps else refusals.WOULD_DO_NOTHING

    def use(self, game: Game, target: Pokemon) -> None:
        healed = self.healing(target, game.max_hp(target))
        target.hp += healed
        cured = target.status if target.status in self.cures else None
        if cured:
            target.status, target.sleep_turns = None, 0
        pp_gained = self.restore_pp(target)
        game.emit(events.Treated(target.uid, healed, cured, pp_gained))
        if game.intervention:
            refresh(game.intervention.battle, target.uid)
            if self.clears_confusion:
                game.intervention.end_confusion(target.uid)


@dataclass(frozen=True, slots=True, kw_only=True)
class Revive(Usable):
    hp_percent: int

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        encounter = now.journey.encounter
        if not may_revive(now):
            return refusals.FAINTING_IS_FINAL
        if encounter and encounter.boss and not revives_left(encounter.battle, [now.hero.uid]):
            return OBSTACLES[Obstacle.NO_REVIVES_LEFT]
        return None if target.is_fainted else refusals.ONLY_FOR_THE_FAINTED

    def use(self, game: Game, target: Pokemon) -> None:
        target.hp = max(1, target.max_hp * self.hp_percent // 100)
        game.emit(events.Treated(target.uid, target.hp, cured=None, pp_gained=0))
        if game.intervention:
            count_revive(game.intervention.battle, [game.hero.uid])
            refresh(game.intervention.battle, target.uid)


def may_revive(now: Situation) -> bool:
    """Where fainting is final, only against the weekly boss."""
    encounter = now.journey.encounter
    return now.mode.fainting is not Fainting.FINAL or bool(encounter and encounter.boss)
