"""The items that an account, rather than a journey's bag, brings to a boss fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.pokerpg.engine.battle.api import Battle, Event, Fighter, Intervention, Presence
from games.pokerpg.engine.battle.bosses import raid_items
from games.pokerpg.engine.battle.bosses.raid_items import RAID_ITEMS, Obstacle
from games.pokerpg.engine.battle.changes.presence import fill_slots
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.luck import DiceLuck
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE
from games.pokerpg.engine.battle.turn.loop import hand_over
from games.pokerpg.engine.content import Content, Item
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.items.boosters import X_ITEM_STAGES, XItem
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.holdables import FOR_BATTLE, GIMMICK_ITEMS
from games.pokerpg.engine.items.remedies import Remedy, Revive
from games.pokerpg.engine.narration.bosses import OBSTACLES
from games.pokerpg.engine.narration.journey import refusals

USABLE = frozenset(
    item
    for item, effect in ITEM_EFFECTS.items()
    if isinstance(effect, Remedy | Revive | XItem) or item in RAID_ITEMS
)
#: There are no gimmicks outside a journey.
WEARABLE = frozenset(FOR_BATTLE) - set(GIMMICK_ITEMS)


def is_for_sale(item: Item) -> bool:
    return item.id in USABLE | WEARABLE and item.price > 0 and not item.is_retired


def wares(content: Content) -> list[Item]:
    return [item for item in content.items if is_for_sale(item)]


def is_aimed(item: str) -> bool:
    return item not in RAID_ITEMS or RAID_ITEMS[item].is_aimed


@dataclass(frozen=True, slots=True)
class Supply:
    """One use of an item. Spend a turn on it with `Intervene(supply.use)`, or none with `now`."""

    item: str
    #: Any on the players' side. For an item that is not aimed, any of `team`.
    target: int
    #: The uids of the user's own Pokémon, always in one order.
    team: Sequence[int]

    def refusal(self, battle: Battle) -> str | None:
        if self.item not in USABLE:
            return refusals.NOT_USABLE
        target = next((each for each in battle.ours.fighters if each.uid == self.target), None)
        if target is None:
            return refusals.NOT_IN_PARTY
        effect = ITEM_EFFECTS[self.item]
        if isinstance(effect, Revive):
            if not raid_items.revives_left(battle, self.team):
                return OBSTACLES[Obstacle.NO_REVIVES_LEFT]
            return None if target.presence is Presence.FAINTED else refusals.ONLY_FOR_THE_FAINTED
        if isinstance(effect, Remedy | XItem):
            if not target.hp:
                return refusals.NOT_FOR_THE_FAINTED
            return None if _helps(effect, target) else refusals.WOULD_DO_NOTHING
        obstacle = raid_items.obstacle_to(battle, self.item, self.target, self.team)
        return OBSTACLES[obstacle] if obstacle else None

    def use(self, turn: Intervention) -> None:
        """It is trusted. Within a turn ask `refusal` again: another may have got there first."""
        effect, target = ITEM_EFFECTS[self.item], turn.battle.fighter(self.target)
        match effect:
            case Revive():
                raid_items.count_revive(turn.battle, self.team)
                turn.revive(target.uid, target.max_hp * effect.hp_percent // 100)
            case XItem():
                turn.boost(target.uid, effect.stat, X_ITEM_STAGES)
            case Remedy():
                _treat(turn, effect, target)
            case _:
                raid_items.use_raid_item(turn.battle, self.item, self.target, self.team)

    def now(self, battle: Battle, dice: Dice) -> list[Event]:
        """Between turns. Whoever it revives takes the field at once."""
        battle.luck = DiceLuck(dice)
        self.use(Intervention(battle))
        fill_slots(battle)
        battle.hooks.tell_everyone(Effect.on_update)
        return hand_over(battle)


def _helps(effect: Remedy | XItem, target: Fighter) -> bool:
    if isinstance(effect, XItem):
        return target.is_standing and target.stages[effect.stat] < MAX_STAGE
    return effect.helps(target.pokemon, target.max_hp, is_confused=target.is_confused)


def _treat(turn: Intervention, remedy: Remedy, target: Fighter) -> None:
    turn.heal(target.uid, remedy.healing(target.pokemon, target.max_hp))
    if target.status in remedy.cures:
        turn.cure(target.uid)
    if remedy.clears_confusion:
        turn.end_confusion(target.uid)
    remedy.restore_pp(target.pokemon)
