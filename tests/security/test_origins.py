"""Another site's page can neither write, nor open a socket, with a visitor's cookies."""

import re
from uuid import uuid4

import pytest
from channels.testing import WebsocketCommunicator
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.actions import ensure_owner
from config.asgi import application
from config.sockets import urlpatterns as sockets
from tests.support.routes import every_view

PUBLIC = "https://jogos.example.org"
WRITES = ("POST", "PUT", "PATCH", "DELETE")


def example_of(route):
    route = re.sub(r"<uuid:\w+>", str(uuid4()), route)
    return "/" + re.sub(r"<[\w:]+>", "1", route)


def test_no_address_takes_a_write_without_the_token(db):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(ensure_owner())
    views = list(every_view())
    # The middleware guards all others alike, so a few of them stand for the rest.
    exempt = [route for route, view in views if getattr(view, "csrf_exempt", False)]
    refused = set()
    for route in [*exempt, "conta/entrar/", "admin/login/", "admin/packs/news/add/"]:
        for method in WRITES:
            with CaptureQueriesContext(connection) as queries:
                response = browser.generic(method, example_of(route), "{}", "application/json")
            assert response.status_code in (403, 405), (method, route)
            assert all(query["sql"].startswith("SELECT") for query in queries)
            if response.status_code == 403:
                assert route not in exempt or response.json()["code"] == "csrf", route
                refused.add(f"{method} {route}")
    assert {"POST api/account/erase", "POST conta/entrar/"} <= refused
    assert any(route.startswith("POST api/editor/") for route in refused)


def test_a_stolen_token_is_of_no_use_to_another_origin(db):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies["csrftoken"] = token = "t" * 32
    for origin, status in [("http://testserver", 200), ("https://elsewhere.example", 403)]:
        headers = {"X-CSRFToken": token, "Origin": origin}
        assert browser.post("/api/account/presence", headers=headers).status_code == status


async def opens(path, origin, host="127.0.0.1:8000"):
    headers = [(b"host", host.encode()), *([(b"origin", origin.encode())] if origin else [])]
    socket = WebsocketCommunicator(application, path, headers)
    is_connected, _ = await socket.connect(timeout=20)
    await socket.disconnect(timeout=20)
    return is_connected


@pytest.mark.django_db(transaction=True)
async def test_only_our_pages_open_any_socket(settings):
    paths = [example_of(str(socket.pattern)) for socket in sockets]
    for path in paths:
        assert await opens(path, "http://127.0.0.1:8000")
        for origin in ("https://elsewhere.example", "http://127.0.0.1:9999", "null", None):
            assert not await opens(path, origin)
        assert not await opens(path, "http://rebound.example", host="rebound.example")
    assert not await opens("/ws/nowhere/", "http://127.0.0.1:8000")

    settings.PRODUCTION, settings.CSRF_TRUSTED_ORIGINS = True, [PUBLIC]
    for path in paths:
        assert await opens(path, PUBLIC)
        for origin in ("http://jogos.example.org", f"{PUBLIC}:8443", "http://127.0.0.1:8000"):
            assert not await opens(path, origin)


@pytest.mark.django_db(transaction=True)
async def test_sockets_cannot_be_opened_without_end(settings, real_rates):
    settings.RATE_LIMITS = {"socket": [(2, 3600, "address")]}
    tries = [await opens("/ws/pokerpg/invitations/", "http://127.0.0.1:8000") for _ in range(3)]
    assert tries == [True, True, False]
