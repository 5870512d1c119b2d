"""Reads the default content in `defaults/`. Needs no Django."""

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import cast

import yaml

from games.packs.rows import Records, Row, Rows
from games.pokerpg.content.records import (
    badges_from,
    bosses_from,
    decode_row,
    encode_row,
    items_from,
    missions_from,
    regions_from,
)
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.career.badges import Badge
from games.pokerpg.engine.content import Content, Item, Region, Route
from games.pokerpg.engine.items.holdables import HOLDABLE
from games.pokerpg.engine.missions.mission import Mission
from games.pokerpg.engine.narration.names import effect_tag
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga.files import default_story

DEFAULTS = Path(__file__).parent / "defaults"
FORMAT = 1


@cache
def default_content(*, has_story: bool = True) -> Content:
    """The content of a first start, with estimated figures."""
    return Content(
        regions=regions_from(default_world()),
        items=items_from(default_items()),
        missions=missions_from(default_missions()),
        badges=badges_from(default_badges()),
        bosses=bosses_from(default_bosses()),
        story=read_story(default_story() if has_story else {}),
    )


def default_world(folder: Path = DEFAULTS) -> Records:
    regions: Rows = {}
    routes: Rows = {}
    for file in sorted(folder.glob("regions/*.yaml")):
        region = _read(file)
        _add(regions, region | {"routes": []}, Region, file, is_retired=False)
        del regions[str(region["id"])]["routes"]
        for position, route in enumerate(_entries(region, "routes"), start=1):
            residents = [
                {"species": resident} if isinstance(resident, str) else resident
                for resident in _entries(route, "residents")
            ]
            place = {"region": region["id"], "position": position, "is_retired": False}
            _add(routes, route | {"residents": residents}, Route, file, **place)
    return {"regions": regions, "routes": routes}


def default_items(folder: Path = DEFAULTS) -> Records:
    items: Rows = {}
    file = folder / "items.yaml"
    for position, item in enumerate(_entries(_read(file), "items"), start=1):
        _add(items, _battle_wording(item) | item, Item, file, position=position)
    return {"items": items}


def _battle_wording(item: Row) -> Row:
    """A held item shows in battles, so it is named and described once, among their texts."""
    if item.get("id") not in HOLDABLE:
        return {}
    tag = effect_tag(Kind.ITEM, str(item["id"]))
    return {"name": tag.label, "description": tag.description}


def default_missions(folder: Path = DEFAULTS) -> Records:
    missions: Rows = {}
    for number, file in enumerate(sorted(folder.glob("missions/*.yaml"))):
        # Each file counts from its own hundred, so that a new mission renumbers no other file.
        for position, mission in enumerate(_entries(_read(file), "missions"), 100 * number + 1):
            _add(missions, mission, Mission, file, position=position)
    return {"missions": missions}


def default_badges(folder: Path = DEFAULTS) -> Records:
    badges: Rows = {}
    file = folder / "badges.yaml"
    for position, badge in enumerate(_entries(_read(file), "badges"), start=1):
        _add(badges, badge, Badge, file, position=position)
    return {"badges": badges}


def default_bosses(folder: Path = DEFAULTS) -> Records:
    bosses: Rows = {}
    file = folder / "bosses.yaml"
    for position, boss in enumerate(_entries(_read(file), "bosses"), start=1):
        _add(bosses, boss, Boss, file, position=position)
    return {"bosses": bosses}


def _read(file: Path) -> Row:
    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    with file.open(encoding="utf-8") as stream:
        document = yaml.load(stream, loader)
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise ValueError(f"{file.name}: o arquivo precisa de “format: {FORMAT}”")
    return document


def _entries(row: Row, name: str) -> list[Row]:
    return cast(list[Row], row.get(name) or [])


def _add(
    rows: Rows,
    entry: Row,
    as_type: type[Region | Route | Item | Mission | Badge | Boss],
    file: Path,
    **draft_only: object,
) -> None:
    """Passes the entry through the engine's type, which fills in the fields that it leaves out."""
    key = str(entry.get("id", ""))
    try:
        if not key or key in rows:
            raise ValueError(f"o id “{key}” está vazio ou repetido")
        if unknown := entry.keys() - {field.name for field in fields(as_type)} - draft_only.keys():
            raise ValueError(f"em “{key}”, o campo “{min(unknown)}” não existe")
        given = {name: entry.get(name, value) for name, value in draft_only.items()}
        rows[key] = encode_row(decode_row(key, entry, as_type)) | given
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from error
