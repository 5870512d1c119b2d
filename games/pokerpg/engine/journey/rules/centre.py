"""The Pokémon Centre."""

from collections.abc import Iterable

from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import VisitCentre
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.modes import Centre
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals

BASE_PRICE = 50
PRICE_PER_LEVEL = 15
DISCOUNT_PERCENT_PER_WIN = 10


def centre_price(now: Situation) -> int:
    if now.mode.centre is Centre.FREE or now.hero.is_shiny:
        return 0
    patients = [pokemon for pokemon in now.journey.party if pokemon.needs_care]
    price = sum(BASE_PRICE + PRICE_PER_LEVEL * pokemon.level for pokemon in patients)
    if now.mode.centre is Centre.CHEAPER_WITH_WINS:
        discount = min(100, DISCOUNT_PERCENT_PER_WIN * now.journey.tally.wins_since_centre)
        return price * (100 - discount) // 100
    return price


@rule(VisitCentre)
class VisitingCentre(Rule[VisitCentre]):
    def candidates(self, now: Situation) -> Iterable[VisitCentre]:
        return [VisitCentre()]

    def refusal(self, now: Situation, command: VisitCentre) -> str | None:
        if not any(pokemon.needs_care for pokemon in now.journey.party):
            return refusals.NOBODY_NEEDS_CARE
        missing = centre_price(now) - now.journey.money
        return refusals.short_of_money(missing) if missing > 0 else None

    def perform(self, game: Game, command: VisitCentre) -> None:
        journey, price = game.journey, centre_price(game)
        journey.spend(price)
        journey.tally.wins_since_centre = 0
        journey.tally.centre_visits += 1
        for pokemon in journey.party:
            pokemon.restore()
        game.emit(events.Rested(price))
