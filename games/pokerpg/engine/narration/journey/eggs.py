"""The nest in Portuguese. Nothing here may name what an unhatched egg holds."""

from games.pokerpg.engine.breeding import HATCHLING_LEVEL, Couple, Obstacle
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.nest.egg import SECONDS_PER_STEP, Newborn
from games.pokerpg.engine.journey.nest.events import EggLaid, Hatched
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import steps_to_go
from games.pokerpg.engine.views.beats import Tone

NOBODY_HATCHED = "Nenhum ovo acabou de chocar."
READY_WITH_NO_ROOM = "Pronto! Só falta uma vaga na equipe ou no esconderijo."
READY_WHILE_BUSY = "Pronto! Choca assim que você voltar à rota."
FRAGILE = "Aqui, quem desmaia não volta: a ordem Descansar deixa o filhote fora das lutas."

OBSTACLES = {
    Obstacle.TOO_FEW: "Um casal guardado no esconderijo pode aparecer com um ovo.",
    Obstacle.BARREN: "Lendários, bebês e alguns outros não têm ovos. Guarde mais alguém.",
    Obstacle.NEEDS_DITTO: "Quem não tem gênero só forma casal com um Ditto.",
    Obstacle.ONLY_DITTOS: "Dois Dittos não dão ovo. Guarde qualquer outra espécie.",
    Obstacle.SAME_GENDER: "Os guardados são todos do mesmo sexo. Falta o outro, ou um Ditto.",
    Obstacle.NO_SHARED_GROUP: "Há macho e fêmea, mas nenhum par tem um grupo-ovo em comum.",
}
ONE_MORE = "É só guardar mais um no esconderijo: um casal pode aparecer com um ovo."


def couple_line(couples: list[Couple], *, is_full: bool) -> str:
    first, others = couples[0], len(couples) - 1
    more = f" (e há mais {others} {'par' if others == 1 else 'pares'})" if others else ""
    then = "O ninho está cheio." if is_full else "Explorando, pode aparecer um ovo."
    return f"{first.bearer.name} e {first.partner.name} formam um casal{more}. {then}"


def time_left(steps: int, *, is_story: bool) -> str:
    hours, minutes = divmod(steps * SECONDS_PER_STEP // 60, 60)
    clock = f"{hours}h{minutes:02}" if hours else f"{minutes} min"
    return f"{steps_to_go(steps, is_story=is_story)} ou {clock} de relógio."


def reveal(newborn: Newborn, *, is_fainting_final: bool) -> tuple[str, str]:
    shine = " shiny" if newborn.is_shiny else ""
    home = "já anda com você" if newborn.is_in_party else "espera por você no esconderijo"
    name = SPECIES[newborn.species].name
    warning = f" {FRAGILE}" if newborn.is_in_party and is_fainting_final else ""
    return f"Nasceu {name}{shine}!", f"Está no nível {HATCHLING_LEVEL} e {home}.{warning}"


@tell.register
def _egg_laid(event: EggLaid, now: Situation) -> Beats:
    yield say("🥚 Apareceu um ovo no ninho. Ninguém conta de onde veio.", Tone.GREAT)


@tell.register
def _hatched(event: Hatched, now: Situation) -> Beats:
    yield say(f"🐣 A casca rachou: nasceu {SPECIES[event.species].name}!", Tone.GREAT)
