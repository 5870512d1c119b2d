"""Browsers that sign in, as a person does: by the link in the e-mail."""

import json
import re

from django.core import mail
from playwright.sync_api import expect

from tests.journeys.gamers import CSRF_TOKEN, HEADERS, Gamer

LINK = re.compile(r"/conta/entrar/[\w-]{20,}/")


class Member(Gamer):
    def form(self, path, **fields):
        return self.client.post(path, fields, headers={"X-CSRFToken": CSRF_TOKEN})

    def ask_for_link(self, email, **fields):
        assert self.form("/conta/entrar/", email=email, **fields).status_code == 200
        return LINK.search(mail.outbox[-1].body).group()

    def follow(self, link):
        response = self.form(link)
        # Signing in rotates the token, and a page would read the new one from its cookie.
        self.client.cookies["csrftoken"] = HEADERS["X-CSRFToken"]
        return response

    def sign_in(self, email):
        assert self.follow(self.ask_for_link(email)).status_code == 302
        return self

    def forgetting(self):
        """As a newcomer again, which is quicker than making another browser."""
        self.client.cookies.clear()
        self.client.cookies["csrftoken"] = CSRF_TOKEN
        return self

    def send(self, method, path, **body):
        return self.call(method, path, json.dumps(body))

    @property
    def account(self):
        return self.get("/api/account").json()

    @property
    def code(self):
        return self.account["friend_code"]

    def befriend(self, other):
        self.send("POST", "/api/friends", code=other.code)
        assert other.send("PUT", f"/api/friends/{self.code}").json()["friends"]


def member(name):
    browser = Member().sign_in(f"{name.lower()}@example.com")
    browser.send("PATCH", "/api/account", nickname=name)
    return browser


def sign_in_on(page, server, email):
    page.goto("/pokerpg/conta")
    page.get_by_role("link", name="Entrar ou criar conta").click()
    page.get_by_label("Seu e-mail").fill(email)
    page.get_by_role("button", name="Receber link").click()
    expect(page.get_by_role("heading", name="Confira o seu e-mail")).to_be_visible()
    page.goto(LINK.findall(server.output)[-1])
    page.get_by_role("button", name="Entrar").click()
    expect(page.get_by_text(f"Você entrou como {email}")).to_be_visible()
