"""Lets the bot play whole journeys on the live content."""

import json
from collections import Counter
from dataclasses import asdict, fields
from typing import cast

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.engine.bot.run import Fate, Run, Uses, origin_for, play_journey, report
from games.pokerpg.engine.bot.saga.rehearsing import steer
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.saga.story.model import Story


class Command(BaseCommand):
    help = "Plays whole journeys with a bot. Exits 1 if any is stuck or crashes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--region", type=int, default=1, help="the generation, 1 to 9")
        parser.add_argument("--mode", choices=[mode.value for mode in Mode], default=Mode.EASY)
        parser.add_argument("--journeys", type=int, default=1)
        parser.add_argument("--seed", type=int, default=1, help="the first journey's seed")
        parser.add_argument("--ending", default="", help="in the Saga, an ending to steer to")
        parser.add_argument("--quest", default="", help="in the Saga, a quest to complete")
        parser.add_argument("--whims", action="store_true", help="in the Saga, answer at random")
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
        ending, quest = str(options["ending"]), str(options["quest"])
        aim = Aim(ending=ending, quest=quest, is_whimsical=bool(options["whims"]))
        _check_aim(aim, mode, content.story)
        runs: list[Run] = []
        for _ in range(count):
            seed = _seed_for(aim, content.story, runs[-1].seed + 1 if runs else first)
            runs.append(play_journey(origin_for(mode, region, seed), content, aim=aim))
            if not options["json"]:
                self.stdout.write(report(runs[-1]))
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


def _check_aim(aim: Aim, mode: Mode, story: Story) -> None:
    if mode is not Mode.SAGA and aim != Aim():
        raise CommandError("--ending, --quest and --whims need --mode saga")
    if mode is Mode.SAGA and not story.chapters:
        raise CommandError("the live pack has no chapter of the Saga")
    for wanted, known in ((aim.ending, story.endings), (aim.quest, story.quests)):
        if wanted and wanted not in known:
            raise CommandError(f"the story has no {wanted}; it has {', '.join(known)}")


def _seed_for(aim: Aim, story: Story, first: int) -> int:
    """The first whose rehearsal, which is quick, meets the aim."""
    if not aim.ending and not aim.quest:
        return first
    if run := steer(story, aim, first):
        return run.seed
    raise CommandError(f"no rehearsal reached {aim.ending or aim.quest}")
