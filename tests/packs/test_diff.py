"""A change reads as staff would say it, and a problem leads to its field."""

import pytest

from games.packs.diff.fields import Comparison
from games.packs.diff.wording import Wording
from games.packs.status import DraftStatus
from games.packs.tables import Table
from games.pokerpg.content.models import Badge, BadgeGift, Item, Mission, Region, Route
from games.pulo_da_conta.models import Tuning
from games.space_hauler.models import Ship

pytestmark = pytest.mark.django_db


def draft_diff():
    changes = [change for _, rows in DraftStatus().changes for change in rows]
    return [str(each) for change in changes for each in change.differences]


def diff(before, after, **wording):
    table = Table("maps", Item, wording=Wording(**wording))
    return [str(each) for each in Comparison(table, lambda *_: None).differences(before, after)]


def test_plain_fields_show_both_values_in_the_admins_words():
    Item.objects.filter(id="potion").update(price=1500, is_retired=True)
    assert draft_diff() == ["Preço (₽): [-200] → [+1.500]", "Aposentado: [-não] → [+sim]"]


def test_a_reference_shows_the_name_of_its_row():
    mission = Mission.objects.filter(reward_item=None).first()
    Mission.objects.filter(id=mission.id).update(reward_item="potion")
    assert draft_diff() == ["Item: [+Poção]"]


def test_a_routes_lists_are_compared_species_by_species(first_route):
    residents = first_route.encounters.filter(role="resident")
    residents.filter(species="pidgey").update(weight=7)
    residents.filter(species="rattata").delete()
    first_route.encounters.create(role="resident", species="ditto", weight=3, position=99)
    alpha = first_route.encounters.get(role="alpha")
    first_route.encounters.filter(role="alpha").update(level=40)
    assert set(draft_diff()) == {
        "Moradores › Pidgey › Peso: [-automático] → [+7]",
        "Moradores: sai [-Rattata]",
        "Moradores: entra [+Ditto (peso: 3)]",
        f"Alfa › Nível: [-{alpha.level}] → [+40]",
    }


def test_a_reordering_is_one_line():
    Region.objects.filter(id="kanto").update(starters=["squirtle", "bulbasaur", "charmander"])
    assert draft_diff() == ["Iniciais: nova ordem: [+Squirtle, Bulbasaur, Charmander]"]


def test_long_text_is_compared_by_word():
    before, after = "Um campo calmo perto de casa.", "Um campo agitado perto de casa."
    assert diff({"texto": before}, {"texto": after}) == [
        "Texto: Um campo [-calmo ][+agitado ]perto de casa."
    ]


def test_an_entry_put_among_nameless_ones_leaves_the_others_alone():
    lines = [{"fala": "Oi"}, {"fala": "Tudo bem?"}, {"fala": "Tchau"}]
    changed = [{"fala": "Psiu"}, *lines[:2], {"fala": "Adeus"}]
    assert diff({"falas": lines}, {"falas": changed}) == [
        "Falas › nº 1: entra [+fala: Psiu]",
        "Falas › nº 4 › Fala: [-Tchau] → [+Adeus]",
    ]


def test_a_section_sums_up_a_value_too_big_to_show():
    def cells(before, after):
        return f"{sum(a != b for a, b in zip(before, after, strict=True))} casas pintadas"

    assert diff({"casas": "...."}, {"casas": ".##."}, summaries={"casas": cells}) == [
        "Casas: 2 casas pintadas"
    ]


def test_a_value_that_changes_shape_is_still_shown():
    assert diff({"n": 0, "a": [1], "b": {"x": 1}}, {"n": [1], "a": 0, "b": None}) == [
        "N: [-0] → [+1]",
        "A: [-1] → [+0]",
        "B: [-x: 1] → [+em branco]",
    ]


@pytest.mark.parametrize(
    ("rows", "change", "field"),
    [
        (Route.objects.filter(region="kanto", position=1), {"min_level": 99}, "min_level"),
        (Region.objects.filter(id="kanto"), {"starters": []}, "starters"),
        (Mission.objects.filter(goal="level"), {"target": 101}, "target"),
        (Badge.objects.all(), {"target": 0}, "target"),
        (BadgeGift.objects.all(), {"quantity": 100}, "gifts"),
        (Ship.objects.all(), {"starting_scrap": 0}, "starting_scrap"),
        (Tuning.objects.all(), {"jump_height": 1}, "jump_height"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_problem_links_to_an_element_of_its_rows_page(admin_client, rows, change, field):
    rows.update(**change)
    problem = DraftStatus().problems[0]
    page, anchor = problem.link.split("#")
    assert problem.field == field
    assert f'id="{anchor}"' in admin_client.get(page).text
