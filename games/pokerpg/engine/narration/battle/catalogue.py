"""Where the files in `texts` declare what each effect is called and says.

Keyword arguments are lines. One is found by the name given to `announce`; or by the name of the
moment at which the effect stopped something (`blocks_hit`, `prevents_move`, `forbids_move`,
`traps`...); or is one of `start`, `end`, `hurt` and `heal`. An empty line keeps silent. A line may
use {who}, {other}, {owner}, {name}, {side}, and the detail as {move}, {item}, {ability}, {type},
{stat} or {number}. {o} ends a word that agrees with {who}: "confus{o}".
"""

from dataclasses import dataclass, field
from functools import cache, partial

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.discovery import import_all


@dataclass(frozen=True, slots=True)
class Texts:
    #: A condition with no label is not shown on the screen.
    label: str = ""
    description: str = ""
    lines: dict[str, str] = field(default_factory=dict)
    #: How a move's description says that it causes this: "confundir o alvo".
    causing: str = ""


_CATALOGUE: dict[tuple[Kind, str], Texts] = {}
_NOTHING = Texts()


def texts_of(kind: Kind, effect_id: str) -> Texts:
    _load()
    return _CATALOGUE.get((kind, effect_id), _NOTHING)


def ability(ids: str, description: str, /, **lines: str) -> None:
    """Here and below, `ids` is one id or several with spaces between."""
    _declare(Kind.ABILITY, ids, Texts("", description, lines))


def move(ids: str, description: str = "", /, **lines: str) -> None:
    """The description says only what the move's data does not."""
    _declare(Kind.MOVE, ids, Texts("", description, lines))


def item(ids: str, label: str, description: str, /, **lines: str) -> None:
    _declare(Kind.ITEM, ids, Texts(label, description, lines))


def condition(
    kind: Kind, ids: str, label: str = "", description: str = "", /, causing: str = "", **lines: str
) -> None:
    _declare(kind, ids, Texts(label, description, lines, causing))


volatile = partial(condition, Kind.VOLATILE)
side_condition = partial(condition, Kind.SIDE)
field_condition = partial(condition, Kind.FIELD)


def game_rule(ids: str, /, **lines: str) -> None:
    _declare(Kind.RULE, ids, Texts(lines=lines))


def _declare(kind: Kind, ids: str, texts: Texts) -> None:
    for effect_id in ids.split():
        if _CATALOGUE.setdefault((kind, effect_id), texts) is not texts:
            raise ValueError(f"the {kind} {effect_id!r} has two sets of texts")


@cache
def _load() -> None:
    import_all("games.pokerpg.engine.narration.battle.texts")
