"""Steps, doors, triggers, chests and tall grass."""

from fractions import Fraction

import pytest

from games.pokerpg.engine.journey.commands import (
    Explore,
    Flee,
    Interact,
    PinItem,
    VisitCentre,
    Walk,
)
from games.pokerpg.engine.journey.viewing.saga import map_view
from games.pokerpg.engine.journey.wildlife.repel import Repel
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.saga.play import fights
from games.pokerpg.engine.views.journey import Phase
from games.pokerpg.engine.views.saga import Point
from tests.support.journeys import set_out
from tests.support.saga import pichu_says, saga_content, wake_up


def test_a_saga_sets_out_with_the_companions_that_were_picked():
    saga = wake_up(companions=("squirtle", "eevee", "pikachu"))
    assert [(p.species_id, p.level) for p in saga.journey.allies] == [
        (species, 5) for species in ("squirtle", "eevee", "pikachu")
    ]
    assert saga.at == ("vila", 5, 6)
    for companions in (("eevee",) * 4, ("mewtwo",)):
        with pytest.raises(Refusal):
            wake_up(companions=companions)
    with pytest.raises(Refusal, match="sem companheiros"):
        set_out(companions=("eevee",))


def test_routes_and_maps_keep_to_their_own_modes():
    saga = wake_up()
    assert saga.refused(Explore()) == saga.refused(VisitCentre())
    assert "só existe na Saga" in set_out().refused(Walk(steps="N"))


@pytest.mark.parametrize("steps", ["", "X", "n", "EW" * 33, "SS", "WWW", "NWN", "EEEES"])
def test_a_walk_with_any_bad_step_is_refused_whole(steps):
    assert wake_up().refused(Walk(steps=steps))


def test_the_view_tells_exactly_which_steps_the_rules_accept():
    saga = wake_up()
    world, footing = saga.world, map_view(saga.journey, saga.content).footing
    for y, row in enumerate(footing):
        for x, ground in enumerate(row):
            cell = Point(x, y)
            is_open = cell in world.stops or (ground != "#" and cell not in world.blocked)
            probe = wake_up(saga.content)
            probe.put("vila", x - 1, y)
            probe.walk("E") if is_open else probe.refused(Walk(steps="E"))


def test_a_door_ends_the_walk_and_leads_both_ways():
    saga = wake_up()
    key = saga.world.map_key
    saga.walk("NWW")
    assert saga.world.map_key == key
    saga.walk("NEEEE")
    assert saga.at == ("casa", 3, 2)
    assert saga.world.map_key == map_view(saga.journey, saga.content).key != key
    saga.walk("S")
    assert saga.at == ("vila", 3, 5)


def test_a_trigger_that_cancels_is_a_gate_and_one_that_ends_is_used_up():
    saga = wake_up()
    saga.walk("EENNNNNN")
    assert saga.read_on() == ["Fale com o Pichu antes de sair."]
    assert saga.at == ("vila", 7, 2)
    saga.use("vila.pichu")
    saga.say("O que houve com o poço?")
    saga.say("Até mais.")
    saga.put("vila", 8, 2)
    saga.walk("NN")
    assert saga.read_on() == ["Mato alto chama luta."]
    saga.walk("SNN")
    assert saga.at == ("bosque", 8, 7)
    assert [(each.name, each.is_here) for each in saga.world.world] == [
        ("Bosque", True),
        ("Vila do Poço", False),
    ]


def test_a_chest_opens_once_and_only_from_beside_it():
    saga = wake_up()
    assert "mais perto" in saga.refused(Interact(target="vila.bau"))
    saga.use("vila.bau")
    saga.read_on()
    assert (saga.journey.bag["potion"], saga.journey.money) == (5, 600)
    assert saga.thing("vila.bau").is_open
    assert saga.refused(Interact(target="vila.bau"))


def test_a_hidden_object_needs_the_don_that_reveals():
    saga = wake_up()
    saga.put("vila", 12, 7)
    assert saga.thing("vila.segredo") is None
    assert saga.refused(Interact(target="vila.segredo"))
    saga.progress.dons.append("faro")
    saga.do(Interact(target="vila.segredo"))
    assert saga.journey.bag["rarecandy"] == 1


def test_a_beaten_enemy_is_gone_and_one_that_was_fled_from_is_not():
    saga = wake_up()
    saga.grow_to(30)
    saga.use("bosque.bando")
    assert (saga.foes[0].species_id, saga.foes[0].level, len(saga.foes)) == ("rattata", 3, 2)
    saga.do(Flee())
    assert saga.thing("bosque.bando").figure.pokemon.species == "rattata"
    saga.use("bosque.bando")
    saga.win()
    saga.read_on()
    assert saga.thing("bosque.bando") is None


@pytest.mark.parametrize(("dons", "rate"), [([], 0.14), (["passo-leve"], 0.07)])
def test_tall_grass_keeps_its_odds_and_never_breaks_a_promise_of_safety(dons, rate, monkeypatch):
    met = []
    monkeypatch.setattr(fights, "start_fight", lambda game, kind, foes: met.append(len(foes)))
    saga, steps = wake_up(), 0
    saga.progress.dons += dons
    while steps < 6000:
        saga.put("bosque", 1, 4)
        safe, before = saga.progress.quiet_steps, len(met)
        saga.walk("E" * 10)
        walked = saga.at[1] - 1
        assert walked > safe if len(met) > before else walked == 10
        steps += walked
    assert Fraction(len(met), steps) == pytest.approx(rate, abs=0.015)
    assert set(met) == {1, 2}


def test_a_later_chapter_has_its_route_s_levels_bigger_groups_and_its_map_s_wilds():
    content = saga_content(
        chapters={"poco-seco": {"route": 4}}, maps={"bosque": {"wilds": ["abra"]}}
    )
    saga = wake_up(content, companions=("eevee",) * 3)
    saga.put("bosque", 1, 4)
    while saga.journey.phase is Phase.EXPLORING:
        saga.walk("EW")
    route = saga.region.routes[3]
    assert len(saga.foes) in (2, 3)
    assert all(route.min_level <= foe.level <= route.max_level for foe in saga.foes)
    assert {foe.species_id for foe in saga.foes} == {"abra"}


@pytest.mark.parametrize(("spared", "met"), [("abra", {"abra"}), ("pidgey", set())])
def test_a_selective_repel_goes_by_the_map_s_own_wilds(spared, met, monkeypatch):
    foes = []
    monkeypatch.setattr(fights, "start_fight", lambda game, kind, group: foes.extend(group))
    saga = wake_up(saga_content(maps={"bosque": {"wilds": ["abra", "zubat", "onix"]}}))
    saga.journey.repel = Repel(item="selectiverepel", steps_left=1000, spares=spared)
    for _ in range(20):
        saga.put("bosque", 1, 4)
        saga.walk("E" * 10)
    assert {foe.species_id for foe in foes} == met


def test_a_repel_leaves_a_scripted_fight_as_it_is():
    saga = wake_up(pichu_says("fight wild, wild"))
    saga.journey.repel = Repel(item="selectiverepel", steps_left=30, spares="magikarp")
    saga.use("vila.pichu")
    saga.read_on()
    assert len(saga.foes) == 2
    assert "magikarp" not in [foe.species_id for foe in saga.foes]


def test_the_bag_offers_no_quick_items():
    saga = wake_up()
    assert [each.pin for each in saga.view.bag[0].items if each.item.id == "potion"] == [None]
    assert "Saga" in saga.refused(PinItem(item="potion", is_pinned=True))
