"""What a command costs each part of a site on PostgreSQL and Redis, for planning its size."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from benchmarks._processes import DEFAULTS, cpu_seconds, family_of
from tests.support.cluster import Cluster
from tests.support.services import postgresql_service, redis_service
from tests.support.socket_bots import crowd, playing

PAUSE_SECONDS = 2
WRITTEN = """
    SELECT pg_total_relation_size('journeys_logentry') + pg_total_relation_size('journeys_bout'),
        pg_current_wal_lsn() - '0/0'
"""


def readings(site: Cluster) -> dict[str, float]:
    processes = {
        "Web processes": [daphne.process.pid for daphne in site.daphnes],
        "Workers and beat": [role.process.pid for role in (*site.workers, site.beat)],
        "PostgreSQL": family_of(site.postgresql.process.pid),
        "Redis": [site.redis.process.pid],
    }
    [(log, ahead)] = site.query(WRITTEN)
    return {
        f"{name}, ms of processor": 1000 * sum(map(cpu_seconds, pids))
        for name, pids in processes.items()
    } | {"Log and its indexes, kB": log / 1000, "Write-ahead log, kB": int(ahead) / 1000}


async def measure(site: Cluster, size: int, seconds: float) -> int:
    """Returns the number of errors."""
    urls = [daphne.url for daphne in site.daphnes]
    async with crowd(urls, size) as bots, playing(bots, PAUSE_SECONDS):
        await asyncio.sleep(seconds / 4)
        before, commands = readings(site), -sum(len(bot.acknowledged) for bot in bots)
        await asyncio.sleep(seconds)
        after = readings(site)
        commands += sum(len(bot.acknowledged) for bot in bots)
    errors = sum(bot.errors.total() for bot in bots)
    print(f"{commands / seconds:.0f} commands a second, {errors} errors. For each command:")
    for name in before:
        print(f"  {name:36}{(after[name] - before[name]) / commands:6.2f}")
    return int(errors)


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=40)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        redis_service(Path(folder)) as redis,
        postgresql_service() as postgresql,
    ):
        site = Cluster(Path(folder) / "data", postgresql, redis)
        site.environment = DEFAULTS | site.environment
        with site.running():
            errors = asyncio.run(measure(site, options.bots, options.seconds))
    return f"MISSED: {errors} errors" if errors else 0


if __name__ == "__main__":
    sys.exit(main())
