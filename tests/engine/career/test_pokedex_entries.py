"""What puts a species in the Pokédex, and in the shiny one."""

from games.pokerpg.engine.career.counters import Measure, fold
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.viewing.pokedex import pokedex_view
from games.pokerpg.engine.journey.battles.encounters import meet
from games.pokerpg.engine.journey.commands import Evolve, Fight, Flee
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.state import EncounterKind
from tests.support.company import someone
from tests.support.journeys import set_out


def pokedex_of(events):
    return pokedex_view(Ledger({Mode.EASY: fold(events)}))


def test_a_reserve_is_seen_once_and_only_if_it_comes_out():
    trip = set_out()
    trip.grow_to(50, "aerialace")
    trip.hero.ability = "runaway"
    foes = [someone(trip, species, 2) for species in ("zubat", "geodude", "onix")]
    foes[1].is_shiny = foes[2].is_shiny = True
    game = Game(trip.journey, trip.content)
    meet(game, EncounterKind.WILD, foes)
    trip.do(Fight(move="aerialace"))
    trip.do(Flee())

    events = [*game.events, *trip.events]
    seen = {mark.subject: n for mark, n in fold(events).items() if mark.measure is Measure.SEEN}
    assert seen == {"zubat": 1, "geodude": 1}
    assert [each.id for each in pokedex_of(events).known if each.is_seen_shiny] == ["geodude"]
    assert sum("shiny" in line.text for line in trip.journey.log) == 1


def test_what_a_shiny_becomes_is_lit_and_so_is_its_shell_but_no_new_shiny_was_found():
    trip = set_out(species="nincada", level=30)
    trip.hero.is_shiny = True
    trip.do(Evolve(target=1))
    trip.answer("ninjask")
    pokedex = pokedex_of(trip.events)
    assert [each.id for each in pokedex.known if each.is_seen_shiny] == ["ninjask", "shedinja"]
    assert pokedex.shinies_seen == 0
