"""The shop."""

from collections.abc import Iterable

from games.pokerpg.engine.content import Item
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import Buy, EnterShop, LeaveShop
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.journey import Phase

MOST_AT_ONCE = 99


def is_on_sale(item: Item) -> bool:
    return item.price > 0 and not item.is_retired


def stock(now: Situation) -> list[Item]:
    return [item for item in now.content.items if is_on_sale(item)]


def most_affordable(now: Situation, item: Item) -> int:
    return min(MOST_AT_ONCE, now.journey.money // item.price)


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
        if item is None or not is_on_sale(item):
            return refusals.NOT_ON_SALE
        if not 1 <= command.quantity <= MOST_AT_ONCE:
            return refusals.bad_quantity(MOST_AT_ONCE)
        missing = item.price * command.quantity - now.journey.money
        return refusals.short_of_money(missing) if missing > 0 else None

    def perform(self, game: Game, command: Buy) -> None:
        total = game.item(command.item).price * command.quantity
        game.journey.spend(total)
        game.journey.stow(command.item, command.quantity)
        game.emit(events.Bought(command.item, command.quantity, total))
