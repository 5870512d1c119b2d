"""A conversation's script as the lines of a form, and back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from content_editor.world import texts
from content_editor.world.sheets import ConversationSheet, LineKind, ScriptFoe, ScriptLine, When
from games.pokerpg.engine.saga.story import script
from games.pokerpg.engine.saga.story.conditions import Clause, Misprint, Test, read_condition
from games.pokerpg.engine.saga.story.effects import ALPHA, Effect, Verb, read_effect, read_foes
from games.pokerpg.engine.saga.story.script import Passage, outline

#: A line's place in its conversation: its index in each list on the way down.
Path = tuple[int, ...]

_BARE = (LineKind.ELSE, LineKind.END, LineKind.CANCEL, LineKind.WON, LineKind.LOST)
_WORDY = (LineKind.SAY, LineKind.ANSWER, LineKind.LABEL, LineKind.GOTO, LineKind.RAW)
_MEASURES = (Test.MONEY, Test.LEVEL, Test.PARTY, Test.CHAPTER)
_COUNTED = (Test.FLAG, Test.HAS, Test.TALKED)
_AMOUNTS = (Verb.MONEY, Verb.XP, Verb.TRAIN)


def read_when(text: object, conversation: str = "") -> When:
    """What cannot be read stands as a flag of that name, and so is written back as it was."""
    try:
        return [list(group) for group in read_condition(str(text or ""), conversation).groups]
    except Misprint:
        return [[Clause(test=Test.FLAG, subject=str(text))]]


def write_when(when: When) -> str:
    return ", ".join(" or ".join(map(_write_clause, group)) for group in when if group)


def _write_clause(clause: Clause) -> str:
    test = clause.test
    words = ["not" if clause.is_negated else "", "" if test is Test.FLAG else test]
    if test not in _MEASURES:
        words.append(clause.subject or ("" if test is Test.TALKED else texts.UNCHOSEN))
    is_usual = (clause.sign, clause.amount) == (">=", 1)
    if test is Test.QUEST:
        words += [clause.sign, clause.stage or texts.UNCHOSEN]
    elif test in (*_MEASURES, Test.REP) or (test in _COUNTED and not is_usual):
        words += [clause.sign, str(clause.amount)]
    return " ".join(filter(None, words))


def _write_effect(effect: Effect) -> str:
    verb, amount, subject = effect.verb, effect.amount, effect.subject or texts.UNCHOSEN
    match verb:
        case Verb.HEAL | Verb.SHOP:
            return verb.value
        case Verb.MONEY:
            return f"{verb} {amount:+}"
        case _ if verb in _AMOUNTS:
            return f"{verb} {amount}"
        case Verb.REP:
            return f"{verb} {subject} {amount:+}"
        case Verb.QUEST:
            return f"{verb} {subject} {effect.stage or texts.UNCHOSEN}"
        case Verb.SET | Verb.ADD | Verb.GIVE | Verb.TAKE if amount != 1:
            return f"{verb} {subject} {amount}"
    return f"{verb} {subject}"


def _write_foe(foe: ScriptFoe) -> str:
    boss = "boss " if foe.is_boss and foe.who != ALPHA else ""
    offset = f" {foe.offset:+}" if foe.offset else ""
    return f"{boss}{foe.who or texts.UNCHOSEN}{offset if foe.level is None else f' {foe.level}'}"


def read_conversation(source: str) -> ConversationSheet:
    """Never fails, and loses nothing but blank lines."""
    notes: dict[int, str] = {}
    waiting: list[str] = []
    for number, line in enumerate(map(str.strip, source.splitlines()), start=1):
        if line.startswith("#"):
            waiting.append(line[1:].strip())
        elif line:
            notes[number], waiting = "\n".join(waiting), []

    def read(passage: Passage) -> ScriptLine:
        line = _read_line(passage)
        line.note, line.body = notes[passage.number], [*map(read, passage.body)]
        return line

    return ConversationSheet(lines=[*map(read, outline(source))], note="\n".join(waiting))


def _read_line(passage: Passage) -> ScriptLine:
    with suppress(Misprint):
        return _read_strictly(passage)
    return ScriptLine(kind=LineKind.RAW, text=passage.text)


def _read_strictly(passage: Passage) -> ScriptLine:
    text, word, rest = passage.text, passage.word, passage.rest
    if text in _BARE:
        return ScriptLine(kind=LineKind(text))
    if word == ">":
        return ScriptLine(kind=LineKind.SAY, text=rest)
    if found := script.SPEECH.fullmatch(text):
        return ScriptLine(kind=LineKind.SAY, speaker=found[1], text=found[2])
    if found := script.ANSWER.fullmatch(text):
        return ScriptLine(kind=LineKind.ANSWER, when=read_when(found[1]), text=found[2])
    if found := script.LABEL.fullmatch(text):
        return ScriptLine(kind=LineKind.LABEL, text=found[1])
    match word:
        case LineKind.IF | LineKind.ELIF:
            return ScriptLine(kind=LineKind(word), when=read_when(rest))
        case LineKind.GOTO:
            return ScriptLine(kind=LineKind.GOTO, text=rest)
        case LineKind.FIGHT:
            foes = [ScriptFoe(**asdict(foe)) for foe in read_foes(rest)]
            return ScriptLine(kind=LineKind.FIGHT, foes=foes)
    return ScriptLine(kind=LineKind.EFFECT, effect=read_effect(text))


def walk(lines: list[ScriptLine], above: Path = ()) -> Iterator[tuple[Path, ScriptLine]]:
    for index, line in enumerate(lines):
        yield (*above, index), line
        yield from walk(line.body, (*above, index))


def _written(sheet: ConversationSheet) -> Iterator[tuple[Path, str]]:
    for path, line in walk(sheet.lines):
        for text in (*_comments(line.note), _write_line(line)):
            yield path, "  " * (len(path) - 1) + text
    yield from (((), text) for text in _comments(sheet.note))


def _comments(note: str) -> list[str]:
    return [f"# {each}".strip() for each in note.splitlines()]


def write_conversation(sheet: ConversationSheet) -> str:
    return "".join(f"{text}\n" for _, text in _written(sheet))


def _one_line(text: str) -> str:
    return " ".join(text.splitlines()).strip()


def _write_line(line: ScriptLine) -> str:
    text, when = _one_line(line.text), write_when(line.when)
    shapes = {
        LineKind.SAY: f"{line.speaker}: {text}" if line.speaker else f"> {text}",
        LineKind.ANSWER: f"* [{when}] {text}" if when else f"* {text}",
        LineKind.IF: f"if {when or texts.UNCHOSEN}",
        LineKind.ELIF: f"elif {when or texts.UNCHOSEN}",
        LineKind.LABEL: f"== {text}",
        LineKind.GOTO: f"goto {text}",
        LineKind.EFFECT: _write_effect(line.effect) if line.effect else texts.UNCHOSEN,
        LineKind.FIGHT: f"fight {', '.join(map(_write_foe, line.foes)) or texts.UNCHOSEN}",
        LineKind.RAW: text or texts.UNCHOSEN,
    }
    return _one_line(shapes.get(line.kind, line.kind.value))


def paths_by_number(source: str) -> dict[int, Path]:
    def below(passages: list[Passage], above: Path) -> Iterator[tuple[int, Path]]:
        for index, passage in enumerate(passages):
            yield passage.number, (*above, index)
            yield from below(passage.body, (*above, index))

    return dict(below(outline(source), ()))


def slips(sheet: ConversationSheet) -> dict[Path, str]:
    """The lines that the game would not read as the form shows them, each with the reason."""
    found = {path: slip for path, line in walk(sheet.lines) if (slip := _slip(path, line))}
    paths = [path for path, _ in _written(sheet)]
    misprints = script.read_script(write_conversation(sheet), "").misprints
    return found or {paths[number - 1]: message for number, message in misprints}


def _slip(path: Path, line: ScriptLine) -> str | None:
    written, text = _write_line(line), _one_line(line.text)
    if line.kind in _WORDY and not text:
        return texts.NO_TEXT
    if texts.UNCHOSEN in written.removesuffix(text):
        return texts.NOT_CHOSEN
    if len(path) > script.DEEPEST:
        return texts.TOO_DEEP.format(script.DEEPEST)
    if line.kind is LineKind.ANSWER and text.startswith("["):
        return texts.BRACKET
    if line.kind in (LineKind.IF, LineKind.ELIF, LineKind.ELSE) and not line.body:
        return texts.NO_BODY
    again = _read_line(Passage(0, written))
    if line.kind is not LineKind.RAW and (again.kind, again.speaker) != (line.kind, line.speaker):
        return texts.UNREADABLE_LINE.format(written)
    return None
