"""The words of a career: its measures, perks and prizes."""

from games.pokerpg.engine.career import pursuits
from games.pokerpg.engine.career.badges import TYPE_OF_GAUGE, Boon, Gauge, Perks
from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.career.deeds import VETERAN_LEVEL
from games.pokerpg.engine.career.pursuits import GIMMICK_GOALS, PrizeKind
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.score import FACTOR_WITHOUT_PERKS
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import decimal, listed, money, number
from games.pokerpg.engine.narration.names import type_tag
from games.pokerpg.engine.views.beats import Tone

GAUGES = {
    Gauge.KNOCKOUTS: "Pokémon derrotados",
    Gauge.KNOCKOUTS_AS_ONE_SPECIES: "Derrotados sendo uma mesma espécie",
    Gauge.DAMAGE: "Dano dos seus golpes",
    Gauge.SPECIES_SEEN: "Espécies na Pokédex",
    Gauge.GENERATIONS_SEEN: "Gens completas na Pokédex",
    Gauge.SPECIES_UNLOCKED: "Espécies desbloqueadas",
    Gauge.RECRUITS: "Amizades feitas",
    Gauge.LEGENDARY_RECRUITS: "Amizades com lendário ou mítico",
    Gauge.SHINY_RECRUITS: "Amizades com shiny",
    Gauge.EGGS_HATCHED: "Ovos chocados",
    Gauge.HARDCORE_WINS: "Gens vencidas no Hardcore",
    Gauge.ROGUELIKE_GENERATIONS: "Gens diferentes vencidas no Roguelike",
    Gauge.WINS_WITHOUT_CENTRE: "Gens vencidas sem o Centro",
    Gauge.WINS_WITH_FULL_HOUSE: "Gens vencidas com a casa cheia",
    Gauge.WINS_WITHOUT_RECRUITS: "Gens vencidas sem fazer amigos",
    Gauge.MOST_ALLIES_LOST: "Aliados perdidos em uma só jornada",
    Gauge.TERAS: "Tipos Tera conquistados",
    Gauge.MEGAS: "Megas conquistadas",
    Gauge.SHINY_RAYQUAZAS: "Amizades com Rayquaza shiny",
    Gauge.KNOCKOUTS_AS_RAYQUAZA: "Derrotados sendo Rayquaza",
    Gauge.BOSS_WINS: "Vitórias sobre o chefe da semana",
    **{gauge: f"Golpes finais em {type_tag(of).label}" for gauge, of in TYPE_OF_GAUGE.items()},
}
BOONS = {
    Boon.PSEUDO_LEGENDARY_EGG: "um ovo de pseudo-lendário",
    Boon.LEGENDARY_EGG: "um ovo de lendário ou mítico",
    Boon.PERFECT_HERO: "IVs perfeitos para você",
    Boon.PERFECT_WILDS: "IVs perfeitos para selvagens e filhotes",
    Boon.FREE_SHOP: "loja de graça (que não compra nada de volta)",
}
MEASURES = {
    Measure.BOSS_BEATEN: "Vitórias sobre o chefe",
    Measure.DEFEATED: "Derrotados",
    Measure.RECRUITED: "Amizades",
    Measure.EVOLVED_INTO: "Evoluções",
    Measure.HATCHED: "Ovos chocados",
    Measure.KNOCKOUTS: "Pokémon derrotados",
    Measure.KNOCKOUTS_AS: "Derrotados",
    Measure.VETERAN_AS: "Jornadas",
    Measure.TYPE_FINISHED: "Golpes finais",
    Measure.FINISHED_WITH_MOVE: "Golpes finais",
    Measure.FINISHED_WITH_TYPE: "Golpes finais",
    Measure.GENERATION_WON: "Gens vencidas",
    Measure.WEALTH: "₽ somados",
}
ELUSIVE_MISSIONS = {
    "gholdengo": "Faça fortuna: conta o maior saldo de cada jornada.",
    "spiritomb": "Derrote uma multidão, de qualquer espécie.",
    "melmetal": "Dê o golpe final em Pokémon de Aço.",
    "shedinja": "Choque ovos, de quem quer que sejam.",
    "arceus": "Vença todas as Gens no Roguelike.",
}
UNLOCK_RULE = (
    f"Só o Roguelike conta, somando as jornadas: derrote {pursuits.DEFEATS_TO_UNLOCK} da espécie, "
    f"faça {pursuits.FRIENDSHIPS_TO_UNLOCK} amizades ou evolua para ela "
    f"{pursuits.EVOLUTIONS_TO_UNLOCK_MIDDLE} vezes ({pursuits.EVOLUTIONS_TO_UNLOCK_FINAL}, se for "
    "a última forma). Depois, ela vale em qualquer modo."
)
#: The prize's title, and what it brings.
PRIZES = {
    PrizeKind.BADGE: ("Badge {}", "Vale como troféu."),
    PrizeKind.SPECIES: ("{} desbloqueado", "Já dá para começar uma jornada com essa espécie."),
    PrizeKind.ELUSIVE: ("Missão de {}", "A espécie aparece nas rotas a partir da próxima jornada."),
    PrizeKind.MEGA: ("Mega de {}", "O botão da Mega, na batalha, diz o que falta para usar."),
    PrizeKind.TERA: ("Tera {}", "Já vale na batalha, sem item."),
    PrizeKind.Z_MOVE: ("Z-Move de {}", "O Cristal Z está à venda na loja."),
    PrizeKind.Z_TYPE: ("Z-Moves do tipo {}", "O Cristal Z está à venda na loja."),
    PrizeKind.GIGANTAMAX: ("Gigantamax de {}", "Já vale na batalha, sem item."),
    PrizeKind.BATTLE_BOND: ("Vínculo de Batalha de {}", "O item está à venda na loja."),
}
_GIMMICKS = {
    PrizeKind.MEGA: (
        "Mega Evolução",
        "{} derrotados pela sua equipe enquanto você é uma espécie que tem Mega.",
    ),
    PrizeKind.TERA: ("Terastalização", "{} golpes finais seus em Pokémon de um tipo."),
    PrizeKind.Z_MOVE: ("Z-Move de um golpe", "{} golpes finais seus com o mesmo golpe."),
    PrizeKind.Z_TYPE: ("Z-Moves de um tipo", "{} golpes finais seus com golpes de um tipo."),
    PrizeKind.GIGANTAMAX: (
        "Gigantamax",
        f"{{}} jornadas lutando no nível {VETERAN_LEVEL} ou mais com a mesma espécie.",
    ),
    PrizeKind.BATTLE_BOND: ("Vínculo de Batalha", "{} derrotados enquanto você é Greninja."),
}
#: By the fields of `Figures`.
FIGURES = {
    "score": "Pontos",
    "level": "Nível",
    "wins": "Vitórias",
    "hunters": "Treinadores",
    "alphas": "Alfas",
    "friends": "Amizades",
    "evolutions": "Evoluções",
    "missions": "Missões",
    "generations": "Gens",
    "most_money": "Maior saldo",
    "seconds_played": "Tempo",
}
WITHOUT_PERKS = "Sem as vantagens da conta"
ALPHA_OF_ROUTE = "Alfa, Nv. {level}"
IN_FINAL_FIGHT = "Luta final, Nv. {level}"
STILL_ELUSIVE = "Só aparece nas rotas depois da missão dele, em Conquistas."
NOT_WILD = "Não vive solto em nenhuma rota."
UNKNOWN_SPECIES = "Essa espécie ainda não está na sua Pokédex."
UNKNOWN_JOURNEY = "Essa jornada não está na sua carreira."


