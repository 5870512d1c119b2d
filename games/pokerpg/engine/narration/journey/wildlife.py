"""The words of repels, hunts and the route's Pokédex."""

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife import events
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import steps, steps_to_go
from games.pokerpg.engine.views.beats import Tone

REPEL_IS_FOR_YOU = "Basta passar em você: o cheiro cobre a equipe toda."
REPEL_IN_EFFECT = "Já há um repelente valendo. Cancele o efeito antes de usar outro."
NOBODY_TO_SPARE = "Enfrente algum morador desta rota antes, para saber quem poupar."
NO_REPEL = "Nenhum repelente está valendo."
NOT_A_HUNT = "A Caça Shiny só pode ser ligada no começo da jornada."
NO_HUNT_HERE = "Você não está caçando ninguém nesta rota."

SPARE_QUESTION = ("Quem pode chegar perto?", "Enquanto o efeito durar, só essa espécie aparece.")
KEEP_REPEL = "Guardar o repelente"
HUNT_QUESTION = ("Quem você vai caçar?", "Será o único selvagem desta rota, até você parar.")
LEAVE_AS_IS = "Deixar como está"


def still_hidden(count: int, defeats: int) -> str:
    missing = "Falta revelar 1 espécie" if count == 1 else f"Faltam revelar {count} espécies"
    return f"{missing} desta rota ({defeats} derrotados de cada)."


def repel_notice(
    steps_left: int, spares: str | None, *, is_anyone_spared: bool, is_story: bool
) -> str:
    left = steps_to_go(steps_left, is_story=is_story)
    if spares is None:
        return f"Nenhum selvagem aparece. {left}."
    name = SPECIES[spares].name
    if is_anyone_spared:
        return f"Só {name} aparece. {left}."
    return f"{name} não mora aqui, então nenhum selvagem aparece. {left}."


@tell.register
def _repel_began(event: events.RepelBegan, now: Situation) -> Beats:
    who = f"só {SPECIES[event.spares].name}" if event.spares else "nenhum selvagem"
    span = steps(event.steps, is_story=now.mode.is_story)
    yield say(f"Que cheiro! Por {span}, {who} chega perto.", Tone.GOOD)


@tell.register
def _repel_ended(event: events.RepelEnded, now: Situation) -> Beats:
    name = now.item(event.item).name
    washed = f"Você rola na terra até sair o cheiro do {name}."
    yield say(washed if event.was_cancelled else f"O efeito do {name} acabou.")


@tell.register
def _hunt_changed(event: events.HuntChanged, now: Situation) -> Beats:
    if event.species:
        yield say(f"🎯 Nesta rota, você só segue o rastro de {SPECIES[event.species].name}.")
    else:
        yield say("Você larga o rastro. Todos os moradores voltam a aparecer.")


@tell.register
def _revealed(event: events.Revealed, now: Situation) -> Beats:
    yield say(f"📖 {SPECIES[event.species].name} ganhou cor na Pokédex da rota!", Tone.GREAT)
