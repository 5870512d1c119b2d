"""Reads a conversation's script into a graph of steps, each of which names what follows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.pokerpg.engine.saga.story.conditions import (
    NAME,
    Condition,
    Misprint,
    read_condition,
)
from games.pokerpg.engine.saga.story.effects import Effect, Foe, read_effect, read_foes

HERO, ALLY = "you", "ally"
DEEPEST = 20
PLACEHOLDER = re.compile(r"\{(\w+)\}")
SPEECH = re.compile(f"({NAME}): +(.+)")
ANSWER = re.compile(r"\* +(?:\[(.*?)\] *)?(.+)")
LABEL = re.compile(f"== *({NAME})")


@dataclass(frozen=True, slots=True)
class Say:
    #: Empty for narration.
    speaker: str
    text: str
    next: int


@dataclass(frozen=True, slots=True)
class Do:
    effect: Effect
    next: int


@dataclass(frozen=True, slots=True)
class Branch:
    when: Condition
    then: int
    otherwise: int


@dataclass(frozen=True, slots=True)
class Option:
    text: str
    when: Condition
    next: int


@dataclass(frozen=True, slots=True)
class Menu:
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Combat:
    foes: tuple[Foe, ...]
    won: int
    #: None makes a defeat an ordinary faint, which drops the conversation.
    lost: int | None


@dataclass(frozen=True, slots=True)
class Jump:
    next: int


@dataclass(frozen=True, slots=True)
class Stop:
    #: Leaves the chest shut, the enemy standing or the trigger armed.
    cancels: bool = False


Step = Say | Do | Branch | Menu | Combat | Jump | Stop


@dataclass(frozen=True, slots=True)
class Script:
    """A step is known by the number of its line. Step 0 is the end."""

    steps: dict[int, Step]
    first: int = 0
    #: By line.
    misprints: tuple[tuple[int, str], ...] = ()


def ways_on(step: Step) -> tuple[int, ...]:
    match step:
        case Branch():
            return (step.then, step.otherwise)
        case Menu():
            return tuple(option.next for option in step.options)
        case Combat():
            return (step.won,) if step.lost is None else (step.won, step.lost)
        case Stop():
            return ()
        case _:
            return (step.next,)


@dataclass(slots=True)
class Passage:
    """A line, and those indented under it."""

    number: int
    text: str
    body: list["Passage"] = field(default_factory=list)

    @property
    def word(self) -> str:
        return self.text.partition(" ")[0]

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2].strip()


def outline(source: str) -> list[Passage]:
    root = Passage(0, "")
    open_passages = [(-1, root)]
    for number, line in enumerate(source.expandtabs(2).splitlines(), start=1):
        text = line.strip()
        if not text or text.startswith("#"):
            continue
        indent = len(line) - len(line.lstrip())
        while open_passages[-1][0] >= indent or len(open_passages) > DEEPEST:
            open_passages.pop()
        passage = Passage(number, text)
        open_passages[-1][1].body.append(passage)
        open_passages.append((indent, passage))
    return root.body


def read_script(source: str, conversation: str) -> Script:
    """Never fails: a line that cannot be read is noted, and skipped."""
    passages = outline(source)
    reader = _Reader(conversation)
    reader.find_labels(passages)
    first = reader.block(passages, after=0)
    return Script(reader.steps, first, tuple(sorted(reader.misprints)))


class _Reader:
    def __init__(self, conversation: str) -> None:
        self.conversation = conversation
        self.steps: dict[int, Step] = {0: Stop()}
        self.labels: dict[str, int] = {}
        self.misprints: list[tuple[int, str]] = []

    def find_labels(self, passages: list[Passage]) -> None:
        for passage in passages:
            found = LABEL.fullmatch(passage.text)
            if found and self.labels.setdefault(found[1], passage.number) != passage.number:
                self.misprints.append((passage.number, f"O trecho “{found[1]}” já existe."))
            self.find_labels(passage.body)

    def block(self, passages: list[Passage], after: int) -> int:
        """Reads backwards, so that each step knows its successor. Returns the first."""
        for group in reversed(list(_grouped(passages))):
            number = group[0].number
            try:
                self.steps[number] = self._step(group, after)
            except Misprint as misprint:
                self.misprints.append((number, str(misprint)))
                self.steps[number] = Jump(after)
            after = number
        return after

    def _step(self, group: list[Passage], after: int) -> Step:
        head = group[0]
        if head.word == "*":
            return Menu(tuple(self._option(each, after) for each in group))
        if head.word == "if":
            return self._branch(group, after)
        if head.word == "fight":
            return self._combat(head, after)
        if LABEL.fullmatch(head.text):
            return Jump(self.block(head.body, after))
        if head.word in ("elif", "else", "won", "lost"):
            raise Misprint(f"“{head.word}” está fora do lugar: confira o recuo.")
        if head.body:
            raise Misprint("A linha seguinte está recuada sem motivo.")
        return self._simple(head, after)

    def _simple(self, line: Passage, after: int) -> Step:
        if line.word == ">" and line.rest:
            return Say("", line.rest, after)
        if speech := SPEECH.fullmatch(line.text):
            return Say(speech[1], speech[2], after)
        if line.text in ("end", "cancel"):
            return Stop(cancels=line.text == "cancel")
        if line.word != "goto":
            return Do(read_effect(line.text), after)
        if line.rest not in self.labels:
            raise Misprint(f"Não há um trecho “== {line.rest}” nesta conversa.")
        return Jump(self.labels[line.rest])

    def _option(self, answer: Passage, after: int) -> Option:
        found = ANSWER.fullmatch(answer.text)
        if found is None or found[2].startswith("["):
            raise Misprint("Uma resposta é “* texto” ou “* [condição] texto”.")
        when = read_condition(found[1] or "", self.conversation)
        return Option(found[2], when, self.block(answer.body, after))

    def _branch(self, arms: list[Passage], after: int) -> Step:
        step: Step = Jump(after)
        otherwise = after
        for arm in reversed(arms):
            if not arm.body:
                raise Misprint(f"Falta o que acontece em “{arm.text}”, recuado logo abaixo.")
            if (arm.word == "else") == bool(arm.rest):
                raise Misprint("“if” e “elif” pedem uma condição; “else”, nenhuma.")
            then = self.block(arm.body, after)
            when = read_condition(arm.rest, self.conversation)
            step = Branch(when, then, otherwise) if arm.rest else Jump(then)
            self.steps[arm.number], otherwise = step, arm.number
        return step

    def _combat(self, fight: Passage, after: int) -> Combat:
        outcomes = {each.text: self.block(each.body, after) for each in fight.body}
        if len(outcomes) < len(fight.body) or not outcomes.keys() <= {"won", "lost"}:
            raise Misprint("Sob “fight” só cabem um “won” e um “lost”.")
        return Combat(read_foes(fight.rest), outcomes.get("won", after), outcomes.get("lost"))


def _grouped(passages: list[Passage]) -> Iterator[list[Passage]]:
    """Neighbouring answers make one menu, and an `if` takes its `elif` and `else`."""
    group: list[Passage] = []
    for passage in passages:
        last = group[-1].word if group else ""
        is_arm = passage.word in ("elif", "else") and last in ("if", "elif")
        if group and not is_arm and not passage.word == last == "*":
            yield group
            group = []
        group.append(passage)
    if group:
        yield group
