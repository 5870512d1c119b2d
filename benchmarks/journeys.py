"""The bot's journeys in every mode and region, against the targets of docs/pokerpg/journeys.md."""

import argparse
import gc
import json
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from mashumaro.codecs import BasicDecoder, BasicEncoder

from games.pokerpg.content.pokeapi.figures import read_figures
from games.pokerpg.content.pokeapi.sheets import PokeapiError
from games.pokerpg.content.pokeapi.sources import folder_source
from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import Fate, Run, Uses, origin_for, play_journey
from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.journey.setup import ROUTE_MODES, Mode

#: Journeys in each region: 23, which makes 207 in all.
GRID = dict.fromkeys(ROUTE_MODES, 1) | {Mode.EASY: 4, Mode.ROGUELIKE: 15}
#: The share of wins that each region must show, in percent.
WIN_TARGETS = {Mode.EASY: (90, 100), Mode.ROGUELIKE: (5, 60)}
MOST_COMMANDS = 6000
SYSTEMS = [field.name for field in fields(Uses)]


@dataclass(frozen=True, slots=True)
class Result:
    mode: Mode
    run: Run


def schedule(content: Content, first_seed: int) -> Iterator[tuple[Mode, Region, int]]:
    """Spread evenly, so that a run that is cut short is a smaller copy of the grid."""
    slots = [(mode, turn) for mode, count in GRID.items() for turn in range(count)]
    for mode, turn in sorted(slots, key=lambda slot: (slot[1] + 0.5) / GRID[slot[0]]):
        for region in content.regions:
            # Consecutive seeds take the region's starters in turn.
            cell = list(Mode).index(mode) * len(content.regions) + region.generation
            yield mode, region, first_seed + 100 * cell + turn


def play_grid(content: Content, first_seed: int, file: Path | None) -> list[Result]:
    """Each result goes to the file as it comes, and one that is already there is not replayed."""
    decoder, encoder = BasicDecoder(Result), BasicEncoder(Result)
    lines = file.read_text().splitlines() if file and file.exists() else []
    known = {each.run.seed: each for each in (decoder.decode(json.loads(line)) for line in lines)}
    results = []
    try:
        for mode, region, seed in schedule(content, first_seed):
            if seed not in known:
                known[seed] = Result(mode, play_journey(origin_for(mode, region, seed), content))
                if file:
                    with file.open("a") as stream:
                        print(json.dumps(encoder.encode(known[seed])), file=stream)
            results.append(known[seed])
    except KeyboardInterrupt:
        print("interrupted")
    return results


def runs_of(results: Sequence[Result], mode: Mode, region: Region | None = None) -> list[Run]:
    runs = [each.run for each in results if each.mode is mode]
    return [run for run in runs if region is None or run.region == region.id]


def wins(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if run.fate is Fate.WON]


def users(results: Sequence[Result], system: str) -> int:
    return sum(getattr(each.run.uses, system) > 0 for each in results)


def print_table(results: Sequence[Result], regions: Sequence[Region]) -> None:
    rows = [["Wins", *ROUTE_MODES], ["---"] * (1 + len(ROUTE_MODES))]
    for region in (*regions, None):
        cells = [runs_of(results, mode, region) for mode in ROUTE_MODES]
        rows.append(
            [region.name if region else "All", *(f"{len(wins(c))}/{len(c)}" for c in cells)]
        )
    lengths = [[run.commands for run in wins(runs_of(results, mode))] for mode in ROUTE_MODES]
    for name, measure in (("median", statistics.median_high), ("most", max)):
        rows.append([f"Commands per win, {name}", *(str(measure(n)) if n else "" for n in lengths)])
    for row in rows:
        print(f"| {' | '.join(row)} |")
    uses = ", ".join(f"{users(results, system)} {system}" for system in SYSTEMS)
    print(f"Of {len(results)} journeys, {uses}.")


def misses(results: Sequence[Result], regions: Sequence[Region]) -> Iterator[str]:
    if len(results) < (planned := len(regions) * sum(GRID.values())):
        yield f"only {len(results)} of {planned} journeys were played"
    for result in results:
        run = result.run
        if run.trouble:
            yield f"{result.mode} in {run.region}, seed {run.seed}, {run.fate}: {run.trouble}"
        if result.mode is Mode.ROGUELIKE and run.fate is Fate.WON and run.commands >= MOST_COMMANDS:
            yield f"a Roguelike win in {run.region}, seed {run.seed}, took {run.commands} commands"
    for mode, (least, most) in WIN_TARGETS.items():
        for region in regions:
            runs = runs_of(results, mode, region)
            won = len(wins(runs))
            if not least * len(runs) <= 100 * won <= most * len(runs):
                yield f"{mode} in {region.id}: {won} of {len(runs)} won, not {least} to {most}%"
    yield from (f"no journey {system}" for system in SYSTEMS if not users(results, system))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pokeapi", type=Path, help="a folder of PokéAPI's CSV files to import")
    parser.add_argument("--seed", type=int, default=100_000, help="seeds count up from this one")
    parser.add_argument("--results", type=Path, help="a file that keeps a run, and resumes it")
    options = parser.parse_args()
    content = default_content()
    if options.pokeapi:
        try:
            content = replace(content, figures=read_figures(folder_source(options.pokeapi)))
        except PokeapiError as error:
            parser.error(str(error))
    # Rehearsals make many short-lived containers, and the collector would keep waking for them.
    gc.set_threshold(50_000)
    results = play_grid(content, options.seed, options.results)
    print_table(results, content.regions)
    missed = list(misses(results, content.regions))
    for miss in missed:
        print(f"MISSED: {miss}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
