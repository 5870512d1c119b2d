"""All that is said about friends: orders, refusals and their story."""

from games.pokerpg.engine.battle.api import name_of
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.events import LostAlly, Recruited
from games.pokerpg.engine.journey.friends import events
from games.pokerpg.engine.journey.friends.events import Halt
from games.pokerpg.engine.journey.friends.housing import Home
from games.pokerpg.engine.journey.friends.state import FULL_FRIENDSHIP, OFFERS_IN_A_RUN, Order
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import listed
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.beats import SnackFlies, Tone

ORDERS = {
    order: Tag(order.value, label, description)
    for order, label, description in (
        (Order.FREE, "À vontade", "Usa o melhor golpe que tiver."),
        (Order.GENTLE, "Pegar leve", "Evita derrubar o selvagem que pode virar seu amigo."),
        (Order.STATUS, "Só status", "Usa só golpes de status. Sem um que sirva, espera."),
        (Order.HOLD, "Não atacar", "Fica em campo e ganha XP, mas não age."),
        (Order.REST, "Descansar", "Não entra nas lutas: não apanha, nem ganha XP."),
    )
}

HALTS = {
    Halt.HURT: "o seu HP chegou à metade",
    Halt.ALLY_FELL: "um aliado caiu",
    Halt.OUT_OF_SNACKS: "acabaram os petiscos de que ele gosta",
    Halt.ENOUGH: f"já foram {OFFERS_IN_A_RUN} seguidos, e ele ainda desconfia",
    Halt.TARGET_GONE: "ele não está mais em campo",
    Halt.CANNOT_ACT: "você não consegue mais chegar perto",
}

ONLY_WILDS = "Só Pokémon selvagens aceitam petisco."
NOT_IN_SIGHT = "Escolha um selvagem que esteja em campo."
NOT_A_SNACK = "Isso não é um petisco."
NO_ROOM = "A equipe e o esconderijo estão lotados."
RUN_IS_OVER = "Essa sequência de ofertas já terminou."
NOT_AN_ALLY = "Esse Pokémon não é um dos seus aliados."
NOT_IN_HIDEOUT = "Esse Pokémon não está no esconderijo."
SAME_ORDER = "Essa já é a ordem."
REST_IS_SET_BETWEEN_BATTLES = "Quem descansa e quem luta só muda fora da batalha."
HIDEOUT_IS_FULL = "O esconderijo está lotado."
PARTY_IS_FULL = "A equipe está cheia: escolha um aliado para ir ao esconderijo."
NO_NEED_TO_SWAP = "Há vaga na equipe: ninguém precisa sair."
SEND = "Guardar no esconderijo"


def too_strong(name: str, level_needed: int) -> str:
    return f"{name} é forte demais: só ouve você a partir do seu nível {level_needed}."


def nothing_it_likes(name: str, liked: list[str]) -> str:
    taste = f" Ele gosta de {listed(liked, 'ou')}." if liked else ""
    return f"Nenhum petisco seu agrada a {name}.{taste}"


def call(instead_of: str | None) -> str:
    return f"No lugar de {instead_of}" if instead_of else "Trazer para a equipe"


def go_easy(name: str) -> str:
    return f"{name}, pegue leve!"


def offer_to(name: str, *, is_liked: bool) -> str:
    return f"Dar a {name}{'' if is_liked else ' (não gosta)'}"


def _wild(now: Situation, uid: int) -> str:
    battle = now.encounter.battle
    return name_of(battle, uid, battle.ours)


@tell.register
def _offered_snack(event: events.OfferedSnack, now: Situation) -> Beats:
    name, meter = _wild(now, event.uid), Meter(event.friendship, FULL_FRIENDSHIP)
    cue = SnackFlies(uid=event.uid, item=event.item, is_liked=event.is_liked, friendship=meter)
    yield say(f"Você ofereceu {now.item(event.item).name} a {name}.", cue=cue)
    reaction = "comeu com gosto!" if event.is_liked else "cheirou e fez careta."
    tone = Tone.GOOD if event.is_liked else Tone.PLAIN
    yield say(f"{name} {reaction} Amizade +{event.gain} ({meter.value}/{meter.full}).", tone)


@tell.register
def _won_over(event: events.WonOver, now: Situation) -> Beats:
    yield say(f"💛 {_wild(now, event.uid)} baixa a guarda e vem para o seu lado!", Tone.GREAT)


@tell.register
def _stopped_offering(event: events.StoppedOffering, now: Situation) -> Beats:
    yield say(f"Você parou de oferecer petiscos: {HALTS[event.why]}.")


@tell.register
def _recruited(event: Recruited, now: Situation) -> Beats:
    name = SPECIES[SPECIES[event.species].base].name
    where = {
        Home.PARTY: f"{name} agora faz parte da sua equipe!",
        Home.HIDEOUT: f"A equipe está cheia, e {name} vai esperar por você no esconderijo.",
    }
    yield say(where[event.home], Tone.GREAT)


@tell.register
def _lost_ally(event: LostAlly, now: Situation) -> Beats:
    if event.was_captured:
        yield say(f"{event.name} ficou na bola do treinador. Vocês não se verão mais.", Tone.BAD)
    else:
        yield say(f"{event.name} não se levanta mais. A trilha fica mais quieta.", Tone.BAD)


@tell.register
def _gave_order(event: events.GaveOrder, now: Situation) -> Beats:
    yield say(f"Ordem para {now.journey.member(event.uid).name}: {ORDERS[event.order].label}.")


@tell.register
def _went_to_hideout(event: events.WentToHideout, now: Situation) -> Beats:
    yield say(f"{event.name} foi para o esconderijo.")


@tell.register
def _came_from_hideout(event: events.CameFromHideout, now: Situation) -> Beats:
    yield say(f"{event.name} saiu do esconderijo e vem com você.", Tone.GOOD)


@tell.register
def _released(event: events.Released, now: Situation) -> Beats:
    gift = f", deixa {now.item(event.left_item).name} na sua mochila" if event.left_item else ""
    yield say(f"{event.name} se despede{gift} e some no mato.")
