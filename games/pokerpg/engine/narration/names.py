"""What types, stats, statuses and abilities are called."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import Precision, Staged
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.pokemon import Status
from games.pokerpg.engine.views.basics import Tag

_TYPES = {
    Type.NORMAL: "Normal",
    Type.FIRE: "Fogo",
    Type.WATER: "Água",
    Type.ELECTRIC: "Elétrico",
    Type.GRASS: "Planta",
    Type.ICE: "Gelo",
    Type.FIGHTING: "Lutador",
    Type.POISON: "Venenoso",
    Type.GROUND: "Terra",
    Type.FLYING: "Voador",
    Type.PSYCHIC: "Psíquico",
    Type.BUG: "Inseto",
    Type.ROCK: "Pedra",
    Type.GHOST: "Fantasma",
    Type.DRAGON: "Dragão",
    Type.DARK: "Sombrio",
    Type.STEEL: "Aço",
    Type.FAIRY: "Fada",
}

_STATS: dict[Staged, tuple[str, str]] = {
    Stat.HP: ("o", "HP"),
    Stat.ATTACK: ("o", "Ataque"),
    Stat.DEFENSE: ("a", "Defesa"),
    Stat.SP_ATTACK: ("o", "Ataque Especial"),
    Stat.SP_DEFENSE: ("a", "Defesa Especial"),
    Stat.SPEED: ("a", "Velocidade"),
    Precision.ACCURACY: ("a", "Precisão"),
    Precision.EVASION: ("a", "Evasão"),
}

#: By the first word of an item's name. Any other takes "o".
_ARTICLES = {
    **dict.fromkeys(("Apólice", "Bola", "Erva", "Escama", "Eviolite", "Faixa"), "a"),
    **dict.fromkeys(("Fruta", "Garra", "Lente", "Pedra", "Presa", "Rédea"), "a"),
    **dict.fromkeys(("Óculos", "Restos"), "os"),
}


def type_tag(of: Type) -> Tag:
    return Tag(of.value, _TYPES[of])


def tera_tag(of: Type) -> Tag:
    label = _TYPES[of]
    return Tag(
        of.value,
        f"Tera {label}",
        f"Recebe golpes só como {label}. Seus golpes desse tipo ganham 50% de força, ou 100% se "
        "o tipo já era seu; os tipos de origem mantêm o bônus.",
    )


def stat_label(stat: Staged) -> str:
    return _STATS[stat][1]


def the_stat(stat: Staged) -> str:
    """With its article: "a Defesa"."""
    return " ".join(_STATS[stat])


def the_item(item_id: str) -> str:
    """A held item with its article: "a Fruta Oran"."""
    label = effect_tag(Kind.ITEM, item_id).label
    return f"{_ARTICLES.get(label.partition(' ')[0], 'o')} {label}"


def status_tag(status: Status) -> Tag:
    return effect_tag(Kind.STATUS, status.value)


def ability_tag(ability_id: str) -> Tag:
    description = texts_of(Kind.ABILITY, ability_id).description
    return Tag(ability_id, ABILITIES[ability_id].name, description)


def effect_tag(kind: Kind, effect_id: str) -> Tag:
    texts = texts_of(kind, effect_id)
    return Tag(effect_id, texts.label or effect_id, texts.description)
