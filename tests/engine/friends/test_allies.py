import pytest

from games.pokerpg.engine.battle.events import MoveUsed
from games.pokerpg.engine.journey.commands import (
    CallFromHideout,
    Fight,
    Flee,
    GiveOrder,
    Release,
    Retreat,
    SendToHideout,
    UseItem,
    Watch,
)
from games.pokerpg.engine.journey.events import KnockedOut, LostAlly
from games.pokerpg.engine.journey.friends.state import Order
from games.pokerpg.engine.journey.setup import Mode
from tests.support.company import ambush, face, happened, join, someone
from tests.support.journeys import set_out

IDLE = Fight(move="splash")


def leader(mode=Mode.EASY):
    trip = set_out(mode)
    trip.grow_to(30, "splash")
    return trip


def under_orders(trip, order, *description, **details):
    ally = join(trip, *description, **details)
    trip.do(GiveOrder(uid=ally.uid, order=order))
    return ally


def moves_of(trip, pokemon):
    return [used.move_id for used in happened(trip, MoveUsed) if used.uid == pokemon.uid]


def test_an_ally_picks_its_best_move_and_both_get_the_full_experience():
    trip = leader()
    ally = join(trip, "squirtle", 30, "tackle", "watergun", "selfdestruct")
    face(trip, someone(trip, "geodude", 10))
    trip.do(IDLE)
    [knockout] = happened(trip, KnockedOut)
    assert (knockout.by, knockout.move, knockout.species) == (ally.uid, "watergun", "geodude")
    assert ally.xp == trip.hero.xp > 0


def test_an_ally_holds_back_a_blast_that_could_bring_the_player_down():
    trip = leader(Mode.ROGUELIKE)
    ally = join(trip, "sandslash", 60, "earthquake", "scratch")
    trip.hero.hp = 1
    face(trip, *(someone(trip, "geodude", 40) for _ in range(3)))
    trip.do(IDLE)
    assert moves_of(trip, ally) == ["scratch"]


def test_an_ally_picks_its_own_moves_keeps_a_status_one_and_asks_only_to_evolve():
    trip = leader()
    ally = join(trip, "squirtle", 14, "tackle", "pound", "scratch", "withdraw")
    trip.journey.stow("rarecandy", 2)
    for _ in range(2):
        trip.do(UseItem(item="rarecandy", target=ally.uid))
    assert [ally.knows(move) for move in ("waterpulse", "withdraw")] == [True, True]
    assert len(trip.journey.questions) == 1
    trip.answer("wartortle")
    assert ally.species_id == "wartortle"


def test_gentle_allies_wear_a_wild_down_and_never_knock_it_out():
    trip = leader()
    for _ in range(2):
        under_orders(trip, Order.GENTLE, "rattata", 14, "tackle", "furyswipes", "toxic")
    wild = face(trip, someone(trip, "pidgey", 20, "splash"))
    for _ in range(15):
        trip.do(IDLE)
    assert 0 < wild.hp < wild.max_hp // 2


def test_a_gentle_ally_does_not_spare_a_hunter_s_pokemon():
    trip = leader()
    under_orders(trip, Order.GENTLE, "rattata", 30, "swift")
    ambush(trip, someone(trip, "pidgey", 3))
    trip.do(IDLE)
    assert trip.journey.tally.hunters == 1


@pytest.mark.parametrize(("order", "used"), [(Order.STATUS, ["growl"]), (Order.HOLD, [])])
def test_an_ally_can_be_told_not_to_attack_and_the_order_costs_no_turn(order, used):
    trip = leader()
    ally = join(trip, "rattata", 30, "swift", "growl")
    face(trip, someone(trip, "pidgey", 3))
    trip.do(GiveOrder(uid=ally.uid, order=order))
    assert trip.view.battle.scene.turn == 1
    trip.do(IDLE)
    assert moves_of(trip, ally) == used


def test_a_resting_ally_is_out_of_the_battle_and_of_the_bag_s_reach():
    trip = leader()
    ally = under_orders(trip, Order.REST, "rattata", 30, "swift", hp=1)
    face(trip, someone(trip, "pidgey", 3))
    assert [each.uid for each in trip.view.battle.scene.ours.fielded] == [trip.hero.uid]
    assert "fora desta luta" in trip.refused(UseItem(item="potion", target=ally.uid))
    assert "fora da batalha" in trip.refused(GiveOrder(uid=ally.uid, order=Order.FREE))


