"""Using an item from the bag, and keeping two at hand."""

from collections.abc import Iterable

from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.encounters import aid_refusal, take_turn
from games.pokerpg.engine.journey.commands import PinItem, UseItem
from games.pokerpg.engine.journey.friends.snacks import LIKED_BY
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import item_words, refusals
from games.pokerpg.engine.views.journey import Phase

QUICK_SLOTS = 2


def uses_of(now: Situation, item: str) -> list[UseItem]:
    if item not in ITEM_EFFECTS:
        return []
    targets = [now.hero] if ITEM_EFFECTS[item].is_for_all else now.journey.party
    return [UseItem(item=item, target=pokemon.uid) for pokemon in targets]


def can_be_quick(item: str) -> bool:
    return item in ITEM_EFFECTS or item in LIKED_BY


def toggling(now: Situation, item: str) -> PinItem:
    return PinItem(item=item, is_pinned=item not in now.journey.quick_items)


@rule(UseItem)
class UsingItem(Rule[UseItem]):
    phases = (Phase.EXPLORING, Phase.SHOPPING, Phase.BATTLE)

    def candidates(self, now: Situation) -> Iterable[UseItem]:
        return [use for item in now.journey.bag for use in uses_of(now, item)]

    def refusal(self, now: Situation, command: UseItem) -> str | None:
        journey = now.journey
        if command.item not in journey.bag:
            return refusals.NOT_IN_BAG
        if command.item not in ITEM_EFFECTS:
            return refusals.NOT_USABLE
        if all(pokemon.uid != command.target for pokemon in journey.party):
            return refusals.NOT_IN_PARTY
        if journey.encounter and (reason := aid_refusal(now, journey.member(command.target))):
            return reason
        return ITEM_EFFECTS[command.item].refusal(now, journey.member(command.target))

    def perform(self, game: Game, command: UseItem) -> None:
        def use() -> None:
            effect = ITEM_EFFECTS[command.item]
            if not effect.asks_first:
                game.journey.use_up(command.item)
                game.emit(events.UsedItem(command.item, command.target))
            effect.use(game, game.journey.member(command.target))

        if game.journey.encounter:
            take_turn(game, game.as_action(use))
        else:
            use()


@rule(PinItem)
class PinningItem(Rule[PinItem]):
    phases = UsingItem.phases

    def candidates(self, now: Situation) -> Iterable[PinItem]:
        return [toggling(now, item) for item in now.journey.bag]

    def refusal(self, now: Situation, command: PinItem) -> str | None:
        bag, quick = now.journey.bag, now.journey.quick_items
        if command.item not in bag:
            return refusals.NOT_IN_BAG
        if not can_be_quick(command.item):
            return refusals.NOT_USABLE
        if not command.is_pinned:
            return None if command.item in quick else item_words.NOT_QUICK
        if command.item in quick:
            return item_words.ALREADY_QUICK
        is_full = sum(item in bag for item in quick) == QUICK_SLOTS
        return item_words.QUICK_ITEMS_FULL if is_full else None

    def perform(self, game: Game, command: PinItem) -> None:
        quick = game.journey.quick_items
        if not command.is_pinned:
            quick.remove(command.item)
        elif len(quick) < QUICK_SLOTS:
            quick.append(command.item)
        else:
            run_out = next(item for item in quick if item not in game.journey.bag)
            quick[quick.index(run_out)] = command.item
