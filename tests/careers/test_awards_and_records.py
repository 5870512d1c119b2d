"""Prizes, records and the Hall of Fame, through the requests that play and show them."""

import json
from uuid import uuid4

import pytest
from django.contrib.auth import get_user_model

from accounts.holdings import HOLDINGS
from accounts.models import Player
from games.packs.actions import publish
from games.pokerpg.careers import actions, records
from games.pokerpg.careers.models import Award, Famer
from games.pokerpg.content.models import Badge
from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import EndJourney
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
from tests.journeys.gamers import END, Gamer
from tests.support.careers import marks
from tests.support.company import face, someone
from tests.support.journeys import Trip, set_out

CAREER = "/api/pokerpg/career"


@pytest.fixture
def gamer(db):
    gamer = Gamer()
    gamer.get("/api/pokerpg/creation")
    gamer.player = Player.objects.get()
    return gamer


def save_of(game):
    return Save.of(Journey.objects.get(id=game.id))


def beat_a_pidgey(game):
    save = save_of(game)
    trip = Trip(save.state, save.content)
    trip.grow_to(6, "swift")
    face(trip, someone(trip, "pidgey", 2, hp=1))
    Journey.objects.filter(id=game.id).update(snapshot=json.dumps(saves.dump(trip.journey)))
    game.state = game.reload()
    return " ".join(beat["line"]["text"] for beat in game.play()["beats"] if beat["line"])


def test_a_prize_is_told_at_once_reaches_other_journeys_and_is_credited_at_the_end(gamer):
    nearly = marks(defeated={"pidgey": 9}, type_finished={"flying": 199})
    actions.add(gamer.player.pk, Mode.ROGUELIKE, nearly)
    game, other = gamer.start(mode="roguelike"), gamer.start(mode="hard")
    told = beat_a_pidgey(game)
    assert "Pidgey desbloqueado!" in told
    assert "Tera Voador!" in told

    assert other.reload()["revision"] == other.reload()["revision"] == 1
    for each in (game, other):
        assert save_of(each).state.standing.gimmicks == Earned(tera_types=("flying",))
    assert replay(Journey.objects.get(id=other.id)) == save_of(other).state
    other.play(END)

    game.play(END)
    gamer.call("DELETE", game.path)
    legacy = gamer.get(f"{CAREER}/journeys/{game.id}").json()
    assert [each["name"] for each in legacy["prizes"]] == ["Pidgey desbloqueado", "Tera Voador"]
    assert legacy["hall_place"] == 1
    rows = {row["id"]: (row["value"], row["best"], row["is_record"]) for row in legacy["records"]}
    assert (rows["level"], rows["wins"]) == ((6, 5, True), (1, 0, True))
    assert (
        gamer.start(mode="medium", species="pidgey").state["view"]["party"][0]["name"] == "Pidgey"
    )

    career = gamer.get(CAREER).json()
    assert career["savings"] == legacy["savings"] + 50
    assert [each["level"] for each in career["bests"]] == [6]
    assert [move["id"] for move in career["hall"][0]["moves"]] == ["swift"]
    assert gamer.get(f"{CAREER}/pokedex/pidgey").json()["defeated"] == 10
    for path in (f"journeys/{game.id}", "pokedex/pidgey", "pokedex/nobody"):
        assert Gamer().get(f"{CAREER}/{path}").status_code == 404


def test_an_earned_badge_outlasts_a_higher_target_and_its_retirement(gamer):
    actions.add(gamer.player.pk, Mode.HARD, marks(knockouts=1000))
    assert "3× Poção" in gamer.get(f"{CAREER}/achievements").json()["perks"]
    Badge.objects.filter(id="bom-de-briga").update(target=5000, is_retired=True)
    publish(by=get_user_model().objects.create_superuser("staff"))
    assert save_of(gamer.start()).state.bag["potion"] == 6
    assert "Bom de briga" in gamer.get(f"{CAREER}/achievements").content.decode()
    assert "Bom de briga" not in Gamer().get(f"{CAREER}/achievements").content.decode()


def finish(player, level, mode=Mode.ROGUELIKE):
    trip = set_out(mode)
    trip.grow_to(level)
    trip.do(EndJourney())
    actions.finish(player.pk, uuid4(), Situation(trip.journey, trip.content))


def test_the_hall_keeps_the_best_thirty_of_two_modes_across_a_merge(gamer):
    guest, player = Player.objects.create(), gamer.player
    for level in range(10, 42):
        finish(
            guest if level % 2 else player, level, Mode.HARDCORE if level % 3 else Mode.ROGUELIKE
        )
    finish(player, 99, Mode.HARD)
    for each in (guest, player):
        Award.objects.create(player=each, kind="tera", subject="fire")
    Award.objects.create(player=guest, kind="badge", subject="casa-cheia")
    actions.merge(guest, player)
    guest.delete()

    hall = gamer.get(CAREER).json()["hall"]
    assert [each["journey"]["level"] for each in hall] == list(range(41, 11, -1))
    assert Famer.objects.count() == 30
    headline = records.headline_of(player)
    assert (headline.journeys, headline.top_level, headline.badges) == (33, 99, 1)
    exported = HOLDINGS["pokerpg_career"].export(player)
    assert [len(exported[name]) for name in ("awards", "hall_of_fame")] == [2, 30]


def test_staff_edit_a_badge_and_its_gifts_in_the_admin(admin_client):
    pages = "/admin/pokerpg_content/badge/"
    assert "₽5.000 e 2× Rare Candy" in admin_client.get(pages).content.decode()
    form = {
        **{"id": "estreia", "name": "Estreia", "symbol": "🎉", "description": "Começou."},
        **{"family": "Caçada", "position": 0, "gauge": "knockouts", "target": 1, "money": 0},
        **{"gifts-TOTAL_FORMS": 1, "gifts-INITIAL_FORMS": 0},
        **{"gifts-0-item": "revive", "gifts-0-quantity": 2},
    }
    refused = admin_client.post(f"{pages}add/", form | {"second_target": 3})
    assert "deixe as duas em branco" in refused.content.decode()
    assert admin_client.post(f"{pages}add/", form).status_code == 302
    publish(by=get_user_model().objects.get(is_superuser=True))
    first = Gamer().get(f"{CAREER}/achievements").json()["badges"][0]["medals"][0]
    assert (first["name"], first["reward"][:2]) == ("Estreia", "2×")
