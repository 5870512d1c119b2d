"""`serve` on PostgreSQL and Redis."""

import httpx
import psycopg
import redis

from tests.support.machine import wait_until

LEAVE_WORK_FOR_THE_WORKER = """
from accounts.tasks import forget_expired
Session.objects.create(session_key="expired", expire_date="2001-01-01T00:00Z")
forget_expired.delay()
"""

BROADCAST_TO_ITSELF = """
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from games.site.broadcast import broadcast
layer = get_channel_layer()
channel = async_to_sync(layer.new_channel)()
async_to_sync(layer.group_add)("lobby", channel)
broadcast("lobby", {"type": "hello"})
print(async_to_sync(layer.receive)(channel)["type"])
"""


def test_the_site_runs_on_postgresql_and_redis(postgresql_url, redis_url, start_server, tmp_path):
    server = start_server(
        tmp_path / "data",
        DATABASE_URL=postgresql_url,
        REDIS_URL=redis_url,
        FLIPERAMA_REDIS_PREFIX="smoke",
    )
    assert httpx.get(f"{server.url}/healthz").status_code == 200
    assert httpx.get(server.printed_admin_link, follow_redirects=True).url.path == "/admin/"
    assert not list(server.data.glob("*.sqlite3"))

    # Another process queues the task, so it can only arrive through Redis.
    printed = server.python(LEAVE_WORK_FOR_THE_WORKER + BROADCAST_TO_ITSELF)
    assert printed == "hello"
    with psycopg.connect(postgresql_url, autocommit=True) as database:
        count = "SELECT count(*) FROM django_session"
        wait_until(lambda: database.execute(count).fetchone() == (1,), "only the admin's session")

    with redis.from_url(redis_url, decode_responses=True) as store:
        prefixes = {key.partition(":")[0] for key in store.scan_iter()}
    assert prefixes == {"smoke"}
    assert server.stop() == 0
