"""What a player is told of gimmicks while choosing."""

from dataclasses import replace

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.gimmicks.choosing import Hindrance
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.gimmicks.gigantamax import (
    MAX_FALLS,
    MAX_FIELDS,
    MAX_RISES,
    Giant,
    max_move_of,
)
from games.pokerpg.engine.battle.gimmicks.mega import is_primal, mega_forms
from games.pokerpg.engine.battle.gimmicks.z_moves import gather_z_power
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.snapshot import Snapshot
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.moves import STRUGGLE, Category, Move
from games.pokerpg.engine.dex.species import Species
from games.pokerpg.engine.narration.battle.choices import forecast
from games.pokerpg.engine.narration.battle.moves import move_view
from games.pokerpg.engine.narration.names import ability_tag, effect_tag, the_stat, type_tag
from games.pokerpg.engine.pokemon import KnownMove
from games.pokerpg.engine.views.basics import MoveView, Tag
from games.pokerpg.engine.views.scene import Forecast

UNKNOWN_VARIANT = "Essa opção não está disponível nesta luta."
GROW = "Gigantamaxar"

_TAGS = {
    Gimmick.MEGA: (
        "Mega",
        "Muda atributos, tipos e habilidade até o fim da luta. Não gasta o turno.",
    ),
    Gimmick.TERA: (
        "Tera",
        "Você passa a ter um tipo só, e os golpes dele ficam mais fortes. Não gasta o turno.",
    ),
    Gimmick.GIGANTAMAX: (
        "Gigantamax",
        "Por 3 turnos, dobra o HP e faz de cada golpe um golpe Max. Não gasta o turno.",
    ),
    Gimmick.Z_MOVE: (
        "Z-Move",
        "Um ataque muito mais forte, que não erra. É o seu golpe deste turno.",
    ),
}
_NOT_EARNED = {
    Gimmick.MEGA: "Você ainda não conquistou a Mega de {species}.",
    Gimmick.TERA: "Você ainda não conquistou nenhum tipo Tera.",
    Gimmick.GIGANTAMAX: "Você ainda não conquistou o Gigantamax de {species}.",
    Gimmick.Z_MOVE: "Você ainda não conquistou nenhum Z-Move.",
}
_HINDRANCES = {
    Hindrance.SPENT: "Só vale uma vez por luta.",
    Hindrance.NO_MEGA_FORM: "{species} não tem Mega Evolução.",
    Hindrance.NO_MEGA_STONE: "Segure a Pedra Mega para usar. Ela está à venda na loja.",
    Hindrance.NO_DRAGON_ASCENT: "Rayquaza só megaevolui se souber Dragon Ascent.",
    Hindrance.NO_Z_CRYSTAL: "Segure o Cristal Z para usar. Ele está à venda na loja.",
    Hindrance.NO_Z_ATTACK: "Nenhum dos ataques que você pode usar agora tem Z-Move conquistado.",
    Hindrance.GIANT: "Durante o Gigantamax, só saem golpes Max.",
    Hindrance.TRANSFORMED: "Quem está transformado em outro Pokémon não megaevolui.",
    Hindrance.BUSY: "Agora não dá: espere o golpe em andamento terminar.",
}


def gimmick_tag(gimmick: Gimmick, user: Fighter) -> Tag:
    label, description = _TAGS[gimmick]
    if gimmick is Gimmick.MEGA and any(map(is_primal, mega_forms(user.pokemon.species_id))):
        label = "Reversão Primitiva"
    return Tag(gimmick.value, label, description)


def hindrance_text(found: Hindrance, gimmick: Gimmick, user: Fighter) -> str:
    template = _NOT_EARNED[gimmick] if found is Hindrance.NOT_EARNED else _HINDRANCES[found]
    return template.format(species=user.pokemon.species.name)


def mega_tag(user: Fighter, form: Species) -> Tag:
    name, ability = user.pokemon.species.name, ability_tag(form.abilities[0])
    letter = (form.form or "").removeprefix("Mega").replace("-", " ")
    label = f"{name} Primitivo" if is_primal(form) else f"Mega {name}{letter}"
    return Tag(form.id, label, f"{ability.label}: {ability.description}")


def z_tag(source: Move, z_move: Move, target: str | None) -> Tag:
    aim = f", contra {target}" if target else ""
    return Tag(source.id, z_move.name, f"{source.name} com poder {z_move.power}{aim}")


def z_forecast(user: Fighter, move_id: str, target: int | None) -> Forecast | None:
    with Snapshot(user.battle):
        gather_z_power(user)
        return forecast(user.battle, user.uid, move_id, target)


def battle_move_view(user: Fighter, known: KnownMove) -> MoveView:
    """The move as it would come out now: a giant's are Max Moves."""
    view = move_view(known)
    if not user.volatile(Giant) or known.id == STRUGGLE:
        return view
    move = max_move_of(user, known.id)
    return replace(
        view,
        name=move.name,
        description=f"No lugar de {view.name}. {_max_effect(move)}",
        type=move.type,
        type_label=type_tag(move.type).label,
        power=move.power or None,
        accuracy=None,
    )


def _max_effect(move: Move) -> str:
    if move.category is Category.STATUS:
        return "Protege de tudo neste turno, até de golpes Max. Tende a falhar se for repetido."
    if field := MAX_FIELDS.get(move.type):
        kind = Kind.WEATHER if isinstance(field, Weather) else Kind.TERRAIN
        return f"Também traz {effect_tag(kind, field.value).label} por 5 turnos."
    if move.type in MAX_RISES:
        return f"Também sobe {the_stat(MAX_RISES[move.type])} de todo o seu lado."
    return f"Também baixa {the_stat(MAX_FALLS[move.type])} de todos os inimigos."
