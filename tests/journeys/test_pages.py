"""The game's page, and journeys in the admin."""

import pytest
from django.urls import resolve

from games.pokerpg.journeys import views
from games.pokerpg.journeys.models import LogEntry

JOURNEYS = "/admin/journeys/journey/"
LOG = "/admin/journeys/logentry/"


@pytest.mark.parametrize("path", ["/pokerpg/", "/pokerpg/jornada/any/thing"])
def test_every_address_of_the_game_gives_its_page_and_a_csrf_cookie(client, db, path):
    response = client.get(path)
    assert response.templates[0].name == "pokerpg/game.html"
    assert response.cookies["csrftoken"].value


def test_pictures_are_not_the_page():
    assert resolve("/pokerpg/sprites/items/potion").func is not views.game


def test_staff_find_a_journey_and_read_its_log_with_names_as_text(gamer, admin_client):
    game, other = gamer.start(nickname="<b>Zé</b>"), gamer.start()
    game.play()

    found = admin_client.get(JOURNEYS, {"q": game.id[:8]}).text
    assert game.id in found
    assert other.id not in found
    assert "Fácil" in found
    page = admin_client.get(f"{JOURNEYS}{game.id}/change/").text
    assert f"{LOG}?journey={game.id}" in page
    log = admin_client.get(LOG, {"journey": game.id})
    assert log.context["cl"].result_count == 2
    for html in (found, page, log.text):
        assert "&lt;b&gt;Zé" in html
        assert "<b>Zé" not in html


def test_not_even_a_superuser_changes_a_journey_or_its_log(game, admin_client, stored):
    before = stored()
    for folder, row in ((JOURNEYS, game.id), (LOG, LogEntry.objects.get().id)):
        for action in ("add/", f"{row}/change/", f"{row}/delete/"):
            assert admin_client.post(folder + action, {"post": "yes"}).status_code == 403
    assert stored() == before


def test_deleting_a_player_takes_their_journeys_along(game, admin_client, stored):
    player = LogEntry.objects.get().journey.player
    admin_client.post(f"/admin/accounts/player/{player.id}/delete/", {"post": "yes"})
    assert stored() == [[], []]
