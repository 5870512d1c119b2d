"""The shop."""

from collections.abc import Iterable

from games.pokerpg.engine.content import Item
from games.pokerpg.engine.items import events as item_events
from games.pokerpg.engine.items.holdables import is_earned
from games.pokerpg.engine.items.prices import MOST_AT_ONCE, cost, is_on_sale, resale_value
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import Buy, Discard, EnterShop, LeaveShop, Sell
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.rules.outfitting import AT_LEISURE
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import item_words, refusals
from games.pokerpg.engine.views.journey import Phase


def stock(now: Situation) -> list[Item]:
    return [item for item in now.content.items if is_on_sale(now, item)]


def parting(now: Situation, item: Item) -> Sell | Discard:
    """What the shop would not pay for can only be thrown away."""
    return Sell(item=item.id) if resale_value(now, item) else Discard(item=item.id)


@rule(EnterShop)
class EnteringShop(Rule[EnterShop]):
    def candidates(self, now: Situation) -> Iterable[EnterShop]:
        return [EnterShop()]

    def perform(self, game: Game, command: EnterShop) -> None:
        game.journey.is_shopping = True


@rule(LeaveShop)
class LeavingShop(Rule[LeaveShop]):
    phases = (Phase.SHOPPING,)

    def candidates(self, now: Situation) -> Iterable[LeaveShop]:
        return [LeaveShop()]

    def perform(self, game: Game, command: LeaveShop) -> None:
        game.journey.is_shopping = False


@rule(Buy)
class Buying(Rule[Buy]):
    phases = (Phase.SHOPPING,)

    def candidates(self, now: Situation) -> Iterable[Buy]:
        return [Buy(item=item.id) for item in stock(now)]

    def refusal(self, now: Situation, command: Buy) -> str | None:
        item = now.content.item_by_id.get(command.item)
        if item and not is_earned(now, item.id):
            return item_words.NOT_EARNED
        if item is None or not is_on_sale(now, item):
            return refusals.NOT_ON_SALE
        if not 1 <= command.quantity <= MOST_AT_ONCE:
            return refusals.bad_quantity(MOST_AT_ONCE)
        missing = cost(now, item, command.quantity) - now.journey.money
        return refusals.short_of_money(missing) if missing > 0 else None

    def perform(self, game: Game, command: Buy) -> None:
        total = cost(game, game.item(command.item), command.quantity)
        game.journey.spend(total)
        game.journey.stow(command.item, command.quantity)
        game.emit(events.Bought(command.item, command.quantity, total))


@rule(Sell)
class Selling(Rule[Sell]):
    phases = AT_LEISURE

    def candidates(self, now: Situation) -> Iterable[Sell]:
        return [Sell(item=item) for item in now.journey.bag]

    def refusal(self, now: Situation, command: Sell) -> str | None:
        if reason := _shortage(now, command):
            return reason
        return None if resale_value(now, now.item(command.item)) else item_words.WORTHLESS

    def perform(self, game: Game, command: Sell) -> None:
        _part_with(game, command)


@rule(Discard)
class Discarding(Rule[Discard]):
    phases = AT_LEISURE

    def candidates(self, now: Situation) -> Iterable[Discard]:
        return [Discard(item=item) for item in now.journey.bag]

    def refusal(self, now: Situation, command: Discard) -> str | None:
        if reason := _shortage(now, command):
            return reason
        return item_words.WORTH_SELLING if resale_value(now, now.item(command.item)) else None

    def perform(self, game: Game, command: Discard) -> None:
        _part_with(game, command)


def _shortage(now: Situation, command: Sell | Discard) -> str | None:
    owned = now.journey.bag.get(command.item)
    if owned is None:
        return refusals.NOT_IN_BAG
    return None if 1 <= command.quantity <= owned else refusals.bad_quantity(owned)


def _part_with(game: Game, command: Sell | Discard) -> None:
    total = resale_value(game, game.item(command.item)) * command.quantity
    game.journey.use_up(command.item, command.quantity)
    game.journey.earn(total)
    game.emit(item_events.Sold(command.item, command.quantity, total))
