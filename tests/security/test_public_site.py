"""A site with FLIPERAMA_URL: what it refuses to start with, and how it answers behind a proxy."""

import json
import secrets
import subprocess
import sys

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.journeys.gamers import CSRF_TOKEN, EXPLORE, RemoteGamer
from tests.support.machine import wait_until
from tests.support.server import ROOT, Installation

HOST = "jogos.example.org"
TOKEN = secrets.token_urlsafe(32)
SAFE = {
    "FLIPERAMA_URL": f"https://{HOST}",
    "SECRET_KEY": secrets.token_urlsafe(50),
    "EMAIL_URL": "smtp://127.0.0.1:9",
    "EMAIL_FROM": "Fliperama <jogos@example.org>",
    "FLIPERAMA_METRICS_TOKEN": TOKEN,
}
PROXIED = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


def test_djangos_deployment_check_is_clean(tmp_path):
    assert "no issues" in Installation(tmp_path, **SAFE).manage("check", "--deploy")


@pytest.mark.parametrize(
    "unsafe",
    [
        {"FLIPERAMA_URL": f"http://{HOST}"},
        {"FLIPERAMA_PROXIES": "um"},
        {"FLIPERAMA_JOURNEY_LOG_DAYS": "0"},
        {"FLIPERAMA_BOSS_ATTEMPT_HOURS": "8h"},
        {"SECRET_KEY_FALLBACKS": "curta"},
        {"FLIPERAMA_LOG_LEVEL": "tudo"},
        {"FLIPERAMA_STAFF_2FA": "talvez"},
        {
            "SECRET_KEY": "",
            "FLIPERAMA_DEBUG": "on",
            "ALLOWED_HOSTS": "*",
            "EMAIL_URL": "",
            "EMAIL_FROM": "fliperama@localhost",
            "FLIPERAMA_METRICS_TOKEN": "1234",
        },
    ],
    ids=lambda unsafe: next(iter(unsafe)),
)
def test_no_process_starts_with_unsafe_settings_and_each_is_named(tmp_path, unsafe):
    environment = Installation(tmp_path, **SAFE | unsafe).environment
    command = [sys.executable, "-c", "import config.settings"]
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert {line.split()[1] for line in result.stderr.splitlines()[1:]} == unsafe.keys()


def test_a_checkpoint_outlives_a_change_of_key_if_the_former_is_kept(tmp_path):
    def run(code, **keys):
        imports = "from uuid import UUID; from games.pokerpg.journeys.checkpoints import *"
        return Installation(tmp_path, **SAFE | keys).python(f"{imports}; print({code})")

    sealed, new = run("seal(UUID(int=1), 1, 1, 1, '{}')"), secrets.token_urlsafe(50)
    check = f"is_genuine({sealed})"
    assert run(check, SECRET_KEY=new) == "False"
    assert run(check, SECRET_KEY=new, SECRET_KEY_FALLBACKS=SAFE["SECRET_KEY"]) == "True"


def test_behind_a_proxy_it_insists_on_https_and_logs_json(start_server):
    server = start_server(**SAFE, FLIPERAMA_LOG_LEVEL="info")
    with httpx.Client(base_url=server.url, trust_env=False) as site:
        assert site.get("/", headers={"Host": HOST}).headers["Location"] == f"https://{HOST}/"
        assert site.get("/", headers=PROXIED | {"Host": "elsewhere.example"}).status_code == 400
        page = site.get("/conta/entrar/", headers=PROXIED)
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        assert "Secure" in page.headers["Set-Cookie"]
        site.get(f"/conta/entrar/{CSRF_TOKEN}/", headers=PROXIED)
        # As a load balancer and Prometheus ask: by address, over plain HTTP.
        assert site.get("/healthz").status_code == 200
        assert site.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).is_success
    entries = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert "/conta/entrar/<str:token>/" in [entry.get("route") for entry in entries]
    assert CSRF_TOKEN not in server.output
    assert "/admin/entrar/" not in server.output


def test_any_process_gives_the_metrics_of_all(redis_url, start_server):
    prefix = secrets.token_hex(4)
    shared = {"REDIS_URL": redis_url, "FLIPERAMA_REDIS_PREFIX": prefix}
    played_on = start_server(**shared, FLIPERAMA_METRICS_TOKEN=TOKEN)
    asked = start_server(played_on.data, **shared, FLIPERAMA_METRICS_TOKEN=TOKEN)

    def total(name, **labels):
        headers = {"Authorization": f"Bearer {TOKEN}"}
        text = httpx.get(f"{asked.url}/metrics", headers=headers, trust_env=False).text
        return sum(
            sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
            if sample.name == f"fliperama_{name}" and labels.items() <= sample.labels.items()
        )

    game = RemoteGamer(played_on).start()
    with game.open_tab() as tab:
        tab.ask(game.request(EXPLORE))
        tab.ask("{")
        wait_until(lambda: total("commands_total") == 2, "the other process's counts")
        assert total("commands_total", socket="journey", outcome="malformed") == 1
        assert total("command_seconds_count") == 2
        assert total("sockets", socket="journey") == 1
    assert total("requests_total", route="/api/pokerpg/journeys", status="200") == 1
    assert total("processes") == 2
    assert total("beat_last_tick_timestamp_seconds") > 0
    wait_until(lambda: total("tasks_total", outcome="success") > 0, "a task")
    wait_until(lambda: total("sockets") == 0, "the socket to be counted out")
