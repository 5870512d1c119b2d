"""Reads a story's YAML files into rows, spelling out what writers abbreviate. Needs no Django."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from games.packs.rows import Records, Row
from games.pokerpg.engine.saga.story.conditions import Misprint
from games.pokerpg.engine.saga.story.fields import Fields
from games.pokerpg.engine.saga.story.model import ObjectKind, Part, Place
from games.pokerpg.saga.rows import filled

STORY = Path(__file__).parent / "story"
FORMAT = 1
_CONVERSATION_ID = re.compile(r"[a-z][a-z0-9_.-]*")
_BARE_EFFECTS = ("heal", "shop", "cancel", "end")


@dataclass
class Manuscript:
    records: Records = field(default_factory=lambda: {part.value: {} for part in Part})
    #: The file and the line of each row.
    sources: dict[tuple[str, str], tuple[Path, int]] = field(default_factory=dict)

    def locate(self, place: Place) -> str:
        file, line = self.sources.get((place.part, place.id), (Path(place.part), 1))
        return f"{file}:{line + (place.line or 0)}"


def read_folder(*folders: Path) -> Manuscript:
    """Raises ValueError, naming the file, for what cannot even be split into rows."""
    manuscript = Manuscript()
    files = [file for folder in folders for file in sorted(folder.rglob("*.yaml"))]
    documents = {file: _load(file) for file in files}
    for file, (document, lines) in documents.items():
        above = [other for other in files if file.is_relative_to(other.parent)]
        legend: dict[str, str] = {}
        try:
            for other in sorted(above, key=lambda each: (len(each.parts), each == file)):
                legend |= Fields(documents[other][0]).pairs("legend")
            _Reader(manuscript, file, lines, legend).read(document)
        except Misprint as misprint:
            raise ValueError(f"{file}: {misprint}") from misprint
    return manuscript


Lines = dict[tuple[str, ...], int]


def _load(file: Path) -> tuple[Row, Lines]:
    kind = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    try:
        loader = kind(file.read_text(encoding="utf-8-sig"))
        root = loader.get_single_node()
        lines = dict(_key_lines(root, ()))
        document = Fields(loader.construct_document(root) if root else {}).row
    except (yaml.YAMLError, ValueError) as error:
        raise ValueError(f"{file}: {error}") from error
    if document.pop("format", FORMAT) != FORMAT:
        raise ValueError(f"{file}: só o formato {FORMAT} é conhecido")
    return document, lines


def _key_lines(
    node: yaml.Node | None, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], int]]:
    """YAML would silently keep the last of two equal keys."""
    if isinstance(node, yaml.SequenceNode):
        for number, entry in enumerate(node.value):
            yield from _key_lines(entry, (*path, str(number)))
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            if name in seen:
                raise Misprint(f"linha {line}: “{name}” aparece duas vezes.")
            seen.add(name)
            yield (*path, name), line
            yield from _key_lines(value, (*path, name))


def _table(value: object) -> Row:
    return Fields(value or {}).row


@dataclass
class _Reader:
    manuscript: Manuscript
    file: Path
    lines: Lines
    legend: dict[str, str]

    def read(self, document: Row) -> None:
        for name, table in document.items():
            if name == "legend":
                continue
            if name not in tuple(Part):
                raise Misprint(f"“{name}” não é uma tabela. Use: {', '.join(Part)}.")
            for key, entry in _table(table).items():
                try:
                    self._entry(Part(name), key, entry)
                except Misprint as misprint:
                    raise Misprint(f"em “{key}”: {misprint}") from misprint

    def _entry(self, part: Part, key: str, entry: object) -> None:
        path = (part.value, key)
        if part is Part.CONVERSATIONS:
            self._add(part, key, {"script": entry}, path)
            return
        row = _table(entry)
        match part:
            case Part.OBJECTS:
                self._objects(key, row, path)
                return
            case Part.MAPS:
                self._objects(key, _table(row.pop("objects", None)), (*path, "objects"))
                drawn = Fields(row).text("rows")
                legend = self.legend | Fields(row).pairs("legend")
                row |= {"rows": drawn, "legend": {c: v for c, v in legend.items() if c in drawn}}
            case Part.CHAPTERS:
                row["opening"] = self._talk(
                    f"{key}.opening", row.get("opening"), (*path, "opening")
                )
            case Part.QUESTS:
                stages = _table(row.get("stages")).items()
                row["stages"] = [{"id": stage, "text": text} for stage, text in stages]
        self._add(part, key, row, path)

    def _add(self, part: Part, key: str, row: Row, path: tuple[str, ...]) -> None:
        records, sources = self.manuscript.records, self.manuscript.sources
        if key in records[part]:
            raise Misprint(f"o id “{key}” já foi usado em {sources[part, key][0]}.")
        records[part][key] = filled(part, row)
        while path not in self.lines:
            path = path[:-1]
        sources[part, key] = (self.file, self.lines[path])

    def _objects(self, map_id: str, objects: Row, path: tuple[str, ...]) -> None:
        for name, entry in objects.items():
            key, written = f"{map_id}.{name}", Fields(entry)
            row = self._form(key, written.row, (*path, name))
            row["variants"] = [
                self._form(f"{key}.{n + 1}", _table(variant), (*path, name, "variants", str(n)))
                for n, variant in enumerate(written.entries("variants"))
            ]
            self._add(Part.OBJECTS, key, row | {"map": map_id}, (*path, name))

    def _form(self, key: str, written: Row, path: tuple[str, ...]) -> Row:
        """`door: casa.porta` becomes a kind and a destination, and so on."""
        row = dict(written)
        kinds = [kind for kind in ObjectKind if kind in row]
        if len(kinds) > 1 and ObjectKind.CHARACTER in kinds:
            kinds.remove(ObjectKind.CHARACTER)
        source = "talk"
        for kind in kinds[:1]:
            value = Fields(row).text(kind)
            del row[kind]
            spelt = _spelt_out(kind, value)
            if "talk" in spelt and "talk" in row:
                raise Misprint(f"“{key}” tem “talk”, então deixe “{kind}” vazio.")
            source = kind.value if "talk" in spelt else source
            row |= {"kind": kind.value} | spelt
        if "talk" in row:
            row["talk"] = self._talk(key, row["talk"], (*path, source))
        if isinstance(row.get("at"), int):
            row["at"] = str(row["at"])
        return row

    def _talk(self, key: str, written: object, path: tuple[str, ...]) -> str:
        """A script written in place becomes a conversation of its own."""
        text = Fields({"talk": written}).verbatim("talk")
        if not text or (_CONVERSATION_ID.fullmatch(text) and text not in _BARE_EFFECTS):
            return text
        self._add(Part.CONVERSATIONS, key, {"script": text}, path)
        return key


def _spelt_out(kind: ObjectKind, value: str) -> Row:
    if kind in (ObjectKind.DOOR, ObjectKind.EXIT):
        return {"to": value}
    if not value:
        return {}
    match kind:
        case ObjectKind.CHARACTER:
            return {"character": value}
        case ObjectKind.DECORATION:
            return {"look": value}
        case ObjectKind.CHEST:
            things = [thing.strip() for thing in value.split(",")]
            return {"talk": "\n".join(t if t.startswith("money ") else f"give {t}" for t in things)}
        case ObjectKind.SIGN:
            return {"talk": "\n".join(f"> {line}" for line in value.splitlines() if line.strip())}
        case ObjectKind.ENEMY:
            return {"talk": f"fight {value}"}
        case _:
            return {"talk": value}


def default_story() -> Records:
    """Fresh rows each time, because callers edit them."""
    return deepcopy(_shipped())


@cache
def _shipped() -> Records:
    return read_folder(STORY).records
