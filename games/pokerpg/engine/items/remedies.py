"""Items that give back HP, PP and health."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.api import refresh
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.modes import Fainting
from games.pokerpg.engine.journey.situation import Situation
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

    def healing(self, now: Situation, target: Pokemon) -> int:
        most = now.max_hp(target)
        return min(most - target.hp, self.hp + most * self.hp_percent // 100)

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        if target.is_fainted:
            return refusals.NOT_FOR_THE_FAINTED
        fighter = now.fighter(target)
        helps = (
            self.healing(now, target)
            or target.status in self.cures
            or (self.clears_confusion and fighter and fighter.is_confused)
            or (self.pp and any(move.pp < move.max_pp for move in target.moves))
        )
        return None if helps else refusals.WOULD_DO_NOTHING

    def use(self, game: Game, target: Pokemon) -> None:
        healed = self.healing(game, target)
        target.hp += healed
        cured = target.status if target.status in self.cures else None
        if cured:
            target.status, target.sleep_turns = None, 0
        pp_gained = 0
        for move in target.moves:
            gain = min(self.pp, move.max_pp - move.pp)
            move.pp += gain
            pp_gained += gain
        game.emit(events.Treated(target.uid, healed, cured, pp_gained))
        if game.intervention:
            refresh(game.intervention.battle, target.uid)
            if self.clears_confusion:
                game.intervention.end_confusion(target.uid)


@dataclass(frozen=True, slots=True, kw_only=True)
class Revive(Usable):
    hp_percent: int

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        if now.mode.fainting is Fainting.FINAL:
            return refusals.FAINTING_IS_FINAL
        return None if target.is_fainted else refusals.ONLY_FOR_THE_FAINTED

    def use(self, game: Game, target: Pokemon) -> None:
        target.hp = max(1, target.max_hp * self.hp_percent // 100)
        game.emit(events.Treated(target.uid, target.hp, cured=None, pp_gained=0))
        if game.intervention:
            refresh(game.intervention.battle, target.uid)
