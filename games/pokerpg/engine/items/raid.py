"""The raid items, as a journey's bag holds them."""

from games.pokerpg.engine.battle.bosses.raid_items import (
    RAID_ITEMS,
    Obstacle,
    obstacle_to,
    use_raid_item,
)
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.bosses import OBSTACLES
from games.pokerpg.engine.pokemon import Pokemon


class _RaidUsable(Usable):
    def __init__(self, item: str) -> None:
        self.item = item

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        if not now.journey.encounter:
            return OBSTACLES[Obstacle.NO_BOSS]
        obstacle = obstacle_to(now.encounter.battle, self.item, target.uid, _team(now))
        return OBSTACLES[obstacle] if obstacle else None

    def use(self, game: Game, target: Pokemon) -> None:
        use_raid_item(game.encounter.battle, self.item, target.uid, _team(game))


class _UnaimedRaidUsable(_RaidUsable):
    is_for_all = True


def _team(now: Situation) -> list[int]:
    return [fighter.uid for fighter in now.encounter.battle.ours.fighters]


RAID_USABLES: dict[str, Usable] = {
    item: (_RaidUsable if effect.is_aimed else _UnaimedRaidUsable)(item)
    for item, effect in RAID_ITEMS.items()
}