def gimmick_heading(kind: PrizeKind) -> tuple[str, str]:
    title, rule = _GIMMICKS[kind]
    return title, rule.format(number(GIMMICK_GOALS[kind][1]))


def perks_text(perks: Perks, content: Content) -> str:
    """Empty if there is none."""
    items = ((content.item_by_id.get(key), count) for key, count in perks.items.items())
    parts = [
        *([money(perks.money)] if perks.money else []),
        *(f"{count}× {item.name}" for item, count in items if item and not item.is_retired),
        *(BOONS[boon] for boon in perks.boons),
    ]
    return listed(parts) if parts else ""


def at_each_start(perks: str) -> str:
    return f"Toda jornada nova começa com {perks}."


def perks_choice(perks: str) -> tuple[str, str]:
    """What comes of keeping the perks, and of leaving them."""
    factor = f"Sem elas, os pontos valem ×{decimal(FACTOR_WITHOUT_PERKS)}."
    kept = f"Você começa com {perks}." if perks else "Você ainda não tem nenhuma."
    return f"{kept} {factor}", f"Nenhuma badge dá vantagem nesta jornada. {factor}"


@tell.register
def _took_perks(event: events.TookPerks, now: Situation) -> Beats:
    if perks := perks_text(now.journey.standing.perks, now.content):
        yield say(f"🏅 Suas badges rendem {perks}.", Tone.GOOD)


@tell.register
def _career_advanced(event: events.CareerAdvanced, now: Situation) -> Beats:
    for prize in event.news:
        yield say(f"🏅 {prize.label}! {prize.description}", Tone.GREAT)
