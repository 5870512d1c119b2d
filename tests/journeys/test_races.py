"""Requests that arrive together, on SQLite and on PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from games.pokerpg.journeys import actions
from games.pokerpg.journeys.models import Journey
from tests.journeys.gamers import (
    ENTER_SHOP,
    EXPLORE,
    JOURNEYS,
    PATIENCE_SECONDS,
    RemoteGamer,
    next_command,
    start_request,
)

RACERS = 6
REPLAYS = """
from games.pokerpg.journeys import models, replay, storage
print({replay.replay(row) == storage.Save.of(row).state for row in models.Journey.objects.all()})
"""


def race(send, requests):
    """Each request goes from a thread of its own, and daphne serves each on another."""
    barrier = Barrier(len(requests), timeout=PATIENCE_SECONDS)

    def run(request):
        barrier.wait()
        return send(request).json()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(run, requests))


def tally(answers):
    return Counter(answer.get("code", "played") for answer in answers)


def check_races(server):
    gamer = RemoteGamer(server)
    gamer.get("/api/pokerpg/creation")

    def start(request):
        return gamer.post(JOURNEYS, request)

    taps = race(start, [start_request()] * RACERS)
    assert len({tap["state"]["journey"] for tap in taps}) == 1

    game = gamer.start()
    for revision in range(0, 10, 2):
        command = next_command(game.state["view"])
        rivals = race(game.send, [game.request(command) for _ in range(RACERS)])
        assert tally(rivals) == {"played": 1, "stale": RACERS - 1}
        game.state = game.reload()

        repeats = race(game.send, [game.request(next_command(game.state["view"]))] * RACERS)
        assert repeats == [repeats[0]] * RACERS
        game.state = game.reload()
        assert game.state["revision"] == revision + 2

    for _ in range(9):
        gamer.start()
    for_the_twelfth = race(start, [start_request() for _ in range(RACERS)])
    assert tally(for_the_twelfth) == {"played": 1, "too_many_journeys": RACERS - 1}
    assert server.python(REPLAYS) == "{True}"


def test_races_have_one_winner_on_sqlite(start_server):
    check_races(start_server())


def test_races_have_one_winner_on_postgresql(postgresql_url, start_server):
    check_races(start_server(DATABASE_URL=postgresql_url))


@pytest.mark.django_db(transaction=True)
def test_of_two_threads_that_have_both_played_one_revision_only_one_commits(game, monkeypatch):
    both_have_played = Barrier(2, timeout=PATIENCE_SECONDS)
    advance = actions.play_in_place

    def advance_and_wait(*arguments):
        played = advance(*arguments)
        both_have_played.wait()
        return played

    monkeypatch.setattr(actions, "play_in_place", advance_and_wait)
    answers = race(game.send, [game.request(EXPLORE), game.request(ENTER_SHOP)])
    assert tally(answers) == {"played": 1, "stale": 1}
    assert answers[0]["state"] == answers[1]["state"] == game.reload()
    assert Journey.objects.get().log.count() == 2
