"""The names and explanations on a journey's screens."""

from fractions import Fraction

from games.pokerpg.engine.content import ItemCategory
from games.pokerpg.engine.dex.stats import NATURES
from games.pokerpg.engine.journey.modes import FREE_FAINTS, Capture, Centre, Fainting, ModeRules
from games.pokerpg.engine.journey.rules.centre import DISCOUNT_PERCENT_PER_WIN
from games.pokerpg.engine.journey.score import Merit
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.narration import saga
from games.pokerpg.engine.narration.journey.wording import decimal, listed
from games.pokerpg.engine.narration.names import stat_label
from games.pokerpg.engine.pokemon import Might
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.journey import Result

MODES = {
    mode: Tag(mode.value, name, summary)
    for mode, name, summary in (
        (Mode.ROGUELIKE, "Roguelike", "O modo principal: uma vida só, um mapa depois do outro."),
        (Mode.EASY, "Fácil", "Para passear e aprender, sem medo de perder a jornada."),
        (Mode.MEDIUM, "Médio", "Há perdão para os primeiros erros, mas o descanso custa."),
        (Mode.HARD, "Difícil", "Começo humilde, dinheiro contado e nenhum desconto."),
        (Mode.HARDCORE, "Hardcore", "Você joga com o que nasceu, e vale o dobro."),
        (Mode.RANDOMIZER, "Full Randomizer", "Feche os olhos: até a sua espécie é surpresa."),
        (Mode.SAGA, "Saga", "Uma história para andar, com uma comitiva de quatro."),
    )
}

CATEGORIES = {
    category: Tag(category.value, name)
    for category, name in (
        (ItemCategory.HEALING, "🧪 Cura e status"),
        (ItemCategory.BATTLE, "⚔ Em batalha"),
        (ItemCategory.HELD, "🎒 Para segurar"),
        (ItemCategory.EVOLUTION, "💎 Evolução"),
        (ItemCategory.SNACK, "🍖 Petiscos"),
        (ItemCategory.BREEDING, "🥚 Criação"),
        (ItemCategory.SPECIAL, "✨ Especiais"),
    )
}

BATTLE_TITLES = {
    EncounterKind.WILD: "Encontro selvagem",
    EncounterKind.HUNTER: "Treinador caçador",
    EncounterKind.ALPHA: "Alfa da rota",
    EncounterKind.LEGENDARIES: "Os lendários",
    EncounterKind.WEEKLY: "Chefe da semana",
    EncounterKind.BAND: "Luta",
    EncounterKind.BOSS: "Chefe",
}

MERITS = {
    Merit.LEVEL: "Nível",
    Merit.WINS: "Vitórias",
    Merit.HUNTERS: "Treinadores vencidos",
    Merit.ALPHAS: "Alfas vencidos",
    Merit.FRIENDS: "Amigos",
    Merit.EVOLUTIONS: "Evoluções",
    Merit.MISSIONS: "Missões cumpridas",
    Merit.GENERATIONS: "Gens fechadas",
    Merit.CHAPTERS: "Capítulos da Saga",
    Merit.XP_PAST_THE_TOP: "XP além do nível 100",
}

ENDING_TITLES = {
    Result.WON: "Vitória!",
    Result.LOST: "Game Over",
    Result.RETIRED: "Jornada encerrada",
}

CAPTURES = {
    Capture.NEVER: "Nunca levam você",
    Capture.ROBBED: "Você escapa sem a mochila e com metade do dinheiro",
    Capture.FINAL: "Se levarem você, acabou",
}

LEGENDARIES_CHALLENGE = "Um depois do outro, sem descanso. O último é o mais forte."
KEEP_MOVES = "Não aprender"
NOT_YET = "Agora não"
NOT_YET_DETAIL = "Dá para evoluir depois, pela ficha."
GO_TO_SANCTUARY = "Seguir no Santuário"
GO_TO_SANCTUARY_DETAIL = "A Gen inteira vive lá. Mesmo que você caia, ela continua fechada."
CROSS = "Partir para outro mapa"
CROSS_QUESTION = "Para onde agora?"
CROSSINGS = "Trocas de mapa"
END_IN_VICTORY = "Encerrar com vitória"
END_IN_VICTORY_DETAIL = "Fecha a jornada e soma os pontos."


