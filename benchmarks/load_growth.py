"""Whether a command slows down with ten times the log, the players, the packs or the content.

Each case has a database of its own. All play the same commands with the same dice, in turns, and
each command's quickest round counts. Then one journey is timed from its start to its end.
"""

import asyncio
import random
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import mean
from unittest.mock import patch
from uuid import UUID, uuid4

from benchmarks._processes import enter_throwaway_site

enter_throwaway_site()

from django.db import connection

from accounts.models import Player
from games.packs.models import Pack
from games.pokerpg.careers.models import Counter
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bot.player import Bot
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.setup import Mode, Setup
from games.pokerpg.journeys import actions, storage, wire
from games.pokerpg.journeys.messages import CommandRequest, StartRequest
from games.pokerpg.journeys.models import Journey, LogEntry
from games.site.broadcast import send_through

TIMES = 10
MOST_RATIO = 1.15
PLAYERS, LOG_ENTRIES, PACKS = 1_000, 3_000, 5
ROWS_PER_PLAYER = 30
LEAD_IN, COMMANDS, ROUNDS = 300, 150, 5
STRETCH = 500


@dataclass(frozen=True)
class Case:
    database: Path
    content: Content


def begin() -> tuple[Player, UUID]:
    player = Player.objects.create()
    setup = Setup(mode=Mode.EASY, region="kanto", species="squirtle")
    with patch("secrets.randbits", random.Random(0).getrandbits):
        return player, actions.start(
            player, StartRequest(id=uuid4(), hour=12, setup=setup)
        ).state.journey


def timed_commands(player: Player, journey_id: UUID, seed: int) -> Iterator[float]:
    """The bot plays. Each command is timed from its request to its answer's text."""
    bot = Bot(seed)
    with patch("secrets.randbits", random.Random(seed).getrandbits):
        while (save := storage.Save.find(player.pk, journey_id)) and not save.state.result:
            command = bot.choose(save.state, save.content)
            save.put_aside()
            request = CommandRequest(id=uuid4(), hour=12, revision=save.revision, command=command)
            began = time.perf_counter()
            wire.write(actions.perform(player, journey_id, request))
            yield time.perf_counter() - began


def add_log(journey_id: UUID, count: int) -> None:
    row = Journey.objects.get(id=journey_id)
    _copy_entries(journey_id, range(row.revision + 1, row.revision + 1 + count))
    row.revision = row.played_revision = row.revision + count
    row.save()


def add_players(like: UUID, count: int) -> None:
    journey = Journey.objects.filter(id=like).values().get()
    counters = Counter.objects.filter(player=journey["player_id"])
    marks = list(counters.values("mode", "measure", "subject", "total")[:ROWS_PER_PLAYER])
    players = Player.objects.bulk_create(Player() for _ in range(count))
    rows = [Journey(**journey | {"id": uuid4(), "player_id": player.pk}) for player in players]
    Journey.objects.bulk_create(rows)
    Counter.objects.bulk_create(Counter(player=each, **mark) for each in players for mark in marks)
    LogEntry.objects.bulk_create(
        LogEntry(journey=row, revision=number, command_id=uuid4())
        for row in rows
        for number in range(ROWS_PER_PLAYER)
    )


def add_packs(count: int) -> None:
    pack = Pack.objects.latest("number")
    for _ in range(count):
        pack.number += 1
        Pack.objects.bulk_create([pack])


def multiplied(content: Content) -> Content:
    """Copies of every region, with its routes and their missions, and of all else that has ids."""
    more = content
    for copy in range(1, TIMES):
        regions = [
            replace(
                region,
                id=f"{region.id}{copy}",
                routes=tuple(replace(route, id=f"{route.id}-{copy}") for route in region.routes),
            )
            for region in content.regions
        ]
        missions = [
            replace(each, id=f"{each.id}-{copy}", route=f"{each.route}-{copy}")
            for each in content.missions
            if each.route
        ]
        items = [replace(each, id=f"{each.id}-{copy}", price=0) for each in content.items]
        badges = [replace(each, id=f"{each.id}-{copy}") for each in content.badges]
        bosses = [replace(each, id=f"{each.id}-{copy}") for each in content.bosses]
        more = replace(
            more,
            regions=(*more.regions, *regions),
            missions=(*more.missions, *missions),
            items=(*more.items, *items),
            badges=(*more.badges, *badges),
            bosses=(*more.bosses, *bosses),
        )
    return more


def _copy_entries(journey_id: UUID, revisions: range) -> None:
    last = LogEntry.objects.filter(journey=journey_id).values("entry", "beats").latest("revision")
    LogEntry.objects.bulk_create(
        LogEntry(journey_id=journey_id, revision=number, command_id=uuid4(), **last)
        for number in revisions
    )


def open_copy(database: Path, name: str) -> Path:
    connection.close()
    connection.settings_dict["NAME"] = shutil.copy(database, database.with_name(name))
    return Path(connection.settings_dict["NAME"])


def compare() -> bool:
    player, journey = begin()
    sum(islice(timed_commands(player, journey, seed=1), LEAD_IN))
    growths: dict[str, Callable[[int], None]] = {
        f"{TIMES * LOG_ENTRIES} entries in its log": lambda n: add_log(journey, n * LOG_ENTRIES),
        f"{TIMES * PLAYERS} players": lambda n: add_players(journey, n * PLAYERS),
        f"{TIMES * PACKS} packs": lambda n: add_packs(n * PACKS),
    }
    for grow in growths.values():
        grow(1)
    small = Case(Path(connection.settings_dict["NAME"]), live_content())
    cases = {f"{TIMES} times the content": replace(small, content=multiplied(small.content))}
    for name, grow in growths.items():
        cases[name] = replace(small, database=open_copy(small.database, name))
        grow(TIMES - 1)

    def seconds(case: Case) -> list[float]:
        open_copy(case.database, "round")
        with patch.object(storage, "content_of", lambda pack: case.content):
            return list(islice(timed_commands(player, journey, seed=2), COMMANDS))

    rounds = [[seconds(case) for case in (small, *cases.values())] for _ in range(ROUNDS)]
    before, *after = (1000 * mean(map(min, *times)) for times in zip(*rounds, strict=True))
    print(f"{'A tenth of each':28}{before:.2f} ms")
    for name, took in zip(cases, after, strict=True):
        print(f"{name:28}{took:.2f} ms  ×{took / before:.2f}")
    open_copy(small.database, "round")
    return bool(max(after) / before <= MOST_RATIO)


def follow_a_journey() -> None:
    """Its view grows with the party and the bag, which have limits."""
    times = list(timed_commands(*begin(), seed=3))
    stretches = (times[start : start + STRETCH] for start in range(0, len(times), STRETCH))
    print(f"One journey of {len(times)} commands, ms each, by {STRETCH}s:", end=" ")
    print(*(f"{1000 * mean(stretch):.1f}" for stretch in stretches))


if __name__ == "__main__":
    # No socket listens, as none but the player's own would.
    send_through(asyncio.new_event_loop())
    is_flat = compare()
    follow_a_journey()
    sys.exit(0 if is_flat else f"MISSED: a command slowed by more than {MOST_RATIO - 1:.0%}")
