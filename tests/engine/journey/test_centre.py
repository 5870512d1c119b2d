import pytest

from games.pokerpg.engine.journey.commands import VisitCentre
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.pokemon import Status
from tests.support.journeys import set_out


def hurt(mode, wins=0):
    trip = set_out(mode)
    trip.hero.hp, trip.hero.status, trip.hero.moves[0].pp = 1, Status.BURN, 0
    trip.journey.tally.wins_since_centre = wins
    return trip


@pytest.mark.parametrize(
    ("mode", "wins", "price"),
    [
        (Mode.EASY, 0, 0),
        (Mode.MEDIUM, 0, 125),
        (Mode.MEDIUM, 4, 75),
        (Mode.ROGUELIKE, 2, 100),
        (Mode.ROGUELIKE, 14, 0),
        (Mode.HARD, 4, 125),
        (Mode.HARDCORE, 4, 125),
        (Mode.RANDOMIZER, 4, 125),
    ],
)
def test_the_centre_charges_by_mode_and_restores_everything(mode, wins, price):
    trip = hurt(mode, wins)
    assert trip.view.place.centre_price == price
    trip.do(VisitCentre())
    assert trip.journey.money == 500 - price
    assert (trip.hero.hp, trip.hero.status) == (trip.hero.max_hp, None)
    assert trip.hero.moves[0].pp == trip.hero.moves[0].max_pp
    assert trip.journey.tally.wins_since_centre == 0


def test_the_centre_is_free_for_a_shiny():
    trip = hurt(Mode.HARD)
    trip.hero.is_shiny = True
    assert trip.view.place.centre_price == 0


def test_the_centre_says_how_much_is_missing():
    trip = hurt(Mode.HARD)
    trip.journey.money = 100
    assert trip.refused(VisitCentre()) == "Faltam ₽25."


def test_the_centre_takes_no_money_from_the_healthy():
    assert set_out(Mode.HARD).refused(VisitCentre()) == "Ninguém precisa de cuidados agora."
