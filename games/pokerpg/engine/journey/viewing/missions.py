"""The view of the missions."""

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife.sightings import is_seen
from games.pokerpg.engine.missions.book import Need, Task, book_of
from games.pokerpg.engine.missions.mission import Goal
from games.pokerpg.engine.missions.progress import progress, reached, under_way
from games.pokerpg.engine.narration.journey import missions as texts
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.missions import MissionCard, MissionStep, MissionsView


def missions_view(now: Situation) -> MissionsView:
    def urgency(task: Task) -> tuple[bool, bool, float]:
        share = progress(now, task) / sum(need.count for need in task.needs)
        return _is_lost(now, task), task.mission.route != now.journey.route, -share

    book, diary = book_of(now.content, now.journey.region), now.journey.diary
    return MissionsView(
        under_way=[_card(now, task) for task in sorted(under_way(now), key=urgency)],
        done=[book[key].mission.name for key in diary.done if key in book],
        total=0 if now.mode.is_story else sum(key not in diary.waived for key in book),
        honours=list(diary.honours),
    )


def _is_lost(now: Situation, task: Task) -> bool:
    mission = task.mission
    return mission.goal is Goal.SPECIES and now.is_exhausted(now.route_by_id(mission.route or ""))


def _card(now: Situation, task: Task) -> MissionCard:
    mission = task.mission
    return MissionCard(
        id=mission.id,
        name=mission.name,
        description=mission.description,
        ask=texts.ask(task),
        prize=texts.prize(now, mission),
        route_name=now.route_by_id(mission.route).name if mission.route else None,
        is_here=mission.route == now.journey.route,
        is_lost=_is_lost(now, task),
        steps=[_step(now, task, need) for need in task.needs],
    )


def _step(now: Situation, task: Task, need: Need) -> MissionStep:
    species = need.species
    return MissionStep(
        progress=Meter(reached(now, task, need), need.count),
        name=SPECIES[species].name if species else None,
        look=Look(species) if species and is_seen(now.journey, species) else None,
    )
