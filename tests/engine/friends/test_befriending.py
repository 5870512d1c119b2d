import pytest

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import Befriend, Fight, Flee, OfferSnack
from games.pokerpg.engine.journey.events import Recruited
from games.pokerpg.engine.journey.friends.events import OfferedSnack
from games.pokerpg.engine.journey.friends.snacks import LIKED_BY
from tests.support.company import ambush, face, happened, join, someone
from tests.support.journeys import set_out


def carrying(seed=1, **bag):
    trip = set_out(seed=seed)
    trip.grow_to(30, "splash", "swift")
    trip.journey.bag = bag
    return trip


def tap(trip, wild):
    """One tap, followed as the client follows it."""
    trip.do(Befriend(target=wild.uid))
    while trip.journey.encounter and (repeat := trip.view.battle.courting.repeat):
        trip.do(repeat.command)


def test_each_type_likes_exactly_one_snack():
    assert sorted(type_ for types in LIKED_BY.values() for type_ in types) == sorted(Type)


@pytest.mark.parametrize("seed", range(6))
def test_one_tap_wins_an_ordinary_wild_over_within_five_snacks(seed):
    trip = carrying(seed, wildhoney=5)
    wild = face(trip, someone(trip, "rattata", 5, hp=1, item="lumberry"))
    tap(trip, wild)
    assert trip.journey.allies == [wild]
    assert (wild.item, wild.bond, wild.hp) == ("lumberry", 120, wild.max_hp)
    assert all(20 <= offer.gain <= 35 for offer in happened(trip, OfferedSnack))
    assert trip.journey.bag.get("wildhoney", 0) == 5 - len(happened(trip, OfferedSnack))
    assert (trip.journey.tally.friends, trip.journey.tally.wins, trip.hero.xp) == (1, 0, 0)


def test_the_tap_picks_the_liked_snack_with_the_largest_stock():
    trip = carrying(wildhoney=2, driedfish=3, oldbattery=9)
    trip.do(Befriend(target=face(trip, someone(trip, "pidgey", 5)).uid))
    assert trip.journey.bag == {"wildhoney": 2, "driedfish": 2, "oldbattery": 9}


def test_a_snack_that_it_does_not_like_is_refused_at_a_tap_and_barely_counts_by_hand():
    trip = carrying(oldbattery=1)
    wild = face(trip, someone(trip, "rattata", 5))
    assert "gosta de Mel Silvestre" in trip.refused(Befriend(target=wild.uid))
    trip.do(OfferSnack(item="oldbattery", target=wild.uid))
    assert trip.view.battle.courting.prospects[0].friendship.value <= 5
    assert not trip.journey.bag


def test_a_legendary_gains_a_quarter_and_the_run_stops_after_five():
    trip = carrying(oldbattery=30)
    mew = face(trip, someone(trip, "mew", 5))
    tap(trip, mew)
    assert all(5 <= offer.gain <= 8 for offer in happened(trip, OfferedSnack))
    assert "já foram 5" in trip.log
    assert "já terminou" in trip.refused(Befriend(target=mew.uid, is_repeat=True))
    tap(trip, mew)
    assert trip.journey.bag["oldbattery"] == 20


def test_the_run_stops_when_the_player_is_down_to_half():
    trip = carrying(wildhoney=5)
    trip.hero.hp = trip.hero.max_hp // 2 + 1
    tap(trip, face(trip, someone(trip, "rattata", 5, "swift")))
    assert (trip.journey.bag["wildhoney"], "HP chegou à metade" in trip.log) == (4, True)


def test_the_run_stops_when_an_ally_falls():
    trip = carrying(wildhoney=5)
    join(trip, "caterpie", 2, hp=1)
    tap(trip, face(trip, someone(trip, "rattata", 5, "swift")))
    assert (trip.journey.bag["wildhoney"], "um aliado caiu" in trip.log) == (4, True)


def test_the_run_stops_when_the_liked_snacks_run_out():
    trip = carrying(wildhoney=2, oldbattery=5)
    tap(trip, face(trip, someone(trip, "rattata", 5)))
    assert (trip.journey.bag, "acabaram os petiscos" in trip.log) == ({"oldbattery": 5}, True)


def test_a_run_survives_a_save_and_any_other_turn_ends_it():
    trip = carrying(wildhoney=5)
    trip.do(Befriend(target=face(trip, someone(trip, "rattata", 5)).uid))
    trip.journey = saves.load(saves.dump(trip.journey))
    assert trip.view.battle.courting.repeat.refusal is None
    trip.do(Fight(move="splash"))
    assert trip.view.battle.courting.repeat is None


def test_a_wild_more_than_five_levels_above_will_not_listen():
    trip = carrying(wildhoney=5)
    near, far = someone(trip, "rattata", 35), someone(trip, "rattata", 36)
    face(trip, near, far)
    assert "forte demais" in trip.refused(Befriend(target=far.uid))
    assert "forte demais" in trip.refused(OfferSnack(item="wildhoney", target=far.uid))
    trip.do(Befriend(target=near.uid))


def test_bad_offers_spend_nothing():
    trip = carrying(wildhoney=5, potion=1)
    owned = someone(trip, "rattata", 5)
    ambush(trip, owned)
    assert "Só Pokémon selvagens" in trip.refused(Befriend(target=owned.uid))
    trip.do(Flee())
    wild = face(trip, someone(trip, "rattata", 5))
    assert "em campo" in trip.refused(Befriend(target=trip.hero.uid))
    assert "não é um petisco" in trip.refused(OfferSnack(item="potion", target=wild.uid))
    assert "não tem" in trip.refused(OfferSnack(item="driedfish", target=wild.uid))


def test_a_friend_from_a_herd_comes_along_even_if_the_player_then_flees():
    trip = carrying(wildhoney=5)
    second = someone(trip, "pidgey", 5)
    face(trip, someone(trip, "rattata", 5), second)
    tap(trip, second)
    assert trip.journey.encounter
    trip.do(Flee())
    assert trip.journey.allies == [second]


def test_the_last_place_is_in_the_hideout_and_cannot_be_promised_twice():
    trip = carrying(wildhoney=10)
    for _ in range(31):
        join(trip, "caterpie", 30)
    first, second = someone(trip, "rattata", 5), someone(trip, "rattata", 5)
    face(trip, first, second)
    tap(trip, first)
    assert "lotados" in trip.refused(Befriend(target=second.uid))
    trip.do(Flee())
    assert [event.home for event in happened(trip, Recruited)] == ["hideout"]
    assert (len(trip.journey.allies), len(trip.journey.hideout)) == (2, 30)
