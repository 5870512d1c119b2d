"""What is left of a pruned pack: the same layout, with only the rows that differ from another's."""

from collections.abc import Mapping
from typing import TypedDict

from games.packs.editions import StoredSection
from games.packs.folders import Tables, departures, overlaid

Document = Mapping[str, StoredSection]


class SectionRemnant(TypedDict):
    format: int
    tables: Tables


def remnant_of(document: Document, whole: Document) -> dict[str, SectionRemnant]:
    return {
        name: SectionRemnant(
            format=section["format"],
            tables=departures(section["tables"], base=_section(whole, name)["tables"]),
        )
        for name, section in document.items()
    }


def completed(remnant: Mapping[str, SectionRemnant], whole: Document) -> Document:
    return {
        name: StoredSection(
            format=section["format"],
            tables=overlaid(_section(whole, name)["tables"], section["tables"]),
        )
        for name, section in remnant.items()
    }


def _section(document: Document, name: str) -> StoredSection:
    return document.get(name, StoredSection(format=1, tables={}))
