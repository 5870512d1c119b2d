"""Where the rules of eggs, friends, hunters, repels, missions and packs meet."""

from dataclasses import replace

from games.pokerpg.engine.journey import commands, events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.events import HunterAppeared
from games.pokerpg.engine.journey.nest.care import lay
from games.pokerpg.engine.journey.play import can_adopt
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.pokemon import PERFECT_IVS
from games.pokerpg.engine.views.beats import Evolves
from tests.support.company import face, happened, join, someone
from tests.support.journeys import set_out


def with_ready_egg(trip):
    lay(Game(trip.journey, trip.content), someone(trip, "dratini", 5))
    trip.journey.eggs[0].steps_walked = trip.journey.eggs[0].steps_needed
    return trip


def wander(trip, steps):
    """Each battle is dropped as it starts."""
    for _ in range(steps):
        trip.do(commands.Explore())
        trip.journey.encounter = None


def test_what_parents_were_given_in_the_party_works_from_the_hideout():
    trip = set_out()
    for species, item in (("eevee", "everstone"), ("ditto", "destinyknot")):
        parent = join(trip, species, 20)
        parent.ivs, parent.nature = PERFECT_IVS, "timid" if species == "eevee" else "brave"
        trip.journey.stow(item)
        trip.do(commands.Equip(item=item, target=parent.uid))
        trip.do(commands.SendToHideout(uid=parent.uid))
    wander(trip, 90)
    assert {egg.baby.nature for egg in trip.journey.eggs} == {"timid"}
    assert all(egg.baby.ivs.count(31) >= 5 for egg in trip.journey.eggs)


def test_a_newborn_can_be_released_before_it_is_greeted():
    trip = with_ready_egg(set_out())
    trip.do(commands.Travel(route=trip.region.routes[1].id))
    trip.do(commands.Release(uid=trip.journey.allies[0].uid))
    assert trip.view.nest.reveal.title == "Nasceu Dratini!"
    trip.do(commands.GreetNewborn())
    assert (trip.view.nest.reveal, trip.journey.allies) == (None, [])


def test_roguelike_warns_that_a_newborn_can_be_lost_and_that_a_revive_will_not_help():
    trip = with_ready_egg(set_out(Mode.ROGUELIKE))
    trip.do(commands.Travel(route=trip.region.routes[1].id))
    assert "Descansar" in trip.view.nest.reveal.text
    trip.do(commands.EnterShop())
    wares = {each.item.id: each for each in trip.view.shop.divisions[0].items}
    assert "quem desmaia não volta" in wares["revive"].marker.label
    assert wares["potion"].marker is None


def test_eggs_and_global_missions_cross_to_another_map_and_the_old_map_s_stay_behind():
    trip = set_out(has_missions=True)
    trip.grow_to(70, "swift")
    trip.beat("pidgey", 3)
    lay(Game(trip.journey, trip.content), someone(trip, "dratini", 5))
    trip.journey.generations_won.append(1)
    trip.journey.alphas_beaten.append(trip.journey.route)
    trip.do(commands.ChooseRegion())
    trip.answer("johto")
    view = trip.view
    assert len(view.nest.eggs) == 1
    assert {card.route_name for card in view.missions.under_way} == {None, view.place.name}
    [alpha] = view.place.challenges
    assert (alpha.is_beaten, alpha.foes[0].level > 70) == (False, True)


def test_a_selective_repel_leaves_whole_herds_of_its_species_and_every_hunter():
    trip = set_out()
    trip.edit_route(herd_percent=100)
    trip.journey.sightings["pidgey"] = 0
    trip.use("selectiverepel")
    trip.answer("pidgey")
    wander(trip, 30)
    herds = [met.species for met in happened(trip, events.Met) if met.kind == "wild"]
    assert set(herds) == {("pidgey",) * 2, ("pidgey",) * 3}
    assert happened(trip, HunterAppeared)


def test_a_pack_without_the_item_that_a_foe_holds_waits_for_the_end_of_the_battle():
    trip = set_out()
    fewer = replace(trip.content, items=tuple(i for i in trip.content.items if i.id != "lumberry"))
    assert can_adopt(trip.journey, trip.content, fewer)
    face(trip, someone(trip, "pidgey", 3, item="lumberry"))
    assert not can_adopt(trip.journey, trip.content, fewer)
    assert can_adopt(trip.journey, fewer, trip.content)


def test_the_log_says_why_a_standing_ally_stops_fighting():
    trip = set_out()
    trip.faint()
    assert "a sua equipe corre" not in trip.log
    join(trip, "steelix", 100)
    trip.faint()
    assert "a sua equipe corre" in trip.log


def test_an_evolution_is_named_only_after_it_has_been_shown():
    trip = set_out(species="pikachu")
    trip.use("thunderstone")
    beats = trip.answer("raichu").beats
    shown = next(n for n, beat in enumerate(beats) if isinstance(beat.cue, Evolves))
    assert "Raichu" not in beats[shown].line.text
    assert beats[shown + 1].line.text == "Pikachu evoluiu para Raichu!"
