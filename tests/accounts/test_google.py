"""Signing in with Google, against a stand-in for its token endpoint on loopback."""

import json
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import jwt
import pytest
from allauth.socialaccount.providers.google.views import GoogleOAuth2Adapter

from tests.journeys.gamers import CSRF_TOKEN
from tests.support.members import Member

pytestmark = pytest.mark.django_db


class Tokens(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        now = int(time.time())
        claims = {
            "iss": "https://accounts.google.com",
            "aud": "our-id",
            "exp": now + 60,
            "iat": now,
        }
        id_token = jwt.encode(claims | self.server.person, "k" * 32)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"access_token": "t", "id_token": id_token}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def google(settings, monkeypatch):
    app = {"client_id": "our-id", "secret": "our-secret"}
    settings.SOCIALACCOUNT_PROVIDERS = {"google": {"APP": app, "OAUTH_PKCE_ENABLED": True}}
    with HTTPServer(("127.0.0.1", 0), Tokens) as server:
        server.person = {"sub": "1", "email": "ana@example.com", "email_verified": True}
        address = f"http://127.0.0.1:{server.server_port}/token"
        monkeypatch.setattr(GoogleOAuth2Adapter, "access_token_url", address)
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def come_back(browser, answer="code=abc", state=None):
    asked = parse_qs(urlsplit(browser.form("/conta/google/").url).query)
    response = browser.get(f"/conta/google/volta/?{answer}&state={state or asked['state'][0]}")
    browser.client.cookies["csrftoken"] = CSRF_TOKEN
    return response


def test_without_configuration_google_is_not_offered():
    assert "Google" not in Member().get("/conta/entrar/").text
    assert Member().form("/conta/google/").status_code == 404


def test_google_signs_a_guest_in_with_their_journey(google):
    browser = Member()
    journey = browser.start()
    assert "Entrar com o Google" in browser.get("/conta/entrar/").text
    assert come_back(browser).url == "/pokerpg/conta"
    assert (browser.account["email"], journey.reload()["revision"]) == ("ana@example.com", 0)
    assert (google.form["code"], "code_verifier" in google.form) == (["abc"], True)


@pytest.mark.parametrize("google_first", [True, False])
def test_link_and_google_reach_one_account(google, google_first):
    by_google, by_link = Member(), Member()
    steps = [lambda: come_back(by_google), lambda: by_link.sign_in("Ana@example.com")]
    for step in steps if google_first else reversed(steps):
        step()
    assert by_google.code == by_link.code is not None


def test_an_address_that_google_has_not_verified_is_refused(google):
    Member().sign_in("ana@example.com")
    google.person["email_verified"] = False
    browser = Member()
    assert "Não deu para entrar" in browser.get(come_back(browser).url).text
    assert browser.account["email"] is None


@pytest.mark.parametrize("return_trip", [{"answer": "error=access_denied"}, {"state": "wrong"}])
def test_a_cancelled_or_mismatched_return_signs_nobody_in(google, return_trip):
    browser = Member()
    assert come_back(browser, **return_trip).url == "/conta/google/falhou/"
    assert browser.account["email"] is None
