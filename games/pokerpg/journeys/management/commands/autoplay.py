"""Lets the bot play whole journeys on the live content."""

import json
from collections import Counter
from dataclasses import asdict, fields
from typing import cast

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.engine.bot.run import Fate, Run, Uses, origin_for, play_journey
from games.pokerpg.engine.journey.setup import Mode


class Command(BaseCommand):
    help = "Plays whole journeys with a bot. Exits 1 if any is stuck or crashes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--region", type=int, default=1, help="the generation, 1 to 9")
        parser.add_argument("--mode", choices=[mode.value for mode in Mode], default=Mode.EASY)
        parser.add_argument("--journeys", type=int, default=1)
        parser.add_argument("--seed", type=int, default=1, help="the first journey's seed")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: object, **options: object) -> None:
        content = content_of(live_pack_number())
        region = next((r for r in content.regions if r.generation == options["region"]), None)
        if region is None:
            raise CommandError(f"no region is of generation {options['region']}")
        first, count = cast(int, options["seed"]), cast(int, options["journeys"])
        if count < 1:
            raise CommandError("--journeys must be at least 1")
        mode = Mode(str(options["mode"]))
        runs = []
        for seed in range(first, first + count):
            runs.append(play_journey(origin_for(mode, region, seed), content))
            if not options["json"]:
                self.stdout.write(_line(runs[-1]))
        self._report(runs, as_json=bool(options["json"]))

    def _report(self, runs: list[Run], *, as_json: bool) -> None:
        fates = Counter(run.fate for run in runs)
        totals = {"journeys": len(runs)} | {fate.value: fates[fate] for fate in Fate}
        totals["commands"] = sum(run.commands for run in runs)
        if as_json:
            uses = {f.name: sum(getattr(run.uses, f.name) for run in runs) for f in fields(Uses)}
            details = {"uses": uses, "runs": [asdict(run) for run in runs]}
            self.stdout.write(json.dumps(totals | details))
        else:
            self.stdout.write(", ".join(f"{value} {name}" for name, value in totals.items()))
        if troubled := fates[Fate.STUCK] + fates[Fate.CRASHED]:
            raise CommandError(f"{troubled} of {len(runs)} journeys were stuck or crashed")


def _line(run: Run) -> str:
    line = f"seed {run.seed}: {run.fate} as {run.species} {run.level} in {run.commands} commands"
    return f"{line}\n{run.trouble}" if run.trouble else line
