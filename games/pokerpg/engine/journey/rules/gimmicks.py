"""The hero's gimmicks. Only a Z-Move takes the turn."""

from collections.abc import Iterable

from games.pokerpg.engine.battle.api import (
    Earned,
    Fighter,
    Gimmick,
    UseMove,
    hindrance,
    use_gimmick,
    variants,
)
from games.pokerpg.engine.journey.battles.encounters import absence_refusal, take_turn
from games.pokerpg.engine.journey.commands import UseGimmick
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.narration.battle.gimmicks import UNKNOWN_VARIANT, hindrance_text
from games.pokerpg.engine.views.journey import Phase


def gimmick_refusal(now: Situation, gimmick: Gimmick) -> str | None:
    if reason := absence_refusal(now, now.hero):
        return reason
    hero = now.encounter.battle.fighter(now.hero.uid)
    return why_not(hero, gimmick, now.journey.standing.gimmicks)


def why_not(hero: Fighter, gimmick: Gimmick, earned: Earned) -> str | None:
    found = hindrance(hero, gimmick, earned)
    return hindrance_text(found, gimmick, hero) if found else None


def ways_to_use_gimmick(now: Situation, gimmick: Gimmick) -> list[UseGimmick]:
    hero = now.encounter.battle.fighter(now.hero.uid)
    return ways_open_to(hero, gimmick, now.journey.standing.gimmicks)


def ways_open_to(hero: Fighter, gimmick: Gimmick, earned: Earned) -> list[UseGimmick]:
    needs_target = gimmick is Gimmick.Z_MOVE and len(hero.foes) > 1
    targets: list[int | None] = [foe.uid for foe in hero.foes] if needs_target else [None]
    return [
        UseGimmick(gimmick=gimmick, variant=variant, target=target)
        for variant in variants(hero, gimmick, earned)
        for target in targets
    ]


@rule(UseGimmick)
class UsingGimmick(Rule[UseGimmick]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[UseGimmick]:
        if not now.journey.standing.gimmicks.has_any:
            return []
        return [way for gimmick in Gimmick for way in ways_to_use_gimmick(now, gimmick)]

    def refusal(self, now: Situation, command: UseGimmick) -> str | None:
        if reason := gimmick_refusal(now, command.gimmick):
            return reason
        return None if command in ways_to_use_gimmick(now, command.gimmick) else UNKNOWN_VARIANT

    def perform(self, game: Game, command: UseGimmick) -> None:
        hero, dice = game.encounter.battle.fighter(game.hero.uid), game.dice(Stream.BATTLE)
        game.emit_from_battle(use_gimmick(hero, command.gimmick, command.variant, dice))
        if command.gimmick is Gimmick.Z_MOVE:
            take_turn(game, UseMove(command.variant, command.target))
