"""`serve`, as a real process."""

import re
import signal
import socket
import sqlite3
import stat
from contextlib import closing

import httpx
import pytest

from tests.support.machine import wait_until
from tests.support.server import Installation


def test_a_first_start_needs_nothing_and_a_restart_keeps_everything(start_server, tmp_path):
    data = tmp_path / "not yet there"
    server = start_server(data)
    with httpx.Client(base_url=server.url, follow_redirects=True) as staff:
        assert staff.get("/healthz").json() == {"status": "ok"}
        assert staff.get(server.printed_admin_link).url.path == "/admin/"
        assert stat.S_IMODE((data / "secret_key").stat().st_mode) == 0o600

        # The client's connection is still open, as a browser's would be.
        assert server.stop(signal.SIGINT) == 0
        assert server.output.endswith("Ctrl-C encerra.\nFliperama encerrado.\n")
        assert "WARNING" not in server.output

        server.start(server.port)
        assert staff.get("/admin/").url.path == "/admin/"
    assert server.stop(signal.SIGTERM) == 0


def test_beat_and_the_worker_sweep_expired_sessions(start_server, copy_data):
    data = copy_data()
    with closing(sqlite3.connect(data / "fliperama.sqlite3", isolation_level=None)) as database:
        database.executemany(
            "INSERT INTO django_session (session_key, session_data, expire_date) VALUES (?, '', ?)",
            [("expired", "2001-01-01 00:00:00"), ("current", "2999-01-01 00:00:00")],
        )

        def sessions():
            return [key for (key,) in database.execute("SELECT session_key FROM django_session")]

        start_server(data)
        wait_until(lambda: "expired" not in sessions(), "the sweep")
        assert sessions() == ["current"]


@pytest.mark.parametrize(
    "path", ["/static/admin/js/core.js", "/static/unfold/css/styles.css", "/api/openapi.json"]
)
def test_files_are_served_without_collectstatic(server, path):
    assert httpx.get(server.url + path, timeout=60).status_code == 200


def test_only_files_named_by_their_content_are_cached_for_good(server):
    def caching(path):
        return httpx.get(server.url + path).headers["Cache-Control"]

    built = re.search(r'/static/assets/[^"]+', httpx.get(server.url).text)[0]
    assert "immutable" in caching(built)
    assert "immutable" not in caching("/static/admin/js/core.js")


def test_debug_pages_are_off(server):
    response = httpx.get(f"{server.url}/nowhere")
    assert response.status_code == 404
    assert "URLconf" not in response.text


def refusal_of(installation, *arguments):
    result = installation.attempt(*arguments)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def test_a_busy_port_is_explained_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        line = refusal_of(Installation(tmp_path), "serve", f"--port={port}")
    assert f"A porta {port} já está em uso" in line


def test_an_impossible_port_is_explained_in_one_line(tmp_path):
    assert "70000 não existe" in refusal_of(Installation(tmp_path), "serve", "--port=70000")


def test_an_unusable_data_folder_is_explained_in_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "FLIPERAMA_DATA" in refusal_of(Installation(tmp_path / "file"), "serve", "--port=0")


def test_a_damaged_database_is_explained_and_left_alone(tmp_path):
    database = tmp_path / "fliperama.sqlite3"
    database.write_text("not a database " * 100)
    assert "banco de dados" in refusal_of(Installation(tmp_path), "serve", "--port=0")
    assert database.read_text() == "not a database " * 100
