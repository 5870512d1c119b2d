"""Conversations that cannot be read, or that cannot be left."""

from collections.abc import Callable, Iterable, Iterator

from games.pokerpg.engine.saga.story.effects import Verb
from games.pokerpg.engine.saga.story.model import Flaw, Part, Place, Story
from games.pokerpg.engine.saga.story.script import Combat, Do, Menu, Script, Step, Stop, ways_on


def check_scripts(story: Story) -> Iterator[Flaw]:
    openings = {chapter.opening for chapter in story.chapters}
    for key, conversation in story.conversations.items():
        script = conversation.script
        for line, message in script.misprints or _faults(script, is_opening=key in openings):
            yield Flaw(Place(Part.CONVERSATIONS, key, line=line), message)


def _faults(script: Script, *, is_opening: bool) -> Iterator[tuple[int, str]]:
    if not script.first:
        yield 1, "A conversa está vazia."
    live = _following(script, [script.first], ways_on)
    if dead := script.steps.keys() - live - {0}:
        yield min(dead), "Nenhum caminho da conversa chega a esta linha."
    if trapped := [n for n in live if not _can_end(script, n)]:
        yield min(trapped), "Conversa sem saída: daqui, nenhum caminho sem condição chega ao fim."
    for line in sorted(live):
        step = script.steps[line]
        if isinstance(step, Menu) and all(option.when.groups for option in step.options):
            yield line, "Conversa sem saída: ao menos uma resposta precisa valer sempre."
        if is_opening and isinstance(step, Combat) and step.lost is None:
            yield line, "A abertura não se repete, então esta luta precisa de um “lost”."


def _can_end(script: Script, line: int) -> bool:
    return any(_is_end(script.steps[each]) for each in _following(script, [line], _sure_ways))


def _is_end(step: Step) -> bool:
    return isinstance(step, Stop) or (isinstance(step, Do) and step.effect.verb is Verb.ENDING)


def _sure_ways(step: Step) -> Iterable[int]:
    """An answer with a condition may be missing. A menu with no other has its own flaw."""
    if isinstance(step, Menu):
        return [option.next for option in step.options if not option.when.groups] or ways_on(step)
    return ways_on(step)


def _following(script: Script, lines: list[int], ways: Callable[[Step], Iterable[int]]) -> set[int]:
    seen = set(lines)
    while lines:
        fresh = set(ways(script.steps[lines.pop()])) - seen
        seen |= fresh
        lines += fresh
    return seen
