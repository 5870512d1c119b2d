"""The default missions, their checks, and their admin."""

from dataclasses import replace

import pytest

from games.pokerpg.content.models import Mission
from games.pokerpg.content.pokeapi.figures import read_figures
from games.pokerpg.content.pokeapi.sources import folder_source
from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.missions.book import book_of
from games.pokerpg.engine.missions.checks import check_missions
from tests.content_editor.test_estimated_figures import POKEAPI
from tests.support.journeys import with_mission

LIST = "/admin/pokerpg_content/mission/"


def test_every_map_has_the_17_global_missions_and_20_of_its_own_with_their_own_words():
    content = default_content()
    assert {len(book_of(content, region.id)) for region in content.regions} == {37}
    assert len({mission.name for mission in content.missions}) == 197
    assert len({mission.description for mission in content.missions}) == 197
    assert list(check_missions(content)) == []


def test_the_default_missions_can_be_done_with_imported_figures_too():
    if not POKEAPI.is_dir():
        pytest.skip("needs PokéAPI's CSV files")
    content = replace(default_content(), figures=read_figures(folder_source(POKEAPI)))
    assert list(check_missions(content)) == []


@pytest.mark.parametrize(
    ("key", "change", "complaint"),
    [
        ("kanto-especie-1", {"species": ("onix",)}, "Onix não mora"),
        ("kanto-especie-1", {"target": 100}, "se esgota depois do 21"),
        ("kanto-especie-1", {"after": "kanto-alfa-9"}, "só depois de a rota se esgotar"),
        ("kanto-especie-1", {"species": ()}, "Escolha uma espécie"),
        ("kanto-especie-1", {"reward_item": "nada"}, "não existe"),
        ("kanto-alfa-1", {"after": "kanto-alfa-3"}, "dá uma volta"),
        ("kanto-alfa-1", {"after": "johto-alfa-1"}, "só existe em Johto"),
        ("kanto-alfa-1", {"route": None}, "precisa de uma rota"),
        ("kanto-campeao", {"route": "kanto-gruta-do-luar"}, "não tem lendários"),
        ("nivel-2", {"target": 101}, "entre 1 e 100"),
    ],
)
def test_a_mission_that_cannot_be_completed_is_a_flaw(key, change, complaint):
    flaws = check_missions(with_mission(default_content(), key, **change))
    assert any(flaw.id == key and complaint in flaw.message for flaw in flaws)


def test_staff_read_automatic_counts_and_get_mistakes_beside_their_fields(admin_client):
    assert "Derrote 24 Pidgey" in admin_client.get(LIST, {"q": "pidgey"}).text
    form = {"name": "Nova", "id": "nova", "description": "Vá.", "goal": "wins", "position": 0}
    form |= {"shown_at_level": 1, "shown_at_progress": 0, "reward_money": 5, "reward_quantity": 1}
    assert "Diga quanto a missão pede" in admin_client.post(f"{LIST}add/", form).text
    admin_client.post(f"{LIST}add/", form | {"target": 7})
    assert Mission.objects.get(id="nova").target == 7
