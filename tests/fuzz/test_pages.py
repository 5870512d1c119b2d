"""Odd addresses, queries, headers and forms, on the pages and in the admin."""

import re
from urllib.parse import quote

from django.test import Client

from tests.fuzz.mutations import NUMBERS, TEXTS
from tests.support.routes import every_view

PARAMETERS = ["q", "p", "o", "id", "id__in", "next", "sala", "jogo", "style", "region", "_popup"]
HEADERS = ["Accept", "Authorization", "Cookie", "If-None-Match", "Origin", "Range", "Referer"]


def odd(random):
    text = str(random.choice(random.choice([TEXTS, NUMBERS, ["1", "mew", "potion"]])))
    return quote(text[:1000], safe="", errors="surrogatepass")


def test_every_page(fuzz, admin_client):
    routes = [route for route, _ in every_view() if not re.match(r"api/|admin/logout|.*\^", route)]
    admin = [route for route in routes if route.startswith("admin/")]
    public = [route for route in routes if route not in admin]
    visitor, statuses = Client(), set()
    for _ in fuzz.rounds(1):
        for route in [*public, *fuzz.random.sample(admin, 40)]:
            path = "/" + re.sub(r"<[\w:]+>", lambda _: odd(fuzz.random), route)
            query = f"{fuzz.random.choice(PARAMETERS)}={odd(fuzz.random)}"
            headers = {fuzz.random.choice(HEADERS): odd(fuzz.random)}
            browser = admin_client if route.startswith(("admin/", "editor/")) else visitor
            with fuzz.trying(path[:200], query[:200], headers):
                statuses.add(browser.get(f"{path}?{query}", headers=headers).status_code)
                browser.post(path, query, "application/x-www-form-urlencoded")
    assert {200, 400, 404} <= statuses
