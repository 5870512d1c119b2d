"""One default process under 200 bots on sockets, each sending a command every 2 s on average."""

import argparse
import asyncio
import sys
import time
from collections import Counter
from statistics import median, quantiles

from benchmarks._processes import cpu_seconds, default_server, resident_megabytes
from tests.support.server import Server
from tests.support.socket_bots import crowd, playing

PAUSE_SECONDS = 2
MOST_P99_MS = 150
MOST_MEGABYTES = 350
#: Flat: the second half of the run adds no more than this share of memory.
MOST_GROWTH = 0.03


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


async def measure(server: Server, size: int, minutes: int) -> list[str]:
    """Returns the targets that were missed."""
    pid = server.process.pid
    times: list[float] = []
    memory: list[float] = []
    print("Minute  Commands  Median ms  p99 ms  Processor  Memory MB")
    async with crowd([server.url], size) as bots, playing(bots, PAUSE_SECONDS):
        for minute in range(1, minutes + 1):
            began, processor = time.monotonic(), cpu_seconds(pid)
            await asyncio.sleep(60)
            busy = (cpu_seconds(pid) - processor) / 60
            latest = [1000 * took for bot in bots for at, took in bot.timings if at > began]
            times += latest
            memory.append(resident_megabytes(pid))
            print(f"{minute:6}{len(latest):10}{median(latest):11.1f}{p99(latest):8.0f}", end="")
            print(f"{busy:11.0%}{memory[-1]:11.0f}")
    errors = sum((bot.errors for bot in bots), Counter[str]())
    growth = memory[-1] / memory[(minutes - 1) // 2] - 1
    stored = sum(file.stat().st_size for file in server.data.glob("*.sqlite3*"))
    print(f"{len(times)} commands: median {median(times):.1f} ms, p99 {p99(times):.0f} ms")
    print(f"Errors: {dict(errors) or 0}. Memory grew {growth:.1%} in the second half.")
    print(f"The database holds {stored / 1e6:.0f} MB.")
    targets = {
        f"p99 under {MOST_P99_MS} ms": p99(times) < MOST_P99_MS,
        "no errors": not errors,
        f"under {MOST_MEGABYTES} MB": max(memory) < MOST_MEGABYTES,
        "flat memory": growth <= MOST_GROWTH,
    }
    return [target for target, is_met in targets.items() if not is_met]


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=200)
    parser.add_argument("--minutes", type=int, default=10)
    options = parser.parse_args()
    with default_server() as server:
        missed = asyncio.run(measure(server, options.bots, options.minutes))
    return f"MISSED: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
