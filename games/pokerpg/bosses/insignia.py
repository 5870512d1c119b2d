"""The insignia that each boss gives to whoever beats it."""

from accounts.cards import Insignia, InsigniaSource
from accounts.models import Player
from games.packs.published import NothingPublishedError
from games.pokerpg.bosses.queries import bosses_beaten
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.narration.bosses import insignia_description

PREFIX = "boss-"


def catalogue() -> list[Insignia]:
    try:
        bosses = live_content().bosses
    except NothingPublishedError:
        return []
    return [
        Insignia(
            PREFIX + boss.id, boss.title, insignia_description(boss), boss.species, boss.is_retired
        )
        for boss in bosses
    ]


def earned(player: Player) -> list[str]:
    return [PREFIX + boss for boss in bosses_beaten(player.pk)]


EVENT_INSIGNIA = InsigniaSource(catalogue=catalogue, earned=earned)
