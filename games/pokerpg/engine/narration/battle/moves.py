"""Describes a move from its data, after whatever its own texts say."""

from collections.abc import Iterator
from functools import cache, lru_cache

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.dex.moves import (
    MOVES,
    Category,
    Move,
    Payload,
    SelfDestruct,
    Staged,
    Target,
)
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.lines import sentence
from games.pokerpg.engine.narration.names import the_stat, type_tag
from games.pokerpg.engine.pokemon import KnownMove
from games.pokerpg.engine.views.basics import Meter, MoveCategory, MoveView

_CATEGORIES = {Category.PHYSICAL: "Físico", Category.SPECIAL: "Especial", Category.STATUS: "Status"}
_REACH = {
    Target.ALL_FOES: "Atinge todos os inimigos.",
    Target.ALL_OTHERS: "Atinge todos em volta, até os aliados.",
    Target.RANDOM_FOE: "Atinge um inimigo ao acaso.",
}
_IRREGULAR_VERBS = {"fazer": "faz", "trazer": "traz", "proibir": "proíbe", "enlamear": "enlameia"}
_USER = "de quem usa"
_RECIPIENTS = {
    Target.USER: _USER,
    Target.USER_AND_ALLIES: "de quem usa e dos aliados",
    Target.ALLY: "de um aliado",
}


def move_view(known: KnownMove) -> MoveView:
    return _move_view(known.id, known.pp, known.max_pp)


@lru_cache(maxsize=4096)
def _move_view(move_id: str, pp: int, max_pp: int) -> MoveView:
    move = MOVES[move_id]
    return MoveView(
        id=move.id,
        name=move.name,
        description=describe_move(move.id),
        type=move.type,
        type_label=type_tag(move.type).label,
        category=MoveCategory(move.category.value),
        category_label=_CATEGORIES[move.category],
        power=move.power or None,
        accuracy=move.accuracy,
        pp=Meter(pp, max_pp),
    )


@cache
def describe_move(move_id: str) -> str:
    move = MOVES[move_id]
    own = texts_of(Kind.MOVE, move_id).description
    parts = [own, *_damage(move), *_effects(move), *_traits(move), _REACH.get(move.target, "")]
    plain = "Causa dano, sem outro efeito." if move.power else "Não muda nada na batalha."
    return " ".join(part for part in parts if part) or plain


def _damage(move: Move) -> Iterator[str]:
    fewest, most = move.strikes
    if move.checks_accuracy_each_strike:
        yield f"Acerta até {most} vezes, e para no primeiro erro."
    elif most > 1:
        yield f"Acerta {most} vezes." if fewest == most else f"Acerta de {fewest} a {most} vezes."
    if move.fixed_damage:
        yield f"Tira sempre {move.fixed_damage} de HP."
    if move.deals_level:
        yield "Tira tanto HP quanto o nível de quem usa."
    if move.uses_target_attack:
        yield "Calcula o dano com o Ataque do alvo, em vez do de quem usa."
    if move.attack_stat:
        yield f"Calcula o dano com {the_stat(move.attack_stat)} de quem usa, em vez do Ataque."
    if move.defense_stat:
        yield f"O alvo resiste com {the_stat(move.defense_stat)}, em vez da Defesa Especial."
    if move.drain:
        yield f"Recupera {_percent(move.drain)} do dano causado."
    if move.recoil:
        yield f"Quem usa sofre {_percent(move.recoil)} do dano causado."


def _effects(move: Move) -> Iterator[str]:
    yield from _payload(move.on_target, _RECIPIENTS.get(move.target, "do alvo"))
    yield from _payload(move.on_user, _USER, move.on_user_chance)
    yield from _payload(move.on_user_afterwards, _USER)
    for secondary in move.secondaries:
        yield from _payload(secondary.on_target, "do alvo", secondary.chance)
        yield from _payload(secondary.on_user, _USER, secondary.chance)


def _traits(move: Move) -> Iterator[str]:
    is_attack = move.category is not Category.STATUS
    traits = (
        (move.is_always_critical, "É sempre crítico."),
        (move.critical_stage > 0, "Tem mais chance de crítico."),
        (is_attack and move.accuracy is None, "Nunca erra."),
        (move.ignores_defense_stages, "Ignora as mudanças de defesa e evasão do alvo."),
        (move.ignores_ability, "Ignora a habilidade do alvo."),
        (move.breaks_protection, "Atravessa e desfaz proteções."),
        ("defrost" in move.flags, "Descongela quem usa."),
        (move.self_destruct is SelfDestruct.ALWAYS, "Quem usa desmaia."),
        (move.self_destruct is SelfDestruct.IF_IT_HITS, "Se funcionar, quem usa desmaia."),
        (move.priority > 0, f"Age antes (prioridade +{move.priority})."),
        (move.priority < 0, f"Age por último (prioridade −{-move.priority})."),
    )
    return (text for applies, text in traits if applies)


def _payload(payload: Payload | None, whose: str, chance: int = 100) -> Iterator[str]:
    if payload is None:
        return
    for deed in _deeds(payload, whose):
        yield f"Tem {chance}% de chance de {deed}." if chance < 100 else f"{_as_fact(deed)}."
    areas = (
        (Kind.SIDE, payload.side_condition),
        (Kind.FIELD, payload.field_condition),
        (Kind.WEATHER, payload.weather),
        (Kind.TERRAIN, payload.terrain),
    )
    for kind, condition_id in areas:
        if condition_id:
            texts = texts_of(kind, condition_id)
            yield f"{_as_fact(texts.causing)}. {texts.description}" if texts.causing else ""


def _deeds(payload: Payload, whose: str) -> Iterator[str]:
    """Each in the infinitive."""
    by_size: dict[int, list[Staged]] = {}
    for stat, by in payload.stages.items():
        by_size.setdefault(by, []).append(stat)
    for by, stats in by_size.items():
        size = "1 nível" if abs(by) == 1 else f"{abs(by)} níveis"
        listed = _listed([the_stat(stat) for stat in stats])
        yield f"{'aumentar' if by > 0 else 'baixar'} em {size} {listed} {whose}"
    if payload.heal:
        yield f"recuperar {_percent(payload.heal)} do HP máximo {whose}"
    for kind, effect_id in ((Kind.STATUS, payload.status), (Kind.VOLATILE, payload.volatile)):
        if effect_id and (causing := texts_of(kind, effect_id).causing):
            yield causing


def _as_fact(deed: str) -> str:
    """From the infinitive to the third person."""
    verb, _, rest = deed.partition(" ")
    regular = verb[:-2] + ("a" if verb.endswith("ar") else "e")
    return sentence(f"{_IRREGULAR_VERBS.get(verb, regular)} {rest}")


def _listed(words: list[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} e {words[-1]}"


def _percent(share: tuple[int, int]) -> str:
    return f"{100 * share[0] // share[1]}%"
