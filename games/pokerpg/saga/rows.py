"""The fields of each table's rows, with the value of one that is left out. Needs no Django."""

from copy import deepcopy

from games.packs.rows import Row
from games.pokerpg.engine.saga.story.model import Audience, Part

_NAMED: Row = {"name": "", "text": ""}
BLANKS: dict[Part, Row] = {
    Part.SETTINGS: {"audience": Audience.EVERYONE.value, "tileset": ""},
    Part.CHAPTERS: dict.fromkeys(("name", "summary", "start", "opening"), "")
    | {"number": None, "route": None},
    Part.FACTIONS: _NAMED | {"types": []},
    Part.CHARACTERS: {"name": "", "title": "", "look": "", "person": {}, "faction": ""},
    Part.MAPS: _NAMED
    | dict.fromkeys(("chapter", "rows", "world", "inside", "biome", "mood"), "")
    | {"legend": {}, "marks": {}, "props": [], "wilds": []},
    Part.OBJECTS: dict.fromkeys(("map", "kind", "at", "when", "character", "look", "label"), "")
    | dict.fromkeys(("facing", "talk", "to", "replaces"), "")
    | {"hidden": False, "once": None, "variants": []},
    Part.CONVERSATIONS: {"script": ""},
    Part.QUESTS: dict.fromkeys(("name", "chapter", "done", "failed", "fails_when"), "")
    | {"main": False, "secret": False, "stages": [], "epilogue": []},
    Part.KEY_ITEMS: _NAMED | {"icon": ""},
    Part.DONS: _NAMED
    | dict.fromkeys(("damage", "against_ruin", "damage_taken", "encounters"), 1.0)
    | {"reveals": False},
    Part.ENDINGS: _NAMED | {"epilogue": []},
}


def filled(part: Part, row: Row) -> Row:
    """As the draft's table would give it back, so that defaults and draft compare equal."""
    return deepcopy(BLANKS[part]) | {name: v for name, v in row.items() if v is not None}
