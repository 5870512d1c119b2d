"""How the story's changes read in the list shown before publishing."""

from collections import Counter
from functools import partial

from games.packs.diff.wording import Wording
from games.pokerpg.engine.saga.scenery import names_in, scenery
from games.pokerpg.engine.saga.story.model import Part

TERRAINS_NAMED = 4


def _painted(before: object, after: object) -> str:
    old, new = str(before or "").splitlines(), str(after or "").splitlines()
    if _size(old) != _size(new):
        return f"de {_size(old)} para {_size(new)} casas" if old else f"{_size(new)} casas"
    names = {terrain.char: names_in("terrains")[key] for key, terrain in scenery().terrains.items()}
    pairs = zip("".join(old), "".join(new), strict=False)
    painted = Counter(names.get(now, f"marca “{now}”") for was, now in pairs if was != now)
    most = ", ".join(f"{name} ({n})" for name, n in painted.most_common(TERRAINS_NAMED))
    count = "1 casa pintada" if painted.total() == 1 else f"{painted.total()} casas pintadas"
    return f"{count}: {most}{'…' if len(painted) > TERRAINS_NAMED else ''}"


def _size(rows: list[str]) -> str:
    return f"{len(rows[0]) if rows else 0}×{len(rows)}"


def _prop(value: object) -> str:
    prop, _, cell = str(value).partition(" ")
    return f"{names_in('props').get(prop, prop)} em {cell}"


def _marks(before: object, after: object) -> str:
    old, new = (each if isinstance(each, dict) else {} for each in (before, after))
    changed = sorted(name for name in old | new if old.get(name) != new.get(name))
    return "muda o que há sob " + ", ".join(f"“{name}”" for name in changed)


def _named(among: str, value: object) -> str:
    return names_in(among).get(str(value), str(value or "padrão"))


_NESTED = {"id": "id", "text": "texto", "when": "só quando"}
_LOOKS = {
    "age": "idade",
    "build": "porte",
    "skin": "pele",
    "hair": "cabelo",
    "hair_colour": "cor do cabelo",
    "face": "rosto",
    "clothes": "roupa",
    "colour": "cor da roupa",
    "hat": "chapéu",
}
WORDINGS = {
    Part.MAPS: Wording(
        values={"props": _prop, "mood": partial(_named, "moods")},
        summaries={"rows": _painted, "legend": _marks, "marks": _marks},
    ),
    Part.CHARACTERS: Wording(
        labels=_LOOKS,
        values={part: partial(_named, part) for part in _LOOKS},
    ),
    Part.QUESTS: Wording(labels=_NESTED),
    Part.ENDINGS: Wording(labels=_NESTED),
}
