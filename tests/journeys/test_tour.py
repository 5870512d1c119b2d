"""The tutorial, whatever is chosen in it, and what it leaves behind."""

import json
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.journey.commands import Buy, EnterShop, Explore, LeaveShop
from games.pokerpg.engine.offline import device
from games.pokerpg.engine.tour.script import tour_after
from games.pokerpg.engine.views.tour import Spot
from tests.journeys.gamers import BUY_POTION, END, ENTER_SHOP, EXPLORE, LEAVE_SHOP

TOUR = "/api/pokerpg/tour"
SHOPPING = [ENTER_SHOP, BUY_POTION, LEAVE_SHOP]


def choices(tour):
    match tour.hints[-1].spot:
        case Spot.SHOP_DOOR:
            return [EnterShop()]
        case Spot.SHELF:
            return [Buy(item="potion")]
        case Spot.SHOP_EXIT:
            return [LeaveShop()]
        case Spot.EXPLORE:
            return [Explore()]
        case Spot.MOVES:
            return [move.aims[0].offer.command for move in tour.view.battle.moves]
    return []


def every_way(content, commands=(), earlier=()):
    tour = tour_after(commands, content)
    if not choices(tour):
        yield [*earlier, tour]
    for command in choices(tour):
        yield from every_way(content, (*commands, command), (*earlier, tour))


def test_every_choice_of_moves_wins_the_fight_meets_the_ball_and_reads_every_hint():
    ways = list(every_way(default_content()))
    assert len(ways) >= 8
    for way in ways:
        last = way[-1]
        numbers = {hint.number for tour in way for hint in tour.hints}
        assert numbers == set(range(1, last.hint_count + 1))
        assert len(way) <= 12
        story = [beat.line.text for tour in way for beat in tour.beats if beat.line]
        assert any("XP" in line for line in story)
        assert "Novato Tiago jogou uma Poké Bola em você!" in story
        assert "Balança de novo…" in story


def test_the_last_hints_tell_what_a_capture_costs_in_each_mode():
    facts = next(every_way(default_content()))[-1].hints[0].facts
    assert {fact.label: fact.description for fact in facts} == {
        "Fácil e Médio": "Nunca levam você.",
        "Difícil e Full Randomizer": "Você escapa sem a mochila e com metade do dinheiro.",
        "Roguelike e Hardcore": "Se levarem você, acabou.",
    }


def test_a_shop_too_dear_to_buy_from_does_not_trap_the_newcomer():
    content = default_content()
    dear = tuple(replace(item, price=item.price and 9999) for item in content.items)
    tour = tour_after([EnterShop()], replace(content, items=dear))
    assert tour.hints[0].spot is Spot.SHOP_EXIT


def test_it_writes_nothing_and_makes_nobody_a_player(gamer):
    with CaptureQueriesContext(connection) as queries:
        response = gamer.post(TOUR, {"commands": [*SHOPPING, EXPLORE]})
    assert response.json()["view"]["phase"] == "battle"
    assert [query for query in queries if not query["sql"].startswith("SELECT")] == []
    assert "sessionid" not in response.cookies


@pytest.mark.parametrize(
    ("commands", "status", "message"),
    [
        ([EXPLORE], 422, "Agora, abra a Loja."),
        ([*SHOPPING, END], 422, "Agora, explore a rota."),
        ([ENTER_SHOP, BUY_POTION | {"quantity": 50}], 422, "Faltam"),
        ([{"kind": "adopt_pack", "pack": 1}], 400, "Esse comando não existe."),
        ([EXPLORE] * 21, 400, "commands"),
    ],
)
def test_a_command_out_of_its_script_is_refused_with_a_reason(gamer, commands, status, message):
    response = gamer.post(TOUR, {"commands": commands})
    assert response.status_code == status
    assert message in response.json()["message"]


def test_a_device_with_no_network_gives_the_same_tour(gamer):
    body = {"commands": [*SHOPPING, EXPLORE]}
    pack = gamer.get("/api/pokerpg/offline/kit").json()["pack"]
    device.load_pack(pack, gamer.get(f"/api/pokerpg/offline/packs/{pack}").content.decode())
    offline = json.loads(device.answer("tour", pack, json.dumps(body)))["answer"]
    assert offline == gamer.post(TOUR, body).json()
