"""Journeys and rooms go on, whatever is sent to them in the middle of play."""

import json
from contextlib import ExitStack
from uuid import uuid4

import pytest

from games.pokerpg.journeys.messages import CommandRequest
from games.pokerpg.rooms.messages import RoomRequest
from tests.fuzz.mutations import commands_in, invent, places_in, spoil, spoilt_json, words_in
from tests.journeys.gamers import Gamer, RemoteGamer
from tests.rooms.players import join, open_room, start

#: They would end the game before much was tried.
LAST_WORDS = ("end_journey", "leave_room", "kick")


@pytest.fixture(params=["socket", "http"])
def line(request):
    """A way to make players, and to connect one: both ways take the same messages."""
    with ExitStack() as sockets:
        yield Sockets(request, sockets) if request.param == "socket" else Http()


class Http:
    new_gamer = Gamer

    def to_journey(self, game):
        return lambda text: game.gamer.call("POST", f"{game.path}/commands", text).json()

    to_room = to_journey


class Sockets:
    def __init__(self, request, stack):
        self.server, self.stack = request.getfixturevalue("server"), stack

    def new_gamer(self):
        return RemoteGamer(self.server)

    def to_journey(self, game):
        tab = self.stack.enter_context(game.open_tab())

        def ask(text):
            answer = tab.ask(text.decode(errors="replace"))
            while answer["type"] == "state":
                answer = tab.hear()
            return answer

        return ask

    def to_room(self, seated):
        ear = self.stack.enter_context(seated.connect())
        return lambda text: ear.ask(text.decode(errors="replace"))


def next_message(random, schema, view, wrap):
    """Legal, nearly legal, made up, or broken."""
    offers = [
        holder["command"]
        for holder, key in places_in(view)
        if key == "refusal" and not holder[key] and holder.get("command")
    ]
    invented = invent(random, schema["properties"]["command"], schema["$defs"], words_in(offers))
    near = random.choice(commands_in(view) or [invented])
    kind = random.choice([each["kind"] for each in offers] or [None])
    legal = random.choice([each for each in offers if each["kind"] == kind] or [near])
    command = random.choice([legal, legal, spoil(random, near), invented, invented])
    if any(word in json.dumps(command) for word in LAST_WORDS):
        return b"{}"
    if random.random() < 0.1:
        return spoilt_json(random, wrap(command))
    return json.dumps(wrap(command)).encode()


@pytest.mark.parametrize("mode", ["easy", "saga"])
def test_a_journey(fuzz, line, mode):
    schema, outcomes = CommandRequest.model_json_schema(), set()
    for _ in fuzz.rounds(1):
        game = line.new_gamer().start(mode=mode)
        ask = line.to_journey(game)
        for _ in range(120):
            fuzz.input = text = next_message(fuzz.random, schema, game.state["view"], game.request)
            answer = ask(text)
            game.state = answer.get("state") or game.state
            outcomes.add(answer.get("code", "played"))
        assert game.reload()["type"] == "state"
    assert "server_error" not in outcomes
    assert {"played", "illegal", "malformed"} <= outcomes


@pytest.mark.parametrize("mode", ["coop", "pvp"])
def test_a_room(fuzz, line, mode):
    schema, outcomes = RoomRequest.model_json_schema(), set()

    def wrap(command):
        return {"id": str(uuid4()), "command": command}

    for _ in fuzz.rounds(1):
        host = open_room(line.new_gamer(), mode).bring_journey(level=15)
        guest = join(line.new_gamer(), host.code).bring_journey(level=15)
        if mode == "pvp":
            start(host, guest)
        members = [(each, line.to_room(each)) for each in (host, guest)]
        for _ in range(10):
            seated, ask = fuzz.random.choice(members)
            whole = seated.whole
            for _ in range(10):
                fuzz.input = text = next_message(fuzz.random, schema, whole, wrap)
                outcomes.add(ask(text).get("code", "done"))
        assert host.whole["type"] == "room"
    assert "server_error" not in outcomes
    assert {"done", "illegal", "malformed"} <= outcomes
