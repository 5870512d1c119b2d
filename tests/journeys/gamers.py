"""Players for tests, who know the API and the socket only from outside."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx
from django.test import Client
from websockets.sync.client import connect

JOURNEYS = "/api/pokerpg/journeys"
CSRF_TOKEN = "t" * 32
HEADERS = {"X-CSRFToken": CSRF_TOKEN, "Content-Type": "application/json"}
SETUP = {"mode": "easy", "region": "kanto", "species": "charmander"}
PATIENCE_SECONDS = 60

EXPLORE = {"kind": "explore"}
ENTER_SHOP = {"kind": "enter_shop"}
LEAVE_SHOP = {"kind": "leave_shop"}
BUY_POTION = {"kind": "buy", "item": "potion", "quantity": 1}
END = {"kind": "end_journey"}


def start_request(**setup):
    return {"id": str(uuid4()), "hour": 15, "setup": SETUP | setup}


def command_request(command, revision):
    return {"id": str(uuid4()), "hour": 15, "revision": revision, "command": command}


def next_command(view):
    """Explore, fight with the first move that works, and take the first answer."""
    if view["question"]:
        offers = [choice["offer"] for choice in view["question"]["choices"]]
    elif view["battle"]:
        offers = [aim["offer"] for move in view["battle"]["moves"] for aim in move["aims"]]
    else:
        offers = [view["place"]["explore"]]
    return next(offer["command"] for offer in offers if not offer["refusal"])


class Gamer:
    """A browser whose requests are served in this process."""

    def __init__(self):
        self.client = Client(enforce_csrf_checks=True, raise_request_exception=False)
        self.client.cookies["csrftoken"] = CSRF_TOKEN

    def call(self, method, path, body=b""):
        return self.client.generic(method, path, body, "application/json", headers=HEADERS)

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, request):
        return self.call("POST", path, json.dumps(request))

    def start(self, **setup):
        response = self.post(JOURNEYS, start_request(**setup))
        assert response.status_code == 200, response.content
        return Game(self, response.json()["state"])


class RemoteGamer(Gamer):
    """A browser that talks to a running server."""

    def __init__(self, server):
        self.url = server.url
        self.client = httpx.Client(
            base_url=server.url,
            cookies={"csrftoken": CSRF_TOKEN},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
        )

    def call(self, method, path, body=b""):
        return self.client.request(method, path, content=body, headers=HEADERS)

    @contextmanager
    def open_tab(self, journey_id):
        cookies = "; ".join(f"{name}={value}" for name, value in self.client.cookies.items())
        address = f"{self.url.replace('http', 'ws')}/ws/pokerpg/journeys/{journey_id}/"
        headers = {"Cookie": cookies}
        with connect(address, origin=self.url, additional_headers=headers, proxy=None) as socket:
            yield Tab(socket)


class Game:
    """A journey played over HTTP. `state` is the last one that the server sent."""

    def __init__(self, gamer, state):
        self.gamer = gamer
        self.state = state
        self.id = state["journey"]
        self.path = f"{JOURNEYS}/{self.id}"

    def request(self, command):
        return command_request(command, self.state["revision"])

    def send(self, request):
        return self.gamer.post(f"{self.path}/commands", request)

    def play(self, command=None):
        response = self.send(self.request(command or next_command(self.state["view"])))
        assert response.status_code == 200, response.content
        self.state = response.json()["state"]
        return response.json()

    def play_until(self, phase):
        for _ in range(200):
            if self.state["view"]["phase"] == phase:
                return
            self.play()
        raise AssertionError(f"never reached the phase {phase}")

    def reload(self):
        return self.gamer.get(self.path).json()

    def open_tab(self):
        return self.gamer.open_tab(self.id)


class Tab:
    """An open socket. `first` is what the server said on connecting."""

    def __init__(self, socket):
        self.socket = socket
        self.first = self.hear()

    def hear(self):
        return json.loads(self.socket.recv(PATIENCE_SECONDS))

    def ask(self, request):
        self.socket.send(json.dumps(request) if isinstance(request, dict) else request)
        return self.hear()
