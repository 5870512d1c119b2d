"""Times the server's verifying of queued commands, and a command in Pyodide.

The bot plays Easy journeys offline. The server's time is that of whole HTTP requests to a default
process. Pyodide's is from question to parsed answer under Node, with no IndexedDB and no drawing.
The argument is the number of commands in each journey.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

import django

from benchmarks._processes import cpu_seconds, default_server
from tests.support.server import Server

LEAST_A_SECOND = 1000
MOST_MS = 50
STARTERS = ("bulbasaur", "charmander", "squirtle")
WARM_UP = 200


def measure(server: Server, commands: int) -> bool:
    os.environ.update(server.environment)
    django.setup()

    from games.pokerpg.offline.bundle import engine_archive
    from tests.journeys.gamers import RemoteGamer
    from tests.offline.devices import OFFLINE, Device

    gamer, pid = RemoteGamer(server), server.process.pid
    Device(gamer.start()).wander(WARM_UP).sync()
    devices = [Device(gamer.start(species=species)).wander(commands) for species in STARTERS]

    wall, processor = time.perf_counter(), cpu_seconds(pid)
    verified = sum(device.sync()["taken"] for device in devices)
    wall, processor = time.perf_counter() - wall, cpu_seconds(pid) - processor
    assert verified == sum(len(device.steps) for device in devices)
    print(f"Server: {verified} commands, {verified / wall:.0f} a second", end=" ")
    print(f"({verified / processor:.0f} a second of processor time)")

    device, archive = devices[0], server.data / "engine.zip"
    archive.write_bytes(engine_archive())
    job = {
        "archive": str(archive),
        "pack": device.pack,
        "content": gamer.get(f"{OFFLINE}/packs/{device.pack}").text,
        "save": device.base["save"],
        "steps": device.steps,
    }
    script = Path(__file__).with_name("_offline_commands.mjs")
    times = json.loads(subprocess.check_output(["node", script], input=json.dumps(job), text=True))
    print(f"Pyodide: starts in {times['start'] / 1000:.1f} s")
    for clock in ("wall", "processor"):
        ms = times[clock]
        slow = quantiles(ms, n=100)[-1]
        print(f"  {clock:10}median {median(ms):.1f} ms, 99% {slow:.1f} ms, worst {max(ms):.1f} ms")
    return verified / wall >= LEAST_A_SECOND and quantiles(times["wall"], n=100)[-1] <= MOST_MS


if __name__ == "__main__":
    with default_server() as site:
        is_met = measure(site, int(sys.argv[1]) if sys.argv[1:] else 2000)
    sys.exit(0 if is_met else f"Under {LEAST_A_SECOND} a second, or over {MOST_MS} ms.")
