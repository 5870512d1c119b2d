"""Rate limits stop one client, and let a classroom play."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache, caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.rates import allows, client_address
from tests.journeys.gamers import EXPLORE, Gamer
from tests.support.members import Member

pytestmark = pytest.mark.usefixtures("real_rates")


def test_each_key_has_an_allowance_that_the_scale_multiplies_and_time_renews(settings, monkeypatch):
    settings.RATE_LIMITS = {"wave": [(2, 60, "player")]}
    assert [allows("wave", key) for key in (1, 1, 2, 1)] == [True, True, True, False]
    settings.RATE_SCALE = 2
    assert [allows("wave", 3) for _ in range(5)] == [True] * 4 + [False]
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    assert allows("wave", 3)


def test_a_misspelt_action_or_a_missing_key_is_no_free_pass():
    with pytest.raises(KeyError):
        allows("misspelt", 1)
    with pytest.raises(TypeError):
        allows("export")


def test_a_crowd_does_not_push_a_count_out_of_memory(settings):
    settings.RATE_LIMITS = {"wave": [(1, 3600, "player")]}
    assert all(allows("wave", key) for key in range(2000))
    assert not allows("wave", 0)


def test_connections_that_race_through_redis_share_one_allowance(settings, redis_url):
    backend = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": redis_url}}
    settings.RATE_LIMITS = {"wave": [(50, 3600, "player")]}
    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(lambda _: allows("wave", 1), range(200))) == 50
    redis = caches["default"]._cache.get_client()
    assert [redis.ttl(key) > 0 for key in redis.keys("*rate:wave*")] == [True]
    cache.clear()


@pytest.mark.parametrize(
    ("proxies", "forwarded_for", "client"),
    [
        (0, "192.0.2.7", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "192.0.2.7", "192.0.2.7"),
        (1, "198.51.100.1, 192.0.2.7", "192.0.2.7"),
        (2, "198.51.100.1,192.0.2.7, 203.0.113.9", "192.0.2.7"),
        (2, "192.0.2.7", "192.0.2.7"),
        (1, "192.0.2.7:4711", "192.0.2.7"),
        (1, "::ffff:192.0.2.7", "192.0.2.7"),
        (1, "2001:db8::1:2", "2001:db8::/64"),
        (1, "[2001:db8::3]:4711", "2001:db8::/64"),
        (1, "unknown", "127.0.0.1"),
    ],
)
def test_the_client_is_whom_the_outermost_proxy_heard(settings, proxies, forwarded_for, client):
    settings.TRUSTED_PROXIES = proxies
    assert client_address("127.0.0.1", forwarded_for) == client


def test_behind_a_proxy_one_flood_stops_nobody_else_and_cannot_change_its_name(settings, client):
    settings.TRUSTED_PROXIES = 1
    settings.RATE_LIMITS = {"request": [(1, 120, "address")]}

    def ask(forwarded_for, path="/api/nowhere"):
        return client.post(path, headers={"X-Forwarded-For": forwarded_for})

    assert ask("192.0.2.7").status_code == 404
    refused = ask("198.51.100.1, 192.0.2.7")
    assert (refused.json()["code"], refused["Retry-After"]) == ("too_many_requests", "120")
    assert "2 minutos" in ask("192.0.2.7", "/conta/entrar/").text
    assert ask("192.0.2.8").status_code == 404


def test_a_classroom_at_one_address_plays_signs_in_and_mistypes_a_code(db):
    wrong = "/api/pokerpg/rooms/AAAA/seat"
    pupil = Member()
    for number in range(40):
        assert pupil.forgetting().get("/api/pokerpg/creation").status_code == 200
        pupil.sign_in(f"aluno{number}@example.com")
        assert [pupil.call("PUT", wrong).status_code for _ in range(2)] == [404, 404]


def test_a_flood_of_commands_is_refused_with_no_query_of_the_journey(db, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"journey_command": [(1, 3600, "player")]}
    game, other = Gamer().start(), Gamer().start()
    game.play()
    with CaptureQueriesContext(connection) as queries:
        refused = game.send(game.request(EXPLORE))
    assert (refused.status_code, refused.json()["code"]) == (429, "too_fast")
    assert not any("journey" in query["sql"] for query in queries)
    other.play()
