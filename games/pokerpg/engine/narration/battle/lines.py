"""Finds an effect's line and fills it in."""

from collections.abc import Mapping

from games.pokerpg.engine.battle.events import Credit, Kind, Noted
from games.pokerpg.engine.battle.state.battle import Battle, Side
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES, STAGED
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.scene import ending_of, name_of
from games.pokerpg.engine.narration.names import effect_tag, the_item, the_stat, type_tag

_ACTS = "{name} de {owner} entrou em ação!"
_SIDES = ("seu lado", "lado inimigo")
_SIDES_TO_ONLOOKERS = ("lado de cá", "lado de lá")
_PROTECTS = "{name} protegeu {who}!"

#: For an effect that has no line of its own by that name.
_USUAL_LINES = {
    "start": "",
    "end": "",
    "acts": _ACTS,
    "hurt": "{who} se machucou com {name}!",
    "heal": "{who} recuperou HP com {name}.",
    "used": "{who} usou {name}!",
    "eaten": "{who} comeu {name}!",
    "blocks_hit": _PROTECTS,
    "blocks_side_move": _PROTECTS,
    "blocks_status": _PROTECTS,
    "blocks_volatile": _PROTECTS,
    "guard_stages": "{name} não deixou os atributos de {who} caírem!",
    "holds_ground": "{name} não deixou {who} sair do lugar!",
    "prevents_move": "{name} não deixou {who} agir!",
    "stops_move": "{name} impediu o golpe de {who}!",
    "forbids_move": "{name} não deixa usar este golpe agora.",
    "traps": "{name} não deixa {who} fugir.",
}

SHINY = "✨ Que cor é essa? É um Pokémon shiny!"


def has_line(event: Noted) -> bool:
    own = texts_of(event.credit.kind, event.credit.id).lines
    return event.line in own or event.line in _USUAL_LINES


def say(
    event: Noted, battle: Battle, viewer: Side, seen_as: Mapping[int, int] | None = None
) -> str:
    """Empty where there is nothing to say. `seen_as` is by uid, as for `name_of`."""
    own = texts_of(event.credit.kind, event.credit.id).lines
    template = own.get(event.line, _USUAL_LINES.get(event.line, ""))
    return sentence(template.format_map(_Blanks(event, battle, viewer, seen_as or {})))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _mention(credit: Credit) -> str:
    if credit.kind is Kind.ITEM:
        return the_item(credit.id)
    if credit.kind is Kind.ABILITY:
        return ABILITIES[credit.id].name
    if credit.kind is Kind.MOVE and credit.id in MOVES:
        return MOVES[credit.id].name
    return effect_tag(credit.kind, credit.id).label


class _Blanks:
    def __init__(
        self, event: Noted, battle: Battle, viewer: Side, seen_as: Mapping[int, int]
    ) -> None:
        self._seen_as = seen_as
        self._event = event
        self._battle = battle
        self._viewer = viewer

    def __getitem__(self, blank: str) -> str:
        event, detail = self._event, str(self._event.detail)
        uids = {"who": event.uid, "other": event.other, "owner": event.credit.uid}
        match blank:
            case "who" | "other" | "owner":
                uid = uids[blank]
                if uid is None:
                    return "alguém"
                return name_of(self._battle, uid, self._viewer, self._seen_as.get(uid))
            case "o":
                uid = event.uid
                if uid is None:
                    return "o"
                return ending_of(self._battle, uid, self._viewer, self._seen_as.get(uid))
            case "name":
                return _mention(event.credit)
            case "side":
                is_onlooker = self._viewer not in self._battle.sides
                near, far = _SIDES_TO_ONLOOKERS if is_onlooker else _SIDES
                return near if event.side == self._viewer.index else far
            case "move" | "item" | "ability":
                return _mention(Credit(Kind(blank), detail))
            case "type":
                return type_tag(Type(detail)).label
            case "stat":
                return the_stat(next(stat for stat in STAGED if stat == detail))
            case "number":
                return detail
        raise KeyError(blank)
