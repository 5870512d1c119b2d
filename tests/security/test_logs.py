"""What reaches the log, and what never does."""

import json
import logging
import sys

import pytest

from accounts.admin_links import owner_link
from accounts.tokens import new_token
from config.logs import JsonFormatter, PlainFormatter

SECRET = new_token()


def record_of(message):
    try:
        raise ValueError(message)
    except ValueError:
        return logging.LogRecord("test", logging.ERROR, "", 0, "%s", (message,), sys.exc_info())


@pytest.mark.parametrize("formatter", [JsonFormatter, PlainFormatter])
@pytest.mark.parametrize(
    "line",
    [
        "Internal Server Error: /conta/entrar/{}/",
        "<WebRequest uri=/api/pokerpg/shared-battles/{} clientproto=HTTP/1.1>",
        "GET /pokerpg/batalha/{}",
        "GET /conta/google/volta/?state={0}&code={0}",
        "Cannot connect to redis://:{}@127.0.0.1:6379/0",
        "postgres://fliperama:{}@db/fliperama",
        "Cookie: sessionid={0}; fliperama_guest={0}",
        "Authorization: Bearer {}",
        "Key (email)=({}@example.com) already exists",
    ],
)
def test_a_secret_is_hidden_in_the_message_and_in_the_traceback(formatter, line):
    written = formatter([]).format(record_of(line.format(SECRET)))
    assert SECRET not in written
    assert written.count(line.format("[hidden]")[:12]) == 2


def test_the_settings_secrets_and_an_admin_link_are_hidden(db, settings):
    formatter, link = logging.getLogger().handlers[0].formatter, owner_link()
    written = formatter.format(record_of(f"{link} and {settings.SECRET_KEY}"))
    assert written.endswith("/admin/entrar/[hidden]/ and [hidden]")


def test_nobody_can_forge_a_line_of_json():
    message = 'a\n{"level": "INFO"}\ud800'
    [line] = JsonFormatter([]).format(record_of(message)).splitlines()
    entry = json.loads(line.encode())
    assert (entry["level"], entry["message"]) == ("ERROR", message)
    assert "ValueError" in entry["exception"]


def test_the_access_log_names_the_route_and_not_the_path(client, db, caplog):
    with caplog.at_level(logging.INFO, "fliperama.requests"):
        client.get(f"/conta/entrar/{SECRET}/")
    entry = json.loads(JsonFormatter([]).format(caplog.records[-1]))
    assert (entry["route"], entry["status"]) == ("/conta/entrar/<str:token>/", 410)
