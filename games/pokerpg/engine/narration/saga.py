"""The Saga's own words: notices of effects, refusals and labels."""

from collections.abc import Mapping
from fractions import Fraction

from games.pokerpg.engine.content import Item
from games.pokerpg.engine.narration.journey.wording import decimal, money, number
from games.pokerpg.engine.saga.story.conditions import DONE, FAILED
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.story.model import Don, ObjectKind, Story
from games.pokerpg.engine.views.beats import Line, Tone

NO_STORY = "A Saga ainda não tem capítulos publicados."
TESTERS_ONLY = "Por enquanto, a Saga está aberta só para testadores."
NOT_IN_THE_SAGA = "Na Saga, isso se faz andando pelo mapa."
ONLY_IN_THE_SAGA = "Isso só existe na Saga."
NO_COMPANIONS = "Neste modo, você começa sem companheiros."
NO_WAY_THROUGH = "Não dá para passar por aí."
OUT_OF_REACH = "Chegue mais perto primeiro."
TO_BE_CONTINUED = "A história continua no próximo capítulo. Até ele chegar, o mundo é seu."
NOBODY = "ninguém"
UNSEEN_PLACE = "Lugar desconhecido"
HEALING = "Grátis, com quem acolhe a comitiva"
OBJECTS = {
    ObjectKind.CHARACTER: "Alguém",
    ObjectKind.DOOR: "Porta fechada",
    ObjectKind.EXIT: "Caminho fechado",
    ObjectKind.CHEST: "Baú",
    ObjectKind.SIGN: "Placa",
    ObjectKind.DECORATION: "Algo para olhar",
    ObjectKind.ENEMY: "Inimigo",
}
#: From each reputation up.
_STANDINGS = (
    (20, "Venerado"),
    (10, "Respeitado"),
    (3, "Bem-visto"),
    (-2, "Neutro"),
    (-9, "Malvisto"),
)


def bad_walk(most: int) -> str:
    return f"Uma caminhada tem de 1 a {most} passos, cada um N, E, S ou W."


def too_many_companions(most: int) -> str:
    return f"A comitiva leva no máximo {most} companheiros."


def ending_text(hero: str, ending: str) -> str:
    return f"{hero} levou a Saga até o fim: {ending}."


def standing(reputation: int) -> str:
    return next((word for least, word in _STANDINGS if reputation >= least), "Inimigo")


def don_text(don: Don) -> str:
    factors = {
        "Dano": don.damage,
        "Dano em quem está em Ruína": don.against_ruin,
        "Dano recebido": don.damage_taken,
        "Encontros no mato": don.encounters,
    }
    parts = [f"{name} ×{decimal(Fraction(n, 100))}." for name, n in factors.items() if n != 100]
    reveals = ["Revela o que está escondido."] if don.reveals else []
    return " ".join(filter(None, [don.text, *parts, *reveals]))


def notice(effect: Effect, story: Story, items: Mapping[str, Item]) -> Line:
    """Of an effect as it happened."""
    subject, amount = effect.subject, effect.amount
    match effect.verb:
        case Verb.GIVE | Verb.TAKE:
            thing = story.key_items.get(subject) or items.get(subject)
            name = f"{f'{amount}× ' if amount > 1 else ''}{thing.name if thing else subject}"
            if effect.verb is Verb.GIVE:
                return Line(f"Você recebeu {name}.", Tone.GOOD)
            return Line(f"Você entregou {name}.")
        case Verb.MONEY if amount > 0:
            return Line(f"Você recebeu {money(amount)}.", Tone.GOOD)
        case Verb.MONEY:
            return Line(f"Você ficou com {money(-amount)} a menos.")
        case Verb.REP:
            sign, tone = ("+", Tone.GOOD) if amount > 0 else ("−", Tone.BAD)
            return Line(f"Reputação {sign}{abs(amount)}: {story.factions[subject].name}.", tone)
        case Verb.QUEST:
            return _quest_notice(effect, story.quests[subject].name)
        case Verb.DON:
            don = story.dons[subject]
            return Line(f"Novo dom: {don.name}. {don_text(don)}", Tone.GREAT)
        case Verb.RECRUIT:
            name = story.characters[subject].name if subject in story.characters else subject
            if effect.stage:
                return Line(f"A comitiva está cheia: {name} espera no esconderijo.", Tone.GREAT)
            return Line(f"{name} entrou para a comitiva!", Tone.GREAT)
        case Verb.DISMISS:
            return Line(f"{effect.stage} deixou a comitiva para sempre.", Tone.BAD)
        case Verb.XP:
            return Line(f"A comitiva ganhou {number(amount)} de experiência.", Tone.GOOD)
        case Verb.TRAIN:
            return Line(f"A comitiva treinou até o nível {amount}.", Tone.GOOD)
        case Verb.OPEN:
            chapter = story.chapter_by_id[subject]
            return Line(f"Capítulo {chapter.number} · {chapter.name}", Tone.HEADING)
        case Verb.FINISH:
            return Line(f"Fim do capítulo {story.chapter_by_id[subject].number}.", Tone.GREAT)
        case _:
            return Line("A comitiva descansou e está inteira.", Tone.GOOD)


def _quest_notice(effect: Effect, name: str) -> Line:
    """Its amount is how many stages the quest has been through."""
    if effect.stage == DONE:
        return Line(f"Missão cumprida: {name}.", Tone.GREAT)
    if effect.stage == FAILED:
        return Line(f"Missão perdida: {name}.", Tone.BAD)
    return Line(
        f"{'Nova missão' if effect.amount == 1 else 'Missão atualizada'}: {name}.", Tone.GOOD
    )
