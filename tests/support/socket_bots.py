"""Crowds of guests who play on sockets, and retry as the browser does when the server fails."""

import asyncio
import json
import random
import time
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.journeys.gamers import (
    CSRF_TOKEN,
    HEADERS,
    JOURNEYS,
    PATIENCE_SECONDS,
    command_request,
    start_request,
)

STARTERS = ("bulbasaur", "charmander", "squirtle")
#: Only to catch a hang: a slower answer counts as an error.
ANSWER_SECONDS = 30
RETRY_SECONDS = 0.2


def choose(view):
    """Explores, fights, rests when hurt, takes on each Alpha and moves on, by the view alone."""
    hero, place = view["party"][0], view["place"]
    if view["question"]:
        offers = [choice["offer"] for choice in view["question"]["choices"]]
    elif battle := view["battle"]:
        moves = sorted(battle["moves"], key=lambda button: -(button["move"]["power"] or 0))
        offers = [aim["offer"] for button in moves for aim in button["aims"]]
        offers += [battle["watch"]["offer"]] if battle["watch"] else [battle["flee"]]
    else:
        is_hurt = 2 * hero["hp"]["value"] < hero["hp"]["full"]
        [*_, furthest] = [route for route in view["routes"] if route["is_open"]]
        offers = [place["centre"]] if is_hurt else []
        offers += [] if furthest["is_current"] else [furthest["travel"]]
        offers += [
            challenge["offer"]
            for challenge in place["challenges"]
            if not challenge["is_beaten"] and hero["level"] > challenge["foes"][0]["level"]
        ]
        offers += [place["explore"], view["end_journey"]]
    return next(offer["command"] for offer in offers if not offer["refusal"])


class SocketBot:
    """One guest, who turns to the next of `urls` whenever a connection fails."""

    def __init__(self, urls, number, client):
        self.urls, self.client = urls, client
        self.dice = random.Random(number)
        self.attempts = count(number)
        self.cookies = {"csrftoken": CSRF_TOKEN}
        self.socket = self.state = None
        #: (journey, command id) for each command that the server has said is saved.
        self.acknowledged = []
        #: (when it was answered, seconds taken) for each, retries included.
        self.timings = []
        #: By refusal code or exception name.
        self.errors = Counter()

    async def begin(self):
        """Starts a journey and opens its socket."""
        await self.hang_up()
        request = start_request(species=self.dice.choice(STARTERS))
        while True:
            try:
                url = self._next_url() + JOURNEYS
                response = await self.client.post(url, json=request, headers=HEADERS | self._cookie)
                self.client.cookies.clear()
                self.cookies |= dict(response.cookies)
                self.state = response.raise_for_status().json()["state"]
                await self._call()
                return
            except (httpx.HTTPError, OSError, WebSocketException) as error:
                await self._after(type(error).__name__)

    async def play(self, stop, pause):
        """A command every `pause` seconds on average. At 0, as fast as it is answered."""
        due = time.monotonic() + self.dice.uniform(0, pause)
        while not stop.is_set():
            await asyncio.sleep(max(0, due - time.monotonic()))
            due += pause * self.dice.uniform(0.5, 1.5)
            await self.take_turn()

    async def take_turn(self):
        if self.state["view"]["phase"] == "ended":
            await self.begin()
        request = command_request(choose(self.state["view"]), self.state["revision"])
        began = time.monotonic()
        answer = await self.ask(request)
        self.state = answer["state"] or self.state
        if answer["type"] == "played":
            self.acknowledged.append((self.state["journey"], request["id"]))
            self.timings.append((time.monotonic(), time.monotonic() - began))
        else:
            await self._after(answer["code"])

    async def ask(self, request):
        """Sends it again, on a new socket, until it is answered."""
        while True:
            try:
                if self.socket is None:
                    await self._call()
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self.socket.send(json.dumps(request))
                    while (message := await self._hear()).get("id") != request["id"]:
                        pass
                    return message
            except (OSError, WebSocketException) as error:
                await self.hang_up()
                await self._after(type(error).__name__)

    async def hang_up(self):
        socket, self.socket = self.socket, None
        if socket:
            await socket.close()

    async def _call(self):
        url = self._next_url()
        self.socket = await connect(
            f"{url.replace('http', 'ws', 1)}/ws/pokerpg/journeys/{self.state['journey']}/",
            origin=url,
            additional_headers=self._cookie,
            proxy=None,
            ping_interval=None,
            close_timeout=1,
        )
        async with asyncio.timeout(ANSWER_SECONDS):
            await self._hear()

    async def _hear(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "state":
            self.state = message
        return message

    async def _after(self, error):
        self.errors[error] += 1
        await asyncio.sleep(RETRY_SECONDS)

    def _next_url(self):
        return self.urls[next(self.attempts) % len(self.urls)]

    @property
    def _cookie(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}


@asynccontextmanager
async def crowd(urls, size):
    """Bots, each with a journey begun and its socket open."""
    async with httpx.AsyncClient(timeout=ANSWER_SECONDS, trust_env=False) as client:
        bots = [SocketBot(urls, number, client) for number in range(size)]
        try:
            for bot in bots:
                await bot.begin()
            yield bots
        finally:
            await asyncio.gather(*(bot.hang_up() for bot in bots))


@asynccontextmanager
async def playing(bots, pause=0.0):
    """The bots play until the block ends, and each then finishes its turn."""
    stop = asyncio.Event()
    tasks = [asyncio.create_task(bot.play(stop, pause)) for bot in bots]
    try:
        yield
    finally:
        stop.set()
        await asyncio.wait_for(asyncio.gather(*tasks), PATIENCE_SECONDS)
