"""A device for tests: it plays through the engine's door, as the browser's worker does."""

import json
import time
from uuid import uuid4

from games.pokerpg.engine.bot.player import Bot
from games.pokerpg.engine.offline import device as door
from games.pokerpg.engine.offline.packing import unpack_journey
from games.pokerpg.offline.messages import MOST_STEPS_A_BATCH
from tests.journeys.gamers import SETUP

OFFLINE = "/api/pokerpg/offline"


class Device:
    """Holds a checkpoint of `game`, or a seed of `gamer`, and the steps taken since."""

    def __init__(self, game=None, gamer=None, seed=None, **setup):
        self.gamer = gamer or game.gamer
        self.queue, self.steps, self.outset, self.clock = str(uuid4()), [], None, 0
        self.bot = Bot(1)
        if game:
            self.base = game.state["checkpoint"]
        else:
            self.base = seed or self.gamer.get(f"{OFFLINE}/kit").json()["seeds"][0]
        self.save, self.pack = self.base["save"], self.base["pack"]
        if self.pack not in door._packs:
            door.load_pack(self.pack, self.gamer.get(f"{OFFLINE}/packs/{self.pack}").text)
        if not game:
            self.outset = {"setup": SETUP | setup, **self.moment}
            start = {"seed": self.save, "setup": SETUP | setup, "moment": self.moment}
            self.save = self.ask("start", start)["save"]

    @property
    def moment(self):
        return {"now": int(time.time()) + self.clock, "hour": 15}

    @property
    def state(self):
        return unpack_journey(self.save)

    def ask(self, question, body):
        return json.loads(door.answer(question, self.pack, json.dumps(body)))["answer"]

    def play(self, move, step_id=None):
        moment = self.moment
        self.last = self.ask("play", {"save": self.save, "move": move, "moment": moment})
        self.save = self.last["save"]
        step = {"id": step_id or str(uuid4()), "move": json.dumps(move), **moment}
        self.steps.append(step | {"fingerprint": self.last["fingerprint"]})
        return self

    def wander(self, count):
        for _ in range(count):
            if (state := self.state).result:
                break
            command = self.bot.choose(state, door._packs[self.pack])
            self.play(json.loads(json.dumps(command, default=door._fields_of)))
        return self

    def batch(self, offset=0, size=MOST_STEPS_A_BATCH):
        return {
            "queue": self.queue,
            "base": self.base,
            "outset": self.outset,
            "offset": offset,
            "steps": self.steps[offset : offset + size],
            "length": len(self.steps),
            "snapshot": self.save,
            "is_from_file": False,
        }

    def send(self, offset=0, size=MOST_STEPS_A_BATCH, by=None, **changes):
        return (by or self.gamer).post(f"{OFFLINE}/batches", self.batch(offset, size) | changes)

    def sync(self, size=MOST_STEPS_A_BATCH, **changes):
        """The last receipt."""
        offset = 0
        while True:
            response = self.send(offset, size, **changes)
            assert response.status_code == 200, response.content
            receipt = response.json()
            offset = receipt["taken"]
            if receipt["is_cut"] or offset >= len(self.steps):
                return receipt
