"""Revives and raid items against the weekly boss. In a room they take nobody's turn."""

from games.pokerpg.engine.battle.api import Presence
from games.pokerpg.engine.battle.bosses.raid_items import RAID_ITEMS
from games.pokerpg.engine.bosses.supplies import Supply, is_aimed
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.remedies import Revive
from games.pokerpg.engine.journey.commands import UseItem
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.room.fights.satchel import bag_of
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Combatant
from games.pokerpg.engine.room.table import Table

_REVIVES = frozenset(item for item, effect in ITEM_EFFECTS.items() if isinstance(effect, Revive))


def supplies_left(table: Table, combatant: Combatant) -> dict[str, int]:
    if format_of(table.room).boss(table) is None:
        return {}
    bag = bag_of(table, combatant)
    return {item: left for item, left in bag.items() if item in _REVIVES or item in RAID_ITEMS}


def supply_of(combatant: Combatant, use: UseItem) -> Supply:
    return Supply(use.item, use.target, combatant.uids)


def supply_refusal(table: Table, combatant: Combatant, use: UseItem) -> str | None:
    if use.item not in supplies_left(table, combatant):
        return refusals.NOT_IN_BAG
    if use.item not in _REVIVES and use.target not in combatant.uids:
        return words.NOT_YOURS
    return supply_of(combatant, use).refusal(table.contest.battle)


def targets_for(table: Table, combatant: Combatant, item: str) -> list[int]:
    """Never none, so that there is always a refusal to show."""
    own = combatant.uids
    if item not in _REVIVES:
        return own if is_aimed(item) else own[:1]
    side = table.contest.battle.ours
    return [each.uid for each in side.fighters if each.presence is Presence.FAINTED] or own[:1]
