"""The view of the weekly boss on a final route."""

from games.pokerpg.engine.bosses.raid import level_against
from games.pokerpg.engine.bosses.viewing import boss_card
from games.pokerpg.engine.journey.battles.encounters import party_present
from games.pokerpg.engine.journey.commands import ChallengeBoss
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.presence import announced_boss
from games.pokerpg.engine.views.bosses import BossChallenge


def boss_challenge(now: Situation) -> BossChallenge | None:
    boss, news = announced_boss(now), now.journey.boss_news
    if boss is None or news is None or now.journey.encounter:
        return None
    return BossChallenge(
        boss=boss_card(boss, now.content),
        level=level_against(max(pokemon.level for pokemon in party_present(now))),
        ready_at=news.ready_at,
        is_prize_taken=news.is_prize_taken,
        offer=offer(now, ChallengeBoss()),
    )
