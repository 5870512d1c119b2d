"""Moves the missions on after each entry: counts, announces and pays."""

from games.pokerpg.engine.journey.battles.rewards import give
from games.pokerpg.engine.journey.events import KnockedOut
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.missions import events
from games.pokerpg.engine.missions.book import Task, book_of
from games.pokerpg.engine.missions.mission import Mission
from games.pokerpg.engine.missions.progress import is_met, pending, progress, reached
from games.pokerpg.engine.narration.journey import missions as _story  # noqa: F401 (registers)


def open_diary(game: Game) -> None:
    """At the start and on a new pack. A high starting level, say, is not an achievement."""
    diary = game.journey.diary
    known = {*diary.shown, *diary.waived}
    for key, task in book_of(game.content, game.journey.region).items():
        if key not in known and task.mission.route is None and is_met(game, task):
            diary.waived.append(key)
    if not diary.shown:
        diary.shown += [task.mission.id for task in pending(game) if _is_due(game, task)]


def settle_missions(game: Game) -> None:
    """Prizes wait for the end of a battle. One prize may complete the next mission."""
    _count_knockouts(game)
    if game.journey.encounter or game.journey.result:
        return
    diary = game.journey.diary
    while task := next((each for each in pending(game) if is_met(game, each)), None):
        _complete(game, task.mission)
    for task in pending(game):
        if task.mission.id not in diary.shown and _is_due(game, task):
            diary.shown.append(task.mission.id)
            game.emit(events.MissionAppeared(task.mission.id))


def _count_knockouts(game: Game) -> None:
    """Only on a mission's own route, so that none is complete before the player gets there."""
    fallen = [event.species for event in game.events if isinstance(event, KnockedOut)]
    if not fallen:
        return
    diary = game.journey.diary
    for task in pending(game):
        if task.mission.route != game.journey.route:
            continue
        key, before = task.mission.id, progress(game, task)
        for need in task.needs:
            if need.species in fallen:
                count = reached(game, task, need) + fallen.count(need.species)
                diary.knockouts.setdefault(key, {})[need.species] = count
        if key in diary.shown and progress(game, task) > before:
            game.emit(events.MissionAdvanced(key))


def _is_due(game: Game, task: Task) -> bool:
    mission = task.mission
    has_level = game.hero.level >= mission.shown_at_level
    return has_level and progress(game, task) >= mission.shown_at_progress


def _complete(game: Game, mission: Mission) -> None:
    diary = game.journey.diary
    if mission.id not in diary.shown:
        diary.shown.append(mission.id)
    diary.done.append(mission.id)
    diary.knockouts.pop(mission.id, None)
    if mission.honour:
        diary.honours.append(mission.honour)
    game.journey.earn(mission.reward_money)
    game.emit(events.MissionDone(mission.id))
    if mission.reward_item:
        give(game, mission.reward_item, mission.reward_quantity)
