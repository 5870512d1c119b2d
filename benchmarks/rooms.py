"""Times 50 rooms fighting at once on a real server: from the last choice to everyone's result.

Half are PvP between two guests, and half co-op between three journeys, whose last turns also pay
their rewards. Each room thinks for 3 to 7 seconds a turn, about what its beats take to play.
"""

import argparse
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median, quantiles

from benchmarks._processes import cpu_seconds, default_server
from tests.journeys.gamers import RemoteGamer
from tests.rooms.players import Ear, choices, join, open_room, request

MOST_P95_MS = 150
THINKING_SECONDS = (3, 7)


def carry_out(ear: Ear, sent: dict[str, object]) -> None:
    """Waits for its own answer: that of an earlier request may still be unread."""
    ear.send(sent)
    answer = ear.until(lambda message: message.get("id") == sent["id"])
    assert answer["type"] == "done", answer


class Crowd:
    """One room's players, each on a socket."""

    def __init__(self, server: object, number: int, sockets: ExitStack) -> None:
        is_coop = number % 2 == 1
        host = open_room(RemoteGamer(server), "coop" if is_coop else "pvp")
        self.people = [host, *(join(RemoteGamer(server), host.code) for _ in range(1 + is_coop))]
        self.ears = [sockets.enter_context(person.connect()) for person in self.people]
        for person in self.people:
            if is_coop:
                person.bring_journey()
            else:
                person.do("bring_guest", species="eevee")
        self.dice = random.Random(number)
        self.begin()

    def recover(self) -> None:
        """Between fights, on the socket alone, as a browser does."""
        for ear, news in zip(self.ears, self.latest, strict=True):
            loan = news["view"]["lobby"]["loan"]
            while loan:
                if loan["question"]:
                    errand = loan["question"]["choices"][-1]["offer"]["command"]
                elif not loan["centre"]["refusal"]:
                    errand = {"kind": "visit_centre"}
                else:
                    break
                ear.send(request("run_errand", errand=errand))
                news = ear.room(lambda news, old=loan: news["view"]["lobby"]["loan"] != old)
                loan = news["view"]["lobby"]["loan"]

    def begin(self) -> None:
        for ear in self.ears:
            carry_out(ear, request("set_ready", is_ready=True))
        self.ears[0].send(request("start_fight"))
        self.latest = [ear.room(lambda news: news["view"]["turn"]) for ear in self.ears]

    def play_turn(self) -> float:
        """In milliseconds."""
        if not self.latest[0]["view"]["turn"]:
            self.recover()
            self.begin()
        time.sleep(self.dice.uniform(*THINKING_SECONDS))
        pairs = zip(self.ears, self.latest, strict=True)
        *earlier, (last, choice) = [(ear, sent) for ear, news in pairs for sent in choices(news)]
        for ear, sent in earlier:
            carry_out(ear, sent)
        step = choice["command"]["step"]
        began = time.perf_counter()
        last.send(choice)
        self.latest = [
            ear.room(lambda news: news["ring"] and news["ring"]["step"] > step) for ear in self.ears
        ]
        took = time.perf_counter() - began
        for ear in self.ears:
            ear.heard.clear()
        return 1000 * took


def measure(rooms: int, turns: int) -> list[float]:
    with default_server() as server, ExitStack() as stack:
        crowds = [Crowd(server, number, stack) for number in range(rooms)]
        together = threading.Barrier(rooms)

        def play(crowd: Crowd) -> list[float]:
            # Setting the later rooms up may have outlasted a turn of the earlier ones.
            crowd.latest = [person.whole for person in crowd.people]
            together.wait()
            return [crowd.play_turn() for _ in range(turns)]

        before = cpu_seconds(server.process.pid)
        with ThreadPoolExecutor(rooms) as pool:
            times = [each for played in pool.map(play, crowds) for each in played]
        spent = cpu_seconds(server.process.pid) - before
        print(f"Server CPU, all told: {1000 * spent / len(times):.0f} ms a turn")
        return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=50)
    parser.add_argument("--turns", type=int, default=12, help="for each room")
    options = parser.parse_args()
    times = measure(options.rooms, options.turns)
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{options.rooms} rooms, {len(times)} turns: median {median(times):.0f} ms, "
        f"p95 {p95:.0f} ms, most {max(times):.0f} ms"
    )
    if p95 >= MOST_P95_MS:
        print(f"MISSED: p95 is not under {MOST_P95_MS} ms")
    return int(p95 >= MOST_P95_MS)


if __name__ == "__main__":
    sys.exit(main())
