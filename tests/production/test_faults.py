"""Processes and services fail while a crowd plays. `under_load` audits every command afterwards."""

import signal
from asyncio import to_thread
from contextlib import contextmanager

import pytest

from tests.journeys.gamers import ENTER_SHOP, JOURNEYS, RemoteGamer, start_request
from tests.production.load import each_plays, errors_of, full_disk, under_load, until
from tests.rooms.players import open_room
from tests.support.machine import wait_until

PUBLISH = """
from games.packs import actions
Item.objects.filter(pk="potion").update(price=123)
print(actions.publish(by=User.objects.create_superuser("publisher")).number)
"""
ROLL_BACK = """
from games.packs import actions
actions.roll_back(Pack.objects.get(number=1), by=User.objects.get(username="publisher"))
"""
LOSE_A_FULL_POOL = """
from django.db import connection
pool = connection.pool
pool.open()
held = [pool.getconn() for _ in range(pool.max_size)]
for each in held[1:]:
    held[0].execute("SELECT pg_terminate_backend(%s, 10000)", [each.info.backend_pid])
for each in reversed(held):
    pool.putconn(each)
print(Pack.objects.exists())
"""


@pytest.fixture
def load(cluster):
    cluster.start()
    return under_load(cluster, [daphne.url for daphne in cluster.daphnes])


@contextmanager
def no_traceback_in(log):
    start = len(log.read_text())
    yield
    assert "Traceback" not in log.read_text()[start:]


def leave_a_room_to_sweep(cluster):
    """Returns whether beat and a worker have since swept it, as they do every second."""
    code = open_room(RemoteGamer(cluster.daphnes[0]), "coop").code
    cluster.query("UPDATE rooms_room SET due_at = '2001-01-01' WHERE code = %s RETURNING id", code)
    overdue = "SELECT id FROM rooms_room WHERE code = %s AND due_at < '2002-01-01'"
    return lambda: not cluster.query(overdue, code)


def sweeps_go_on(cluster):
    wait_until(leave_a_room_to_sweep(cluster), "a sweep")


async def test_the_players_of_a_killed_web_process_carry_on_at_another(cluster, load):
    with no_traceback_in(cluster.log):
        async with load as bots:
            cluster.daphnes[1].kill()
            await each_plays(bots)
            assert errors_of(bots)


async def test_what_falls_due_while_workers_and_beat_are_dead_is_done_on_their_return(
    cluster, load
):
    async with load as bots:
        cluster.workers[0].kill()
        await to_thread(sweeps_go_on, cluster)
        cluster.workers[1].kill()
        cluster.beat.kill()
        is_swept = await to_thread(leave_a_room_to_sweep, cluster)
        await each_plays(bots)
        assert not is_swept()
        await to_thread(cluster.start)
        await to_thread(wait_until, is_swept, "a sweep")
    assert not errors_of(bots)


async def test_play_goes_on_without_redis_and_sockets_hear_again_once_it_is_back(cluster, load):
    gamer = RemoteGamer(cluster.daphnes[0])
    game, elsewhere = gamer.start(), RemoteGamer(cluster.daphnes[1])
    elsewhere.client.cookies.update(gamer.client.cookies)
    with elsewhere.open_tab(game.id) as older_tab:
        async with load as bots:
            cluster.redis.stop(signal.SIGKILL)
            try:
                await each_plays(bots)
                # Opening a room counts against a rate limit, which is kept in Redis.
                is_swept = await to_thread(leave_a_room_to_sweep, cluster)
                await bots[0].hang_up()
                await each_plays(bots)
            finally:
                await to_thread(cluster.redis.start)
            await to_thread(wait_until, is_swept, "a sweep")
        assert errors_of(bots[1:]) == set()
        game.play(ENTER_SHOP)
        assert older_tab.hear()["revision"] == game.state["revision"]


@pytest.mark.parametrize("by", [signal.SIGINT, signal.SIGQUIT], ids=["shutdown", "crash"])
async def test_commands_wait_for_postgresql_to_come_back(cluster, load, by):
    async with load as bots:
        await to_thread(cluster.postgresql.stop, by)
        try:
            gamer = RemoteGamer(cluster.daphnes[0])
            refused = await to_thread(gamer.post, JOURNEYS, start_request())
            await until(lambda: errors_of(bots))
        finally:
            await to_thread(cluster.postgresql.start)
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    sweeps_go_on(cluster)


def test_the_first_query_after_a_restart_gets_past_a_pool_of_dead_connections(cluster):
    assert cluster.python(LOSE_A_FULL_POOL) == "True"


async def test_every_journey_follows_a_publish_and_a_rollback(cluster, load):
    def all_are_on(pack):
        return lambda: {bot.state["pack"] for bot in bots} == {pack}

    with no_traceback_in(cluster.log):
        async with load as bots:
            await until(all_are_on(int(await to_thread(cluster.python, PUBLISH))))
            await each_plays(bots)
            await to_thread(cluster.python, ROLL_BACK)
            await until(all_are_on(1))
    assert not errors_of(bots)


def test_every_role_stops_cleanly_when_asked(cluster):
    cluster.start()
    sweeps_go_on(cluster)
    with no_traceback_in(cluster.log):
        assert [role.stop() for role in cluster.roles] == [0] * len(cluster.roles)


async def test_a_full_disk_loses_nothing_and_play_resumes_when_there_is_room(start_server):
    server = start_server()
    async with under_load(server, [server.url]) as bots:
        with full_disk(server):
            await until(lambda: all(bot.errors.total() > 1 for bot in bots))
            refused = await to_thread(RemoteGamer(server).post, JOURNEYS, start_request())
            page = await to_thread(RemoteGamer(server).get, "/pokerpg/")
    assert (refused.status_code, page.status_code) == (503, 200)
    assert "disk I/O error" in server.output
