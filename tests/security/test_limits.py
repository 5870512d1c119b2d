"""The page of limits tells the truth, and what is too large or unstorable is refused."""

import json
import re
from pkgutil import resolve_name

import httpx
import pytest
from django.conf import settings

from games.site.guards.values import DEEPEST_JSON
from tests.journeys.gamers import Gamer, RemoteGamer
from tests.support.server import ROOT

ROWS = [
    [cell.strip(" `") for cell in line.strip("|").split("|")]
    for line in (ROOT / "docs/operating/limits.md").read_text().splitlines()
    if line.startswith("| ") and "` |" in line
]
UNITS = {"MB": 2**20, "KB": 2**10, "min": 60, "h": 3600}


def figure(text):
    number, _, unit = text.partition(" ")
    return int(number.replace(",", "")) * UNITS.get(unit, 1)


def test_every_rate_is_documented():
    documented = {
        action: [
            (figure(uses), figure(period), per)
            for uses, period, per in re.findall(r"([\d,]+) in (\d+ \w+) per ([\w-]+)", limit)
        ]
        for action, _, limit in ROWS
        if " per " in limit
    }
    assert documented == settings.RATE_LIMITS


def test_every_documented_size_is_the_one_in_force():
    documented = {name: figure(limit) for _, limit, name in ROWS if " per " not in name}
    assert len(documented) > 30
    assert documented == {
        name: resolve_name(name) if "." in name else getattr(settings, name) for name in documented
    }


@pytest.mark.parametrize(
    "value",
    [r'"a\u0000"', r'"\ud800"', r'{"\u0000": 1}', "NaN", "1e999", "9" * 5000, "[" * 50_000],
    ids=lambda value: value[:14],
)
def test_json_that_could_not_be_kept_is_refused(db, value):
    response = Gamer().call("PATCH", "/api/account", f'{{"other": {value}}}')
    assert (response.status_code, response.json()["code"]) == (400, "unreadable")


def test_nesting_is_refused_only_past_its_limit(db):
    gamer = Gamer()
    for depth, status in [(DEEPEST_JSON - 1, 200), (DEEPEST_JSON, 400)]:
        body = json.dumps({"other": json.loads("[" * depth + "]" * depth)})
        assert gamer.call("PATCH", "/api/account", body).status_code == status


def test_no_part_of_a_request_brings_a_nul_to_the_database(client):
    """With no `db`, any query would fail the test."""
    assert client.get("/conta/entrar/%00/").status_code == 400
    assert client.get("/admin/accounts/user/?q=%00").status_code == 400
    assert client.post("/admin/login/", {"username": "\0"}).status_code == 400
    assert client.get("/api/account", HTTP_COOKIE=r'sessionid="aaaaaaaa\000"').status_code == 400
    assert (
        client.generic("POST", "/admin/login/", CONTENT_TYPE="a/b; charset=utf-7").status_code
        == 400
    )


def test_the_server_keeps_no_more_of_a_body_than_the_limit(server):
    def megabytes(count):
        return (b" " * 2**20 for _ in range(count))

    gamer, limit = RemoteGamer(server), settings.MOST_REQUEST_BYTES // 2**20
    assert gamer.call("PATCH", "/api/account", megabytes(limit + 1)).json()["code"] == "too_large"
    upload = gamer.client.post("/admin/login/", files={"file": b"".join(megabytes(limit))})
    assert (upload.status_code, "grande demais" in upload.text) == (413, True)
    with pytest.raises(httpx.TransportError):
        gamer.call("PATCH", "/api/account", megabytes(12 * limit))
    assert gamer.get("/healthz").is_success
