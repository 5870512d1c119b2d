"""Rooms and bosses on two daphnes, workers and beat, with PostgreSQL and Redis between them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from games.pokerpg.bosses.models import LatestAttempt, WeeklyWin
from games.pokerpg.engine.bosses.prizes import JOURNEY_MONEY
from tests.journeys.gamers import RemoteGamer
from tests.rooms.players import choices, join, open_room, request, start
from tests.support.bosses import SAME_BOSS
from tests.support.machine import wait_until

ARENA = "/api/pokerpg/bosses/arena"
HELPERS = "from tests.support.bosses import *\n"


class Barrier:
    """Holds up every write to a table, and so stops a transaction at a known point."""

    def __init__(self, url, model):
        self.holder = psycopg.connect(url)
        self.holder.execute(f"LOCK TABLE {model._meta.db_table} IN EXCLUSIVE MODE")

    @property
    def waiting(self):
        return self.holder.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0]

    def lift(self):
        self.holder.close()


def test_races_and_a_killed_process_neither_lose_nor_repeat_a_reward(cluster):
    """One test, as a cluster is slow to start and the second half ends with part of it dead."""
    cluster.python(SAME_BOSS)
    fights_that_race_share_one_attempt_and_one_prize(cluster, cluster.postgresql.url)
    a_fight_outlives_a_process_killed_while_paying(cluster, cluster.postgresql.url)
    assert "Traceback" not in cluster.log.read_text()


def a_fight_outlives_a_process_killed_while_paying(cluster, postgresql_url):
    survivor, doomed = cluster.daphnes
    ana = open_room(RemoteGamer(survivor), "coop")
    people = [ana, *(join(RemoteGamer(survivor), ana.code) for _ in range(2))]
    games = [person.gamer.start(mode="roguelike") for person in people]
    ana.do("configure", settings=ana.view["settings"] | {"opponent": "boss"})
    for person, game in zip(people, games, strict=True):
        cluster.python(f"{HELPERS}lead_to_the_boss({game.id!r})")
        person.do("bring_journey", journey=game.id)

    def entries(kind):
        """How many of that kind each journey's log has."""
        logs = f"[LogEntry.objects.filter(journey=key) for key in {[game.id for game in games]}]"
        return cluster.python(
            "from games.pokerpg.journeys.models import LogEntry\n"
            "from games.pokerpg.journeys.storage import entry_in\n"
            f"print(*(sum(entry_in(row).input.kind == {kind!r} for row in log.exclude(revision=0))"
            f" for log in {logs}))"
        ).split()

    with ExitStack() as stack:

        def connect(person, daphne):
            return stack.enter_context(person.connect(url=daphne.url))

        ears = list(map(connect, people, (survivor, doomed, doomed)))
        start(*people)
        paying = Barrier(postgresql_url, WeeklyWin)
        stack.callback(paying.lift)
        step = 0
        while not paying.waiting:
            for ear in ears:
                news = ear.room(
                    lambda news, step=step: news["ring"] and news["ring"]["step"] > step
                )
                (last,) = choices(news)
                ear.send(last) if ear is ears[-1] else ear.ask(last)
            step = last["command"]["step"]
            wait_until(
                lambda step=step: paying.waiting or ana.view["turn"]["step"] > step, "the turn"
            )

        # The last turn has run, and the first journey's spoils are written but not committed.
        doomed.process.kill()
        for ear in ears[1:]:
            with pytest.raises(ConnectionClosed):
                ear.until(lambda message: False)
        paying.lift()
        assert entries("spoils") == ["0"] * 3

        ears[1:] = [connect(person, survivor) for person in people[1:]]
        resumed = [ear.room() for ear in ears[1:]]
        assert [len(news["view"]["turn"]["orders"]) for news in resumed] == [1, 0]
        assert all(news["log"] for news in resumed)
        # The dice are stirred anew, so the turn that was lost may not be the last one now.
        assert [ears[-1].ask(last)["type"] for _ in range(2)] == ["done", "done"]
        while ana.view["turn"]:
            for person, ear in zip(people, ears, strict=True):
                for choice in choices(person.whole):
                    ear.ask(choice)
        assert ears[0].room(lambda news: news["view"]["verdict"])["view"]["verdict"]["id"] == "won"
        assert entries("spoils") == entries("boss_prize") == ["1"] * 3
        assert cluster.python("print(WeeklyWin.objects.exclude(owed_to=None).count())") == "0"
        assert all(each.view["lobby"]["loan"]["money"] > JOURNEY_MONEY for each in people)

        # Only the worker, prompted by beat, tells the others of somebody who has gone quiet.
        with join(RemoteGamer(survivor), ana.code).connect() as visitor:
            visitor.room()
        ears[0].room(lambda news: news["view"]["members"][-1]["is_away"])
        for ear in ears[1:]:
            ear.send(request("leave_room"))
        wait_until(lambda: entries("give_back") == ["0", "1", "1"], "the journeys to go home")


def fights_that_race_share_one_attempt_and_one_prize(cluster, postgresql_url):
    gamers = [RemoteGamer(daphne) for daphne in cluster.daphnes]
    # The same two people in two rooms, seated in opposite orders and served by different daphnes.
    hosts = [open_room(gamer, "raid") for gamer in gamers]
    rooms = [(hosts[0], join(gamers[1], hosts[0].code)), (hosts[1], join(gamers[0], hosts[1].code))]
    cluster.python(f"{HELPERS}for each in Player.objects.all(): induct(each, champion())")
    for person in (*rooms[0], *rooms[1]):
        lobby = person.gamer.get(ARENA).json()
        person.do("bring_famers", famers=[lobby["hall"][0]["id"]]).do("set_ready", is_ready=True)

    def race(model, calls):
        barrier = Barrier(postgresql_url, model)
        with ThreadPoolExecutor(len(calls)) as pool:
            try:
                racing = [pool.submit(call) for call in calls]
                wait_until(lambda: barrier.waiting >= len(calls), "all to be under way")
            finally:
                barrier.lift()
        return [each.result() for each in racing]

    entry = {"week": lobby["week"], "team": [{"famer": lobby["hall"][0]["id"], "item": None}]}
    starts = [lambda host=host: host.send(request("start_fight")) for host in hosts]
    answers = race(LatestAttempt, [*starts, lambda: gamers[0].post(ARENA, entry)])
    assert sum(each.is_success for each in answers) == 1
    assert sum("tentativa contra o chefe abre em 8 h" in each.text for each in answers) == 2

    for host in hosts:
        if not host.view["turn"]:
            cluster.python("LatestAttempt.objects.all().delete()")
            host.do("start_fight")

    def fight(people):
        while people[0].view["turn"]:
            for person in people:
                for choice in choices(person.whole):
                    assert person.send(choice).is_success

    race(WeeklyWin, [lambda people=people: fight(people) for people in rooms])
    reports = [person.view["report"][0]["text"] for people in rooms for person in people]
    assert sum("Prêmio da semana" in text for text in reports) == 2
    for gamer in gamers:
        lobby = gamer.get(ARENA).json()
        owned = [ware["owned"] for shelf in lobby["shop"]["shelves"] for ware in shelf["wares"]]
        assert (sum(owned), len(lobby["beaten"])) == (3, 1)
