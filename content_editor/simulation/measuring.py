"""The figures of one player level."""

from statistics import fmean

from pydantic import BaseModel

from games.packs.editions import Edition
from games.pokerpg.content.outlook import place_of
from games.pokerpg.engine.bot.trials import Bout, fight, has_boss

WILD_FIGHTS = 60
BOSS_FIGHTS = 24


class RouteMeasures(BaseModel):
    win_percent: float
    turns: float
    xp: float
    boss_win_percent: float | None


class LevelPoint(BaseModel):
    level: int
    draft: RouteMeasures | None
    #: None for a route that is not live.
    live: RouteMeasures | None


def measure(edition: Edition, route_id: str, level: int) -> RouteMeasures | None:
    """Every edition gets the same seeds, so one that changes nothing measures exactly the same."""
    if (place := place_of(edition, route_id)) is None:
        return None

    def bouts(count: int, *, is_boss: bool) -> list[Bout]:
        return [fight(*place, level=level, seed=seed, is_boss=is_boss) for seed in range(count)]

    wild = bouts(WILD_FIGHTS, is_boss=False)
    boss = bouts(BOSS_FIGHTS, is_boss=True) if has_boss(place[2]) else []
    return RouteMeasures(
        win_percent=100 * fmean(bout.is_won for bout in wild),
        turns=fmean(bout.turns for bout in wild),
        xp=fmean(bout.xp for bout in wild),
        boss_win_percent=100 * fmean(bout.is_won for bout in boss) if boss else None,
    )
