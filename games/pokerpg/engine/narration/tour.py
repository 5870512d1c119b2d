"""What the tutorial says. Its figures and its table of modes are read from the rules."""

from dataclasses import replace
from functools import cache

from games.pokerpg.engine.career.pursuits import DEFEATS_TO_UNLOCK, FRIENDSHIPS_TO_UNLOCK
from games.pokerpg.engine.journey.modes import MODE_RULES, Capture
from games.pokerpg.engine.journey.setup import ROUTE_MODES
from games.pokerpg.engine.narration.journey.labels import CAPTURES, MODES
from games.pokerpg.engine.narration.journey.wording import listed
from games.pokerpg.engine.tour.lessons import Lesson
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.tour import Hint, Spot


def _note(title: str, text: str, spot: Spot | None = None, facts: tuple[Tag, ...] = ()) -> Hint:
    return Hint(number=0, title=title, text=text, facts=facts, spot=spot, is_task=False)


def _task(title: str, text: str, spot: Spot) -> Hint:
    return replace(_note(title, text, spot), is_task=True)


def _capture_by_mode() -> tuple[Tag, ...]:
    def modes_with(capture: Capture) -> str:
        modes = [mode for mode in ROUTE_MODES if MODE_RULES[mode].capture is capture]
        return listed([MODES[mode].label for mode in modes])

    return tuple(Tag(each.name.lower(), modes_with(each), f"{CAPTURES[each]}.") for each in Capture)


_RUN = (
    Tag("goal", "O objetivo", "Vencer o Alfa de cada rota e, no fim, os lendários."),
    Tag("life", "Uma vida só", "No Roguelike, desmaiou, acabou. Os outros modos perdoam mais."),
    Tag(
        "legacy",
        "O que fica",
        f"No Roguelike, derrote {DEFEATS_TO_UNLOCK} de uma espécie, ou faça amizade com "
        f"{FRIENDSHIPS_TO_UNLOCK}, para poder nascer como ela.",
    ),
)

_HINTS = {
    Lesson.OPEN_SHOP: [
        _note(
            "Este é você",
            "Aqui você não é o treinador: é o Pokémon. Este Pikachu e o dinheiro dele são só "
            "de mentirinha, então pode experimentar sem medo.",
            Spot.STAGE,
        ),
        _task("Abra a Loja", "Antes de pegar a estrada, é bom encher a mochila.", Spot.SHOP_DOOR),
    ],
    Lesson.BUY: [
        _task("Compre um item", "Qualquer um serve. Cura nunca é demais.", Spot.SHELF),
    ],
    Lesson.LEAVE_SHOP: [
        _task(
            "Saia da loja",
            "O que você compra vai para a Mochila, que abre até no meio de uma luta.",
            Spot.SHOP_EXIT,
        ),
    ],
    Lesson.FIND_WILD: [
        _task(
            "Explore a rota",
            "Cada passo pode render um item, uns trocados ou um encontro.",
            Spot.EXPLORE,
        ),
    ],
    Lesson.FIGHT_WILD: [
        _task(
            "Escolha um golpe",
            "O botão mostra o dano e avisa quando o tipo leva vantagem. Ataque até vencer.",
            Spot.MOVES,
        ),
    ],
    Lesson.FIND_HUNTER: [
        _task(
            "Dê mais um passo",
            "Vencer rende XP e dinheiro. Mas nem só de Pokémon vive o mato…",
            Spot.EXPLORE,
        ),
    ],
    Lesson.FIGHT_HUNTER: [
        _task(
            "Enfrente o treinador",
            "Para ele, o selvagem é você. Ataque, e fique de olho no seu HP.",
            Spot.MOVES,
        ),
    ],
    Lesson.FACE_BALL: [
        _task(
            "Ataque de novo",
            "Com metade do HP ou menos, você vira alvo de Poké Bola. Veja só.",
            Spot.MOVES,
        ),
    ],
    Lesson.FAREWELL: [
        _note(
            "Essa foi por pouco",
            "Quanto menos HP, mais a bola segura. O que acontece se ela fechar depende do modo:",
            facts=_capture_by_mode(),
        ),
        _note(
            "Cada jornada é uma run",
            "Você começa do zero e vai até onde conseguir. O jogo salva sozinho.",
            facts=_RUN,
        ),
    ],
}

HINT_COUNT = sum(map(len, _HINTS.values()))


@cache
def hints(lesson: Lesson) -> list[Hint]:
    before = sum(len(_HINTS[each]) for each in Lesson if each.value < lesson.value)
    return [replace(hint, number=n) for n, hint in enumerate(_HINTS[lesson], start=before + 1)]


def off_script(lesson: Lesson) -> str:
    last = _HINTS[lesson][-1]
    if not last.is_task:
        return "O tutorial termina aqui. O resto é com você, numa jornada de verdade."
    return f"Isso fica para a jornada de verdade. Agora, {last.title[0].lower()}{last.title[1:]}."
