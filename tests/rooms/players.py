"""People in rooms, who know the API and the socket only from outside."""

import json
from contextlib import contextmanager
from uuid import uuid4

from websockets.sync.client import connect

from tests.journeys.gamers import PATIENCE_SECONDS

ROOMS = "/api/pokerpg/rooms"


def request(kind, **fields):
    return {"id": str(uuid4()), "command": {"kind": kind, **fields}}


def choices(message):
    """A request for each of the viewer's Pokémon: its strongest move that can be used."""
    ring = message["ring"]
    for hand in ring["hands"]:
        moves = sorted(hand["moves"], key=lambda button: -(button["move"]["power"] or 0))
        offers = [aim["offer"] for button in moves for aim in button["aims"]]
        order = next(offer["command"] for offer in offers if not offer["refusal"])
        yield request("choose_action", step=ring["step"], uid=hand["uid"], order=order)


def open_room(gamer, mode="pvp"):
    response = gamer.post(ROOMS, {"mode": mode})
    assert response.status_code == 200, response.content
    return Seated(gamer, response.json())


def join(gamer, code):
    response = gamer.call("PUT", f"{ROOMS}/{code}/seat")
    assert response.status_code == 200, response.content
    return Seated(gamer, response.json())


def start(host, *others):
    for each in (host, *others):
        each.do("set_ready", is_ready=True)
    host.do("start_fight")


class Seated:
    """Somebody in a room, over HTTP."""

    def __init__(self, gamer, first):
        self.gamer, self.code, self.seat = gamer, first["view"]["code"], first["view"]["me"]
        self.path = f"{ROOMS}/{self.code}"

    @property
    def whole(self):
        return self.gamer.get(self.path).json()

    @property
    def view(self):
        return self.whole["view"]

    def send(self, sent):
        return self.gamer.post(f"{self.path}/commands", sent)

    def do(self, kind, **fields):
        response = self.send(request(kind, **fields))
        assert response.status_code == 200, response.content
        return self

    def bring_journey(self, **setup):
        self.game = self.gamer.start(**setup)
        return self.do("bring_journey", journey=self.game.id)

    def connect(self, **options):
        return socket_of(self.gamer, f"rooms/{self.code}", **options)


@contextmanager
def socket_of(gamer, path, url=None, origin=None):
    """For a `RemoteGamer`. `url` picks another process of the same site."""
    url = url or gamer.url
    cookies = "; ".join(f"{name}={value}" for name, value in gamer.client.cookies.items())
    with connect(
        f"{url.replace('http', 'ws')}/ws/pokerpg/{path}/",
        origin=origin or url,
        additional_headers={"Cookie": cookies},
        proxy=None,
        max_queue=None,
        open_timeout=PATIENCE_SECONDS,
    ) as socket:
        yield Ear(socket)


class Ear:
    """An open socket. `heard` is all that has been read from it."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    def until(self, condition):
        while True:
            self.heard.append(json.loads(self.socket.recv(PATIENCE_SECONDS)))
            if condition(self.heard[-1]):
                return self.heard[-1]

    def room(self, condition=bool):
        return self.until(lambda message: message["type"] == "room" and condition(message))

    def send(self, sent):
        self.socket.send(json.dumps(sent) if isinstance(sent, dict) else sent)

    def ask(self, sent):
        self.send(sent)
        return self.until(lambda message: message["type"] in ("done", "refused"))