def test_retreating_needs_an_ally_and_dodges_the_round():
    trip = leader()
    face(trip, someone(trip, "pidgey", 3))
    assert "aliado de pé" in trip.refused(Retreat())
    trip.do(Flee())
    ally = join(trip, "rattata", 30)
    face(trip, someone(trip, "pidgey", 20, "swift"))
    trip.do(Retreat())
    assert (trip.hero.hp, ally.hp < ally.max_hp) == (trip.hero.max_hp, True)
    assert len(trip.view.battle.scene.ours.fielded) == 2


def test_a_player_who_is_roared_away_watches_idle_allies_fight_and_earns_nothing():
    trip = leader()
    ally = under_orders(trip, Order.HOLD, "rattata", 30, "swift")
    while not (trip.journey.encounter and trip.view.battle.watch):
        face(trip, someone(trip, "pidgey", 3, "roar"))
        assert "está na luta" in trip.refused(Watch())
        trip.do(IDLE)
    assert trip.refused(IDLE) == "Você está fora desta luta."
    assert trip.view.battle.flee.refusal is None
    trip.do(Watch())
    assert (trip.journey.tally.wins, trip.hero.xp, ally.xp > 0) == (1, 0, True)


def test_the_player_s_faint_loses_the_battle_though_an_ally_stands():
    trip = leader()
    join(trip, "snorlax", 50)
    trip.hero.hp = 1
    face(trip, someone(trip, "pidgey", 20, "swift"))
    trip.do(IDLE)
    assert (trip.journey.encounter, trip.journey.tally.faints) == (None, 1)


def fallen_ally(mode):
    trip = leader(mode)
    ally = join(trip, "caterpie", 20, hp=1)
    face(trip, someone(trip, "pidgey", 3, "swift"))
    trip.do(IDLE)
    trip.journey.stow("revive")
    return trip, ally


def test_a_revive_brings_an_ally_back_onto_the_field():
    trip, ally = fallen_ally(Mode.HARD)
    trip.do(UseItem(item="revive", target=ally.uid))
    assert ally.hp == ally.max_hp // 2
    assert len(trip.view.battle.scene.ours.fielded) == 2


def test_in_roguelike_a_fainted_ally_is_lost_for_good():
    trip, ally = fallen_ally(Mode.ROGUELIKE)
    assert "não volta" in trip.refused(UseItem(item="revive", target=ally.uid))
    trip.do(Flee())
    assert (trip.journey.allies, trip.journey.tally.allies_lost) == ([], 1)
    assert [lost.was_captured for lost in happened(trip, LostAlly)] == [False]


def test_friends_trade_places_even_when_party_and_hideout_are_both_full():
    trip = leader()
    first, second, third, *_ = (join(trip, "caterpie", 5) for _ in range(32))
    assert "lotado" in trip.refused(SendToHideout(uid=first.uid))
    assert "cheia" in trip.refused(CallFromHideout(uid=third.uid))
    assert "cheia" in trip.refused(CallFromHideout(uid=third.uid, instead_of=trip.hero.uid))
    trip.do(CallFromHideout(uid=third.uid, instead_of=first.uid))
    assert (trip.journey.allies, trip.journey.hideout[-1]) == ([second, third], first)
    assert len(trip.view.hideout) == 30
    assert not any(sheet.swaps for sheet in trip.view.hideout)


def test_a_released_friend_leaves_its_item_and_the_player_cannot_be_sent_away():
    trip = leader()
    ally = join(trip, "caterpie", 5, item="leftovers")
    trip.do(SendToHideout(uid=ally.uid))
    trip.do(Release(uid=ally.uid))
    assert (trip.journey.hideout, trip.journey.bag["leftovers"]) == ([], 1)
    assert trip.journey.tally.allies_lost == 0
    for command in (Release(uid=trip.hero.uid), SendToHideout(uid=trip.hero.uid)):
        assert "não é um dos seus aliados" in trip.refused(command)
