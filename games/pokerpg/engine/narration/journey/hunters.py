"""Who the hunters are, what they say, and the story of a ball."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.hunters import events
from games.pokerpg.engine.journey.hunters.state import Ball, Hunter, Trade
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import money
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.beats import BallMoves, BallStep, Tone


@dataclass(frozen=True, slots=True, kw_only=True)
class Persona:
    #: Each with its title.
    names: tuple[str, ...]
    greetings: tuple[str, ...]
    laments: tuple[str, ...]


PERSONAS = {
    Trade.ROOKIE: Persona(
        names=("Novato Tiago", "Novata Bia", "Novato Caíque", "Novata Lulu", "Novato Davi"),
        greetings=(
            "Fica parado! Eu treinei esse arremesso a semana inteira!",
            "Minha mãe disse para voltar antes do jantar. Dá tempo.",
            "Um desses ninguém da minha rua tem!",
        ),
        laments=("Lá se vai a mesada…", "Não valeu! O sol estava no meu olho!"),
    ),
    Trade.COLLECTOR: Persona(
        names=("Colecionador Otávio", "Colecionadora Célia", "Colecionador Nestor"),
        greetings=(
            "Tenho um espaço na estante exatamente do seu tamanho.",
            "Que exemplar! Tentem não amassar, por favor.",
            "Já tenho dois iguais, mas nenhum com essa cara de bravo.",
        ),
        laments=("Pensando bem, você nem combinava com a sala.", "A estante que espere."),
    ),
    Trade.TRACKER: Persona(
        names=("Rastreadora Iara", "Rastreador Bento", "Rastreadora Jurema", "Rastreador Zeca"),
        greetings=(
            "Três dias atrás das suas pegadas. Você pisa torto, sabia?",
            "O vento virou, e você nem me farejou.",
            "Pode correr. Eu gosto mais quando correm.",
        ),
        laments=("Li o rastro certo e o bicho errado.", "Vá. Amanhã eu acho a sua trilha de novo."),
    ),
    Trade.SCIENTIST: Persona(
        names=("Cientista Helena", "Cientista Ivo", "Cientista Marta", "Cientista Rubens"),
        greetings=(
            "Sem treinador e andando em linha reta? Preciso estudar isso.",
            "Falta uma amostra para fechar a minha tese.",
            "Não vai doer nada. Segundo a hipótese, pelo menos.",
        ),
        laments=("Vou anotar como margem de erro.", "E agora, o que eu ponho no relatório?"),
    ),
    Trade.SMUGGLER: Persona(
        names=("Contrabandista Valdo", "Contrabandista Rute", "Contrabandista Gaspar"),
        greetings=(
            "Nada pessoal. É que já pagaram metade adiantado.",
            "O barco sai à meia-noite, e você vai nele.",
            "Vivo e inteiro vale o dobro. Colabore.",
        ),
        laments=("Pega o dinheiro e esquece a minha cara.", "Esse frete saiu caro demais."),
    ),
    Trade.VETERAN: Persona(
        names=("Veterana Odete", "Veterano Amaro", "Veterana Zuleica", "Veterano Firmino"),
        greetings=(
            "Quarenta anos de estrada, e só um me escapou. Não foi você.",
            "Então é de você que as rotas andam falando.",
            "Guardei as minhas melhores bolas para um dia como hoje.",
        ),
        laments=("Tem bicho que não nasceu para caber numa bola.", "Boa luta. Siga em paz."),
    ),
}

BALLS = {
    Ball.POKE: Tag(Ball.POKE.value, "Poké Bola"),
    Ball.GREAT: Tag(Ball.GREAT.value, "Grande Bola"),
    Ball.ULTRA: Tag(Ball.ULTRA.value, "Ultra Bola"),
}
SHAKES = ("A bola balança…", "Balança de novo…", "E mais uma vez…")
ESCAPES = ("nem deixou a bola fechar!", "arrebentou a bola!", "forçou e saiu!", "saiu por um triz!")


def name_of(hunter: Hunter) -> str:
    return _one_of(PERSONAS[hunter.trade].names, hunter)


def ending_text(name: str, level: int, hunter: Hunter) -> str:
    return f"{name} chegou ao nível {level} e acabou numa bola de {name_of(hunter)}."


def _one_of(options: tuple[str, ...], hunter: Hunter, shift: int = 0) -> str:
    """`shift` keeps one choice from following another."""
    return options[(hunter.roll >> shift) % len(options)]


def _ball(hunter: Hunter, uid: int, step: BallStep) -> BallMoves:
    return BallMoves(uid=uid, ball=hunter.ball, step=step)


def _who(now: Situation, uid: int) -> str:
    return "você" if uid == now.hero.uid else now.journey.member(uid).name


@tell.register
def _appeared(event: events.HunterAppeared, now: Situation) -> Beats:
    hunter = event.hunter
    yield say(f"{name_of(hunter)} fecha o caminho, com {event.team_size} Pokémon!", Tone.HEADING)
    yield say(f"“{_one_of(PERSONAS[hunter.trade].greetings, hunter, shift=5)}”")


@tell.register
def _threw_ball(event: events.ThrewBall, now: Situation) -> Beats:
    hunter, uid, who = event.hunter, event.uid, _who(now, event.uid)
    throw = f"{name_of(hunter)} jogou uma {BALLS[hunter.ball].label} em {who}!"
    yield say(throw, Tone.BAD, _ball(hunter, uid, BallStep.FLIES))
    for shake in SHAKES[: event.shakes]:
        yield say(shake, cue=_ball(hunter, uid, BallStep.SHAKES))
    if event.is_caught:
        yield say(f"Clique. A bola prendeu {who}!", Tone.BAD, _ball(hunter, uid, BallStep.HOLDS))
    else:
        escape = f"{who[0].upper()}{who[1:]} {ESCAPES[event.shakes]}"
        yield say(escape, Tone.GOOD, _ball(hunter, uid, BallStep.BURSTS))


@tell.register
def _allies_fight_on(event: events.AlliesFightOn, now: Situation) -> Beats:
    yield say("Lá fora, a sua equipe não arreda pé: se vencer, a bola se abre.")


@tell.register
def _beat_hunter(event: events.BeatHunter, now: Situation) -> Beats:
    hunter = event.hunter
    yield say(f"{name_of(hunter)}: “{_one_of(PERSONAS[hunter.trade].laments, hunter, shift=10)}”")


@tell.register
def _freed(event: events.Freed, now: Situation) -> Beats:
    cue = _ball(event.hunter, event.uid, BallStep.BURSTS)
    yield say(f"A bola cai no chão e se abre: {_who(now, event.uid)} está livre!", Tone.GREAT, cue)


@tell.register
def _carried_off(event: events.CarriedOff, now: Situation) -> Beats:
    yield say(f"{name_of(event.hunter)} prende a bola no cinto e leva você embora.", Tone.BAD)


@tell.register
def _got_away(event: events.GotAway, now: Situation) -> Beats:
    loss = f" e com {money(event.money_lost)} a menos" if event.money_lost else ""
    yield say(f"Noites depois, uma trava mal fechada: você foge, sem a mochila{loss}.", Tone.BAD)
