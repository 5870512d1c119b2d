"""A crowd that plays while a test breaks something, and the audit of what it was promised."""

import asyncio
import resource
from contextlib import asynccontextmanager, contextmanager

from tests.journeys.gamers import PATIENCE_SECONDS
from tests.support.machine import unavailable
from tests.support.socket_bots import crowd, playing

BOTS = 10
PAUSE_SECONDS = 0.25

AUDIT = """
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
for row in Journey.objects.filter(id__in={journeys}):
    assert replay(row) == Save.of(row).state, "the snapshot is not what its log makes"
    for command in row.log.exclude(command_id=None).values_list("command_id", flat=True):
        print(row.id, command)
"""


@contextmanager
def full_disk(server):
    """For that process alone: no file of its may be written past a size."""
    if not hasattr(resource, "prlimit"):
        unavailable("This system cannot limit another process's files")
    # More than the server prints, and less than one command adds to SQLite's write-ahead log.
    size = 8_000
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (size, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, limit, before)


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.05)


async def each_plays(bots, commands=3):
    goals = {bot: len(bot.acknowledged) + commands for bot in bots}
    await until(lambda: all(len(bot.acknowledged) >= goal for bot, goal in goals.items()))


def errors_of(bots):
    return {error for bot in bots for error in bot.errors}


@asynccontextmanager
async def under_load(site, urls):
    """Every bot plays before the block and after it. Then the logs must hold each command that was
    acknowledged, once, and no other; and no bot was ever refused.
    """
    async with crowd(urls, BOTS) as bots, playing(bots, PAUSE_SECONDS):
        await each_plays(bots)
        yield bots
        await each_plays(bots)
    promised = [each for bot in bots for each in bot.acknowledged]
    stored = site.python(AUDIT.format(journeys={journey for journey, _ in promised}))
    assert sorted(stored.splitlines()) == sorted(" ".join(each) for each in promised)
    assert not errors_of(bots) & {"server_error", "stale", "illegal", "id_reused", "not_found"}
