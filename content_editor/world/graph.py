"""A conversation's branches as the game will follow them."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from content_editor.world.scripts import Path, paths_by_number, write_conversation
from content_editor.world.sheets import ConversationSheet
from games.pokerpg.engine.saga.story.script import (
    Branch,
    Combat,
    Do,
    Jump,
    Menu,
    Say,
    Script,
    Step,
    read_script,
    ways_on,
)

Turn = Literal["next", "answer", "yes", "no", "won", "lost"]


@dataclass(frozen=True, slots=True)
class GraphWay:
    turn: Turn
    to: int
    #: The answer's line.
    path: list[int] | None


@dataclass(frozen=True, slots=True)
class GraphKnot:
    """Lines that always follow one another. Knot 0 has none: it is the end."""

    id: int
    paths: list[list[int]]
    ways: list[GraphWay]


def graph_of(sheet: ConversationSheet) -> list[GraphKnot]:
    """The first knot is where it starts. Lines that nothing leads to are left out."""
    source = write_conversation(sheet)
    script, paths = read_script(source, ""), paths_by_number(source)
    reached, arrivals = [script.first], Counter([script.first])
    for number in reached:
        for way in ways_on(script.steps[number]):
            arrivals[way] += 1
            if arrivals[way] == 1:
                reached.append(way)
    knots, heads = [], [script.first]
    for head in heads:
        run = _run(script, head, arrivals)
        ways = _ways(script.steps[run[-1]], paths.get(run[-1], (0,)))
        knots.append(GraphKnot(head, [list(paths[n]) for n in run if n], ways))
        heads.extend(dict.fromkeys(way.to for way in ways if way.to not in heads))
    return knots


def _run(script: Script, head: int, arrivals: Counter[int]) -> list[int]:
    run = [head]
    while isinstance(step := script.steps[run[-1]], Say | Do | Jump):
        if not step.next or arrivals[step.next] > 1:
            break
        run.append(step.next)
    return run


def _ways(step: Step, path: Path) -> list[GraphWay]:
    if isinstance(step, Menu):
        return [
            GraphWay("answer", option.next, [*path[:-1], path[-1] + n])
            for n, option in enumerate(step.options)
        ]
    turns: tuple[Turn, ...] = ("next",)
    if isinstance(step, Branch | Combat):
        turns = ("yes", "no") if isinstance(step, Branch) else ("won", "lost")
    return [GraphWay(turn, way, None) for turn, way in zip(turns, ways_on(step), strict=False)]
