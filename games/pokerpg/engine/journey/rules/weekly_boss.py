"""Challenging the weekly boss."""

from collections.abc import Iterable

from games.pokerpg.engine.bosses.raid import start_raid
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.encounters import enter, party_present
from games.pokerpg.engine.journey.commands import ChallengeBoss
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind, Stream
from games.pokerpg.engine.journey.weekly.events import ChallengedBoss
from games.pokerpg.engine.journey.weekly.presence import announced_boss
from games.pokerpg.engine.narration import bosses as words


@rule(ChallengeBoss)
class ChallengingBoss(Rule[ChallengeBoss]):
    """Whether the account has an attempt is the server's to judge, as it saves the command."""

    def candidates(self, now: Situation) -> Iterable[ChallengeBoss]:
        return [ChallengeBoss()] if announced_boss(now) else []

    def refusal(self, now: Situation, command: ChallengeBoss) -> str | None:
        news = now.journey.boss_news
        if news is None or announced_boss(now) is None:
            return words.NOT_HERE
        return None if news.week else words.NOT_YET

    def perform(self, game: Game, command: ChallengeBoss) -> None:
        journey, boss = game.journey, announced_boss(game)
        assert boss
        assert journey.boss_news
        teams, dice = [party_present(game)], game.dice(Stream.BATTLE)
        battle, opening = start_raid(boss, journey.take_uid(), teams, dice)
        game.emit(ChallengedBoss(boss.id, journey.boss_news.week))
        game.emit(events.Met(EncounterKind.WEEKLY, (boss.species,), (), (boss.species,)))
        enter(game, EncounterKind.WEEKLY, battle, opening, boss=boss.id)
