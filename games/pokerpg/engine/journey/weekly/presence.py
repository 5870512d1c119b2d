"""Whether the weekly boss is on a journey's route, and what it leaves behind."""

from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.calendar import boss_of
from games.pokerpg.engine.bosses.prizes import JOURNEY_MONEY, journey_gifts
from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.journey.battles.rewards import give
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.changes import BossChange, BossNews
from games.pokerpg.engine.journey.weekly.events import LeftBoss, WonBossPrize
from games.pokerpg.engine.narration import bosses as _story  # noqa: F401 (tells its events)

BOSS_MODES = (Mode.ROGUELIKE, Mode.HARDCORE)


def may_meet_bosses(now: Situation) -> bool:
    journey = now.journey
    is_eligible = journey.mode in BOSS_MODES and not (journey.daily or journey.marks.is_unverified)
    return is_eligible and now.route.kind is RouteKind.FINAL


def boss_here(now: Situation, week: int) -> Boss | None:
    boss = boss_of(week, now.content) if may_meet_bosses(now) else None
    return boss if boss and boss.generation == now.region.generation else None


def announced_boss(now: Situation) -> Boss | None:
    """The one on this route, as of the server's latest news."""
    news = now.journey.boss_news
    return boss_here(now, news.week) if news else None


def hear_of_boss(game: Game, change: BossChange) -> None:
    if isinstance(change, BossNews):
        game.journey.boss_news = change
        return
    game.journey.earn(JOURNEY_MONEY)
    game.emit(WonBossPrize(JOURNEY_MONEY))
    boss = game.content.boss_by_id.get(change.boss)
    for gift in journey_gifts(boss) if boss else ():
        give(game, gift.item, gift.quantity)


def leave_boss(game: Game, *, has_won: bool) -> None:
    """Nobody is lost to it, in any mode: those who fell get up rested."""
    news, boss = game.journey.boss_news, game.encounter.boss
    assert news
    assert boss
    for pokemon in game.journey.party:
        if pokemon.is_fainted:
            pokemon.restore()
    game.emit(LeftBoss(boss, news.week, has_won))
