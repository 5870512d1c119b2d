import pytest

from games.pokerpg.engine.career.counters import fold
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.viewing.pokedex import pokedex_view
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.room.commands import (
    ConfirmTrade,
    LeaveRoom,
    PickForTrade,
    ProposeTrade,
    SetReady,
    StartFight,
)
from tests.support.company import join, someone
from tests.support.rooms import Gathering, trained


def haggling(given="pidgey", taken="rattata", item=None):
    """Ana's is in her party, and Bia's in her hideout."""
    room, first, second = Gathering(), trained("eevee", 30), trained("eevee", 30)
    mine = join(first, given, 30, item=item)
    theirs = someone(second, taken, 25)
    second.journey.hideout += [theirs, someone(second, "magikarp", 5)]
    ana, bia = room.arrive("Ana", first), room.arrive("Bia", second)
    ana.do(ProposeTrade(seat=bia.seat))
    ana.do(PickForTrade(uid=mine.uid))
    bia.do(PickForTrade(uid=theirs.uid))
    return room, ana, bia


def confirm(person):
    person.do(person.view.trade.confirm.command)


def test_nothing_moves_until_both_confirm_and_then_each_takes_the_others_place():
    _, ana, bia = haggling(item="leftovers")
    confirm(ana)
    assert ana.trip.journey.allies[0].species_id == "pidgey"
    confirm(bia)
    assert [(each.species_id, each.level) for each in ana.trip.journey.allies] == [("rattata", 25)]
    arrived, other = bia.trip.journey.hideout
    assert (arrived.species_id, arrived.item) == ("pidgey", "leftovers")
    assert len({arrived.uid, other.uid, bia.trip.hero.uid}) == 3
    assert "nenhuma troca" in bia.refused(ConfirmTrade(terms=1))


@pytest.mark.parametrize(
    ("given", "item", "taken", "becomes", "keeps"),
    [
        ("kadabra", None, "rattata", "alakazam", None),
        ("kadabra", "everstone", "rattata", "kadabra", "everstone"),
        ("onix", "metalcoat", "rattata", "steelix", None),
        ("onix", None, "rattata", "onix", None),
        ("karrablast", None, "shelmet", "escavalier", None),
        ("karrablast", None, "rattata", "karrablast", None),
    ],
)
def test_a_trade_evolves_whom_the_games_would(given, item, taken, becomes, keeps):
    _, ana, bia = haggling(given, taken, item)
    bia.trip.journey.stow("linkingcord")
    assert (bia.view.trade.theirs.evolves_into or given).lower() == becomes
    confirm(ana)
    confirm(bia)
    arrived = bia.trip.journey.hideout[0]
    assert (arrived.species_id, arrived.item) == (becomes, keeps)
    assert bia.trip.journey.bag["linkingcord"] == 1


def test_a_last_moment_switch_undoes_the_confirmation_and_cannot_be_confirmed_unseen():
    _, ana, bia = haggling()
    seen = ana.view.trade.confirm.command
    confirm(bia)
    bia.do(PickForTrade(uid=bia.trip.journey.hideout[1].uid))
    assert not ana.view.trade.theirs.has_confirmed
    confirm(bia)
    assert "mudou" in ana.refused(seen)
    assert "aliado" in ana.refused(PickForTrade(uid=ana.trip.hero.uid))


def test_a_trade_holds_the_fight_back_and_ends_when_a_trader_leaves():
    _, ana, bia = haggling()
    for person in (ana, bia):
        person.do(SetReady(is_ready=True))
    assert "troca" in ana.refused(StartFight())
    confirm(bia)
    bia.do(LeaveRoom())
    assert ana.view.trade is None
    assert ana.trip.journey.allies[0].species_id == "pidgey"


def test_a_journey_that_does_not_count_cannot_trade():
    room, ana, bia = haggling()
    confirm(ana)
    room.uncounted.add(ana)
    assert "não verificadas" in bia.refused(bia.view.trade.confirm.command)


def test_nobody_takes_a_pokemon_more_than_five_levels_above_their_own():
    room, strong, weak = Gathering(), trained("eevee", 100), trained("eevee", 10)
    fitting, mighty = join(strong, "pidgey", 15), join(strong, "mewtwo", 16)
    join(weak, "rattata", 3)
    ana, bia = room.arrive("Ana", strong), room.arrive("Bia", weak)
    ana.do(ProposeTrade(seat=bia.seat))
    assert [bool(each.offer.refusal) for each in ana.view.trade.options] == [False, True]
    assert "até o nível 15" in ana.refused(PickForTrade(uid=mighty.uid))
    ana.do(PickForTrade(uid=fitting.uid))


def test_a_shiny_that_arrives_lights_the_shiny_pokedex_but_is_no_new_shiny_found():
    _, ana, bia = haggling()
    ana.trip.journey.allies[0].is_shiny = True
    confirm(ana)
    confirm(bia)
    pokedex = pokedex_view(Ledger({Mode.EASY: fold(bia.trip.events)}))
    assert [each.id for each in pokedex.known if each.is_seen_shiny] == ["pidgey"]
    assert pokedex.shinies_seen == 0
