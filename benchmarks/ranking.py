"""Times the ranking with the reader's position at 1,000 and at 100,000 finished journeys.

Players have ten journeys on average, and a few have hundreds; scores are log-normal. Each size
has a database of its own, and the readings take turns, so that a busy machine slows both alike.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from statistics import median

SIZES = (1_000, 100_000)
JOURNEYS_PER_PLAYER = 10
MOST_RATIO = 3
READINGS = 40
FAVOURITE = "charmander"
READERS = ("top", "middle", "bottom")
BOARDS = ("", FAVOURITE)


def populate(size: int) -> None:
    """Bulk inserts of the rows that finishing each journey would leave."""
    from accounts.models import Player, User
    from games.pokerpg.careers.models import FinishedJourney
    from games.pokerpg.engine.spawns import natives_of
    from games.pokerpg.rankings import boards, tallies
    from games.pokerpg.rankings.models import Best
    from tests.support.finishes import unsaved_finish

    dice, count = random.Random(1), size // JOURNEYS_PER_PLAYER
    users = User.objects.bulk_create(User(username=f"p{n}") for n in range(count))
    players = Player.objects.bulk_create(Player(user=user) for user in users)
    keenness = [dice.lognormvariate(0, 1) for _ in players]
    pool = [FAVOURITE] * 40 + list(natives_of(1))
    journeys = FinishedJourney.objects.bulk_create(
        (
            unsaved_finish(player.pk, 750 + int(dice.lognormvariate(8, 1)), dice.choice(pool))
            for player in players + dice.choices(players, keenness, k=size - count)
        ),
        batch_size=2000,
    )
    bests = {
        (journey.player_id, board): journey
        for journey in sorted(journeys, key=lambda journey: journey.score)
        for board in boards.entered_by(journey)
    }
    Best.objects.bulk_create(
        (
            Best(player_id=p, board=board, journey=j, score=j.score, finished_at=j.finished_at)
            for (p, board), j in bests.items()
        ),
        batch_size=2000,
    )
    scores = Counter((board, journey.score) for (_, board), journey in bests.items())
    tallies.shift(tallies.Shift(*key, players) for key, players in scores.items())


def serve_readings(size: int) -> None:
    """Answers each line, a reader and a species, with the seconds that the request took."""
    import django
    from django.core.management import call_command
    from django.db import connection, transaction
    from django.test import Client

    django.setup()
    from games.pokerpg.rankings import boards
    from games.pokerpg.rankings.models import Best

    call_command("migrate", verbosity=0)
    with transaction.atomic():
        populate(size)
    if connection.vendor == "postgresql":
        # As autovacuum would have by now.
        connection.cursor().execute("ANALYZE")

    readers = {}
    for species in BOARDS:
        board = boards.of_species(species) if species else boards.OVERALL
        bests = Best.objects.filter(board=board).order_by("-score")
        last = bests.count() - 1
        for reader, place in zip(READERS, (0, last // 2, last), strict=True):
            best, client = bests[place], Client(SERVER_NAME="localhost")
            assert best.player.user
            client.force_login(best.player.user)
            readers[f"{reader} {species}\n"] = client, species, bests.filter(score__gt=best.score)
    positions = {line: 1 + above.count() for line, (_, _, above) in readers.items()}
    for line in sys.stdin:
        client, species, _ = readers[line]
        start = time.perf_counter()
        response = client.get("/api/pokerpg/ranking", {"species": species})
        seconds = time.perf_counter() - start
        assert response.json()["mine"]["position"] == positions[line]
        print(seconds, flush=True)


def read(worker: "subprocess.Popen[str]", line: str) -> float:
    assert worker.stdin
    assert worker.stdout
    print(line, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def compare(database: str) -> bool:
    from tests.support.services import postgresql

    with ExitStack() as stack:
        workers = []
        for size in SIZES:
            environment = os.environ | {
                "DJANGO_SETTINGS_MODULE": "config.settings",
                "FLIPERAMA_UPSTREAM": "off",
                "FLIPERAMA_DATA": stack.enter_context(tempfile.TemporaryDirectory()),
                "DATABASE_URL": stack.enter_context(postgresql()) if database != "SQLite" else "",
            }
            command, pipe = [sys.executable, __file__, str(size)], subprocess.PIPE
            worker = subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True)
            workers.append(stack.enter_context(worker))
        ratios: list[float] = []
        for line in (f"{reader} {species}" for species in BOARDS for reader in READERS):
            rounds = [[read(worker, line) for worker in workers] for _ in range(READINGS)]
            small, large = map(median, zip(*rounds, strict=True))
            ratios.append(large / small)
            times = f"{small * 1e3:6.1f} ms{large * 1e3:7.1f} ms"
            print(f"{database:11}{line:18}{times}  ×{large / small:.2f}")
    return max(ratios) <= MOST_RATIO


if __name__ == "__main__":
    if sys.argv[1:]:
        serve_readings(int(sys.argv[1]))
    else:
        results = [compare(database) for database in ("SQLite", "PostgreSQL")]
        sys.exit(0 if all(results) else f"The ranking slowed more than {MOST_RATIO} times.")
