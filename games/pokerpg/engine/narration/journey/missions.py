"""The words of missions."""

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.missions import events
from games.pokerpg.engine.missions.book import Task, book_of
from games.pokerpg.engine.missions.mission import Goal, Mission
from games.pokerpg.engine.missions.progress import reached
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import listed, money, number
from games.pokerpg.engine.views.beats import Finds, Tone

#: For a target of one, and for more.
_ASKS = {
    Goal.WINS: ("Vença uma batalha", "Vença {} batalhas"),
    Goal.FRIENDS: ("Faça um amigo", "Faça {} amigos"),
    Goal.EVOLUTIONS: ("Evolua, ou veja um aliado evoluir", "Some {} evoluções na equipe"),
    Goal.MONEY_HELD: ("Tenha ₽1 na carteira", "Tenha ₽{} na carteira"),
    Goal.MONEY_SPENT: ("Gaste ₽1", "Gaste ₽{}"),
    Goal.HUNTERS: ("Vença um treinador", "Vença {} treinadores"),
    Goal.LEVEL: ("Chegue ao nível 1", "Chegue ao nível {}"),
    Goal.ALPHA: ("Vença o Alfa", ""),
    Goal.LEGENDARIES: ("Vença os lendários", ""),
}


def ask(task: Task) -> str:
    if task.mission.goal is Goal.SPECIES:
        wanted = [f"{n.count} {SPECIES[n.species].name}" for n in task.needs if n.species]
        return f"Derrote {listed(wanted)}"
    count = task.needs[0].count
    return _ASKS[task.mission.goal][count > 1].format(number(count))


def prize(now: Situation, mission: Mission) -> str:
    parts = [money(mission.reward_money)] if mission.reward_money else []
    if mission.reward_item:
        parts.append(f"{mission.reward_quantity}× {now.item(mission.reward_item).name}")
    if mission.honour:
        parts.append(f"o título de {mission.honour}")
    return listed(parts) if parts else "só a glória"


def _task(now: Situation, mission_id: str) -> Task:
    return book_of(now.content, now.journey.region)[mission_id]


@tell.register
def _appeared(event: events.MissionAppeared, now: Situation) -> Beats:
    task = _task(now, event.mission)
    where = f" ({now.route_by_id(task.mission.route).name})" if task.mission.route else ""
    yield say(f"📜 Nova missão: {task.mission.name}. {ask(task)}{where}.", Tone.GOOD)


@tell.register
def _advanced(event: events.MissionAdvanced, now: Situation) -> Beats:
    task = _task(now, event.mission)
    counts = [
        f"{SPECIES[need.species].name} {reached(now, task, need)}/{need.count}"
        for need in task.needs
        if need.species
    ]
    yield say(f"📜 {task.mission.name}: {listed(counts)}.")


@tell.register
def _done(event: events.MissionDone, now: Situation) -> Beats:
    mission = _task(now, event.mission).mission
    yield say(f"⭐ Missão cumprida: {mission.name}!", Tone.GREAT)
    if amount := mission.reward_money:
        yield say(f"Você ganhou {money(amount)}!", Tone.GOOD, Finds(item=None, quantity=amount))
    if mission.honour:
        yield say(f"👑 Um título para {now.hero.name}: {mission.honour}!", Tone.GREAT)
