"""/healthz and /metrics."""

from django.db import OperationalError, connection


def test_health_follows_the_database(client, db):
    def unplugged(*query):
        raise OperationalError("disk I/O error")

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(unplugged):
        assert client.get("/healthz").status_code == 503


def test_metrics_are_for_whoever_has_the_token_and_nobody_else(admin_client, settings):
    def ask(token):
        return admin_client.get("/metrics", headers={"Authorization": f"Bearer {token}"})

    assert ask("").status_code == 404
    settings.METRICS_TOKEN = "the operator's"
    assert [ask(token).status_code for token in ("", "a guess", "é")] == [401] * 3
    admin_client.generic("BREW", "/a-path-of-my-own")
    text = ask("the operator's").text
    assert 'method="other",process="0",route="other",status="404"' in text
    assert "my-own" not in text
