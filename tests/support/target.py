"""A player with something of everything, and a good call of every route about them.

A new route is covered by itself if it takes no body and only parameters that `Target` knows.
Otherwise the test fails until it is taught the rest.
"""

import json
from copy import deepcopy
from itertools import product
from uuid import uuid4

from django.contrib.admin.utils import NestedObjects
from django.core import serializers
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import Block, Friendship, Player, User
from config.api import api
from games.reports.actions import file_report
from games.reports.models import Game, Kind
from tests.journeys.gamers import END, start_request
from tests.offline.devices import Device
from tests.support.finishes import finish
from tests.support.members import member
from tests.support.push import Browser

#: Whoever has a room's code was given it, and may come in.
JOINING = "PUT /api/pokerpg/rooms/{room}/seat"
PUSH_SERVICE = "push.invalid"
#: The knockouts of a real battle change only the last digits.
KNOCKOUTS, FORTUNE = 765432198000, 987654321987


class Target:
    """A player with something of everything, and every way there is of naming it."""

    def __init__(self):
        self.browser = browser = member("Alvo")
        self.player = player = Player.objects.get(nickname="Alvo")
        ended = browser.start(nickname="Quivrante")
        ended.play(END)
        game = browser.start(level=50, nickname="Xibrelo")
        game.play_until("battle")
        number = game.state["revision"]
        game.play_until("exploring")
        token = browser.call("PUT", f"{game.path}/battles/{number}/link").json()["share_token"]
        saga = browser.start(mode="saga")
        day = browser.get("/api/pokerpg/daily").json()["day"]
        daily = browser.send("POST", "/api/pokerpg/daily", day=day, hour=9).json()["journey"]
        finish(player, 100, most_money=FORTUNE)
        player.counters.create(mode="hard", measure="defeated", subject="mew", total=KNOCKOUTS)
        player.counters.create(mode="hard", measure="recruited", subject="mew", total=FORTUNE)
        report = file_report(player, game=Game.SITE, kind=Kind.BUG, title="Plofrega")
        player.reports.update(has_news=True)

        device = Browser(f"https://{PUSH_SERVICE}/push/alvo")
        browser.post("/api/reminders/subscribe", device.subscription)

        room = browser.send("POST", "/api/pokerpg/rooms", mode="pvp").json()["view"]
        talk = {"id": str(uuid4()), "command": {"kind": "say", "text": "Zunzuquo"}}
        browser.post(f"/api/pokerpg/rooms/{room['code']}/commands", talk)

        self.secrets = {
            "room's chat": "Zunzuquo",
            "push endpoint": device.endpoint,
            "report": report.title,
            "e-mail": "alvo@example.com",
            "journey under way": game.id,
            "finished journey": ended.id,
            "daily journey": daily,
            "Pokémon's name": "Xibrelo",
            "finished Pokémon's name": "Quivrante",
            "battle's link": token,
            "career's other figures": str(FORTUNE),
            "knockouts": str(KNOCKOUTS // 1000),
        }
        self.parameters = {
            "code": [browser.code],
            "journey_id": [game.id, ended.id, saga.id],
            "number": [number],
            "species": ["mew"],
            "room": [room["code"]],
            # Whoever has the real one was given it.
            "token": [token[::-1]],
        }
        self.bodies = {
            "PATCH /api/account": {"nickname": "Outro", "is_counted": False},
            "POST /api/account/erase": {"confirmation": "EXCLUIR"},
            "POST /api/friends": {"code": browser.code},
            "POST /api/pokerpg/bosses/arena": {"week": 1, "team": [{"famer": 1, "item": None}]},
            "POST /api/pokerpg/bosses/arena/commands": {
                "revision": 0,
                "command": {"kind": "give_up"},
            },
            "POST /api/pokerpg/bosses/shop": {"item": "potion", "quantity": 1},
            "POST /api/pokerpg/daily": {"day": day, "hour": 9},
            "POST /api/pokerpg/journeys": start_request()
            | {"id": str(player.journeys.get(id=game.id).start_id)},
            "POST /api/pokerpg/journeys/{journey_id}/commands": game.request(END),
            # Whoever has the endpoint's keys has the browser, so these are another's.
            "POST /api/reminders/subscribe": Browser(device.endpoint).subscription,
            "POST /api/reminders/unsubscribe": {"endpoint": device.endpoint},
            "PUT /api/reminders/quiet-hours": {"start": 22, "end": 8, "utc_offset": 0},
            "POST /api/reports": {},
            "POST /api/reports/seen": {"numbers": [report.pk]},
            # Whoever has a genuine checkpoint was given it, so this one is made up.
            "POST /api/pokerpg/offline/batches": Device(game).batch()
            | {"base": game.state["checkpoint"] | {"seal": "forjado"}, "is_from_file": True},
            "PUT /api/channel": {"channel": "test"},
            "PUT /api/pokerpg/test-panel": {"species": ["mew"], "gimmicks": []},
            "POST /api/pokerpg/rooms": {"mode": "pvp"},
            "POST /api/pokerpg/rooms/{room}/commands": talk,
            "POST /api/pokerpg/rooms/{room}/invitations": {"friend_code": browser.code},
            "POST /api/pokerpg/rooms/{room}/reports": {"seat": room["me"], "reason": "?"},
            "POST /api/pokerpg/tour": {"commands": []},
            "PUT /api/pokerpg/icon": {"species": "mew", "is_shiny": True},
        }
        self.calls = list(self._calls())

    def _calls(self):
        for template, operations in api.get_openapi_schema()["paths"].items():
            # Closed to all but staff, which tests/content_editor/test_access.py holds.
            if template.startswith("/api/editor/"):
                continue
            for method, operation in operations.items():
                route = f"{method.upper()} {template}"
                if route == JOINING:
                    continue
                needed = [each for each in operation.get("parameters", []) if each["required"]]
                names = [each["name"] for each in needed if each["in"] == "path"]
                is_known = len(names) == len(needed) and self.parameters.keys() >= set(names)
                assert is_known, f"Teach Target the parameters of {route}"
                has_body = "requestBody" in operation
                assert has_body == (route in self.bodies), f"Teach Target the body of {route}"
                body = json.dumps(self.bodies[route]) if has_body else b""
                for values in product(*(self.parameters[name] for name in names)):
                    path = template.format(**dict(zip(names, values, strict=True)))
                    yield route, (method.upper(), path, body)

    def rows(self):
        """All that would go with the account. A friendship is the other's to change too."""
        owned = NestedObjects("default")
        owned.collect(User.objects.filter(pk=self.player.user_id))
        return sorted(
            serializers.serialize("json", [row])
            for model, rows in owned.model_objs.items()
            if model not in (Friendship, Block)
            for row in rows
        )

    def walk(self, browser):
        """The secrets shown by route, the routes that changed something, and those that worked."""
        before, shown, changed, answered = self.rows(), set(), set(), set()
        for route, call in self.calls:
            cookies = deepcopy(browser.client.cookies)
            with transaction.atomic():
                with CaptureQueriesContext(connection) as queries:
                    response = browser.call(*call)
                assert response.status_code < 500, route
                has_written = any(not query["sql"].startswith("SELECT") for query in queries)
                if has_written and self.rows() != before:
                    changed.add(route)
                transaction.set_rollback(True)
            browser.client.cookies = cookies
            text = f"{response.content.decode()} {response.headers}"
            shown |= {(route, name) for name, secret in self.secrets.items() if secret in text}
            if response.status_code < 300:
                answered.add(route)
        return shown, changed, answered
