"""The bot plays the Saga that ships, from a new game to an ending, with real battles.

One part aims at each ending, `hurried` follows the main quests alone, and `whims` answers at
random. `rehearsals` seeks dead ends with no battles: it answers at random, loses and flees.
Name some to run only those. With --results, finished journeys are kept in a file and not played
again, so that it can be run piecemeal; delete the file when the story or the rules change.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import Fate, origin_for, play_journey
from games.pokerpg.engine.bot.saga.rehearsing import rehearse
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.setup import Mode

HURRIED, WHIMS, REHEARSALS = "hurried", "whims", "rehearsals"
#: Fights sought only to train before one boss. More is long grinding.
MOST_TRAINING = 40


@dataclass(frozen=True)
class Outcome:
    name: str
    #: Empty if it got to an ending.
    trouble: str
    ending: str
    commands: int
    faints: int
    quests: list[str]
    #: By boss: its level, the hero's on beating it, and the fights of training before that.
    bosses: dict[str, tuple[int, int, int]]


def journeys(content: Content, parts: list[str], whims: int) -> Iterator[tuple[str, Aim, int]]:
    """Each with its name, and a seed of its own."""
    for seed, ending in enumerate(content.story.endings, start=1):
        if ending in parts:
            yield ending, Aim(ending=ending), seed
    if HURRIED in parts:
        yield HURRIED, Aim(is_hurried=True), 1
    if WHIMS in parts:
        yield from ((f"{WHIMS} {n}", Aim(is_whimsical=True), n) for n in range(1, whims + 1))


def play(content: Content, name: str, aim: Aim, seed: int) -> Outcome:
    region = content.regions[(seed - 1) % len(content.regions)]
    run = play_journey(origin_for(Mode.SAGA, region, seed), content, aim=aim)
    assert run.saga
    bosses: dict[str, tuple[int, int, int]] = {}
    for fight in run.saga.bosses:
        boss = f"{fight.chapter}, {fight.conversation}"
        earlier = bosses[boss][2] if boss in bosses else 0
        bosses[boss] = (fight.boss_level, fight.level, earlier + fight.training_fights)
    trouble = "" if run.fate is Fate.WON else f"{run.fate}: {run.trouble}"
    tale = run.saga
    return Outcome(name, trouble, tale.ending, run.commands, tale.faints, tale.quests, bosses)


def show(outcomes: list[Outcome]) -> None:
    print("\n| Journey | Ending | Quests | Commands | Faints |\n|---|---|---|---|---|")
    for each in outcomes:
        cells = (each.name, each.ending, len(each.quests), each.commands, each.faints)
        print("|", " | ".join(map(str, cells)), "|")
    print("\nThe hero's level / the boss's (fights of training)\n")
    print("| Boss |", " | ".join(each.name for each in outcomes), "|")
    print("|---" * (len(outcomes) + 1) + "|")
    for boss in dict.fromkeys(boss for each in outcomes for boss in each.bosses):
        fights = (each.bosses.get(boss) for each in outcomes)
        levels = ("{1} / {0} ({2})".format(*fight) if fight else "" for fight in fights)
        print(f"| {boss} |", " | ".join(levels), "|")


def misses(content: Content, outcomes: list[Outcome]) -> Iterator[str]:
    endings = content.story.endings.keys()
    for each in outcomes:
        if each.trouble or not each.ending:
            yield f"{each.name} got to no ending. {each.trouble}"
        elif each.name in endings and each.ending != each.name:
            yield f"{each.name} ended in {each.ending}"
        for boss, (_, _, training) in each.bosses.items():
            if training > MOST_TRAINING:
                yield f"{each.name} trained for {training} fights in chapter {boss}"
    if endings <= {each.name for each in outcomes}:
        done = {quest for each in outcomes for quest in each.quests}
        yield from (f"no journey completed {key}" for key in content.story.quests.keys() - done)


def dead_ends(content: Content, count: int) -> list[str]:
    runs = [rehearse(content.story, Aim(is_whimsical=True), n) for n in range(1, count + 1)]
    endings = Counter(run.progress.ending or "none" for run in runs)
    print(f"\n{count} rehearsals ended in", ", ".join(f"{e} ({n})" for e, n in endings.items()))
    return [f"rehearsal {run.seed} met a dead end" for run in runs if run.is_dead_end]


def main() -> int:
    content = default_content()
    known = [*content.story.endings, HURRIED, WHIMS, REHEARSALS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=known, help=", ".join(known))
    parser.add_argument("--whims", type=int, default=3, help="journeys of random answers")
    parser.add_argument("--rehearsals", type=int, default=20)
    parser.add_argument("--results", type=Path, help="a file of JSON lines")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(known):
        parser.error(f"there is no part {min(unknown)}; there are {', '.join(known)}")

    results: Path | None = options.results
    lines = results.read_text().splitlines() if results and results.exists() else []
    kept = {each.name: each for each in (Outcome(**json.loads(line)) for line in lines)}
    for name, aim, seed in journeys(content, options.parts, options.whims):
        if name not in kept:
            print(f"Playing {name}", flush=True)
            kept[name] = play(content, name, aim, seed)
            if results:
                with results.open("a") as file:
                    print(json.dumps(asdict(kept[name])), file=file)
    outcomes = list(kept.values())
    show(outcomes)
    missed = list(misses(content, outcomes))
    if REHEARSALS in options.parts:
        missed += dead_ends(content, options.rehearsals)
    print("", *(missed or ["No miss."]), sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