def alpha_challenge(might: Might, is_beaten: bool) -> str:
    strength = f"HP ×{decimal(Fraction(might.hp, 100))} e +{might.others - 100}% no resto."
    return f"{strength} {'Já vencido: rende só XP e trocados.' if is_beaten else 'Vale prêmio.'}"


def forget_question(name: str, move: str) -> tuple[str, str]:
    return f"Aprender {move}?", f"{name} já sabe quatro golpes. Escolha um para esquecer."


def forget(move: str) -> str:
    return f"Esquecer {move}"


def evolve_question(name: str) -> tuple[str, str]:
    return "Hora de evoluir!", f"Uma luz envolve {name}. Deixar acontecer?"


def evolve_into(name: str) -> str:
    return f"Evoluir para {name}"


def victory_question(region: str) -> tuple[str, str]:
    return f"Você é a nova lenda de {region}!", "A vitória está garantida. E agora?"


def crossing_terms(level: int, factor: Fraction) -> str:
    return (
        f"Lá, os selvagens começam no nível {level}. Não há volta, nem para as missões daqui. "
        f"Os pontos da jornada inteira passam a valer ×{decimal(factor)}."
    )


def stay_in(region: str) -> str:
    return f"Ficar em {region}"


def ending_text(result: Result, name: str, level: int, region: str, route: str) -> str:
    return {
        Result.WON: f"{name} enfrentou as lendas de {region} e venceu.",
        Result.LOST: f"{name} caiu no nível {level}. Última parada: {route}.",
        Result.RETIRED: f"{name} parou no nível {level}. Última parada: {route}.",
    }[result]


def mode_multiplier(mode: Mode) -> str:
    return f"Modo {MODES[mode].label}"


def nature_tag(nature_id: str) -> Tag:
    nature = NATURES[nature_id]
    effect = "Não altera atributos."
    if nature.raises and nature.lowers:
        effect = f"+10% de {stat_label(nature.raises)}, −10% de {stat_label(nature.lowers)}."
    return Tag(nature_id, nature_id.title(), effect)


def stakes(fainting: Fainting, free_left: int, revives: int) -> Tag:
    if fainting is Fainting.FINAL:
        return Tag("final", "Vida única", "Se você desmaiar, a jornada acaba. Nem Revive salva.")
    toll = "Desmaiar custa metade do seu dinheiro."
    if fainting is Fainting.UNLIMITED:
        return Tag("unlimited", "Desmaios livres", toll)
    if free_left:
        label = "1 desmaio livre" if free_left == 1 else f"{free_left} desmaios livres"
        return Tag("free", label, f"{toll} Depois dos livres, cada um gasta um Revive.")
    if revives:
        return Tag("revive", f"Revives: {revives}", f"{toll} E gasta um Revive.")
    return Tag("final", "Última vida", "Sem um Revive na mochila, o próximo desmaio é o fim.")


def mode_rules(mode: ModeRules) -> list[Tag]:
    fainting = {
        Fainting.FINAL: "Desmaiou, acabou; aliado que cai não volta",
        Fainting.UNLIMITED: "Sem limite",
        Fainting.COUNTED: f"{FREE_FAINTS} livres; depois, gasta Revive",
    }
    centre = {
        Centre.FREE: "Grátis",
        Centre.PAID: "Pago",
        Centre.CHEAPER_WITH_WINS: f"Pago, −{DISCOUNT_PERCENT_PER_WIN}% por vitória",
    }
    start = f"Nível {listed([str(level) for level in mode.levels], 'ou')}"
    if mode.is_story:
        start += f", com até {mode.most_allies} companheiros"
    elif not mode.picks_region_and_species:
        start += ", tudo sorteado"
    elif not mode.picks_nature_and_ability:
        start += ", natureza e habilidade sorteadas"
    return [
        Tag("fainting", "Desmaios", fainting[mode.fainting]),
        Tag("capture", "Treinadores", CAPTURES[mode.capture]),
        Tag("centre", "Centro", saga.HEALING if mode.is_story else centre[mode.centre]),
        Tag("start", "Começo", start),
        Tag("points", "Pontos", f"×{decimal(Fraction(mode.score_percent, 100))}"),
    ]
