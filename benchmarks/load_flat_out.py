"""Commands a second from one default process, flat out, against a consumer that does no work.

The bare consumer runs under daphne on a copy of the same database, and loads and saves the rows
that the bots have played. The two are timed in turns, so that both meet the same machine.
"""

import argparse
import asyncio
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from websockets.asyncio.client import connect

from benchmarks._processes import cpu_seconds, default_server
from tests.support.machine import free_port
from tests.support.server import Server
from tests.support.socket_bots import crowd, playing

LEAST_RATIO = 0.6
DATABASE = "fliperama.sqlite3"


@asynccontextmanager
async def bare_server(beside: Server) -> AsyncIterator[str]:
    data = shutil.copytree(beside.data, beside.data.with_name("bare"), ignore=_ignore_database)
    with (
        closing(sqlite3.connect(beside.data / DATABASE)) as source,
        closing(sqlite3.connect(data / DATABASE)) as copy,
    ):
        source.backup(copy)
    port = free_port()
    daphne = ["daphne", "-v0", f"--port={port}", "benchmarks._bare_consumer:application"]
    environment = beside.environment | {"FLIPERAMA_DATA": str(data)}
    process = subprocess.Popen([sys.executable, "-m", *daphne], env=environment)
    try:
        while not await _is_listening(port):
            assert process.poll() is None, "the bare consumer did not start"
            await asyncio.sleep(0.2)
        yield f"ws://127.0.0.1:{port}/"
    finally:
        process.kill()
        process.wait()


def _ignore_database(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name.startswith(DATABASE)]


async def _is_listening(port: int) -> bool:
    try:
        _, writer = await asyncio.open_connection("127.0.0.1", port)
    except OSError:
        return False
    writer.close()
    return True


async def bare_commands(url: str, journey_id: str, seconds: float) -> int:
    async with connect(url, proxy=None) as socket:
        end, done = time.monotonic() + seconds, 0
        while time.monotonic() < end:
            await socket.send(journey_id)
            await socket.recv()
            done += 1
        return done


async def measure(server: Server, size: int, rounds: int, seconds: float) -> bool:
    async with crowd([server.url], size) as bots:
        async with playing(bots):
            await asyncio.sleep(2 * seconds)
        async with bare_server(server) as url:
            journeys = [bot.state["journey"] for bot in bots]
            await asyncio.gather(*(bare_commands(url, each, 1) for each in journeys))
            ours = -sum(len(bot.acknowledged) for bot in bots)
            bare, processor = 0, 0.0
            for _ in range(rounds):
                processor -= cpu_seconds(server.process.pid)
                async with playing(bots):
                    await asyncio.sleep(seconds)
                processor += cpu_seconds(server.process.pid)
                runs = (bare_commands(url, each, seconds) for each in journeys)
                bare += sum(await asyncio.gather(*runs))
        ours += sum(len(bot.acknowledged) for bot in bots)
        errors = sum(bot.errors.total() for bot in bots)
    total = rounds * seconds
    print(f"Fliperama: {ours / total:.0f} commands a second, {errors} errors,", end=" ")
    print(f"{1000 * processor / ours:.1f} ms of processor each")
    print(f"Bare consumer: {bare / total:.0f} a second. Ratio: {ours / bare:.0%}")
    return ours / bare >= LEAST_RATIO and not errors


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=5, help="of each round, for each server")
    options = parser.parse_args()
    with default_server() as server:
        is_met = asyncio.run(measure(server, options.bots, options.rounds, options.seconds))
    return 0 if is_met else f"MISSED: errors, or under {LEAST_RATIO:.0%} of the bare consumer"


if __name__ == "__main__":
    sys.exit(main())
