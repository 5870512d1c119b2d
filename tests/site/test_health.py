"""/healthz."""

from django.db import OperationalError, connection


def test_health_follows_the_database(client, db):
    def unplugged(*query):
        raise OperationalError("disk I/O error")

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(unplugged):
        assert client.get("/healthz").status_code == 503
