"""When a Saga takes a changed story, and how it finds its feet in it."""

from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.saga.checks.reach import Reach
from games.pokerpg.engine.saga.play.party import outlook, route_of
from games.pokerpg.engine.saga.story.conditions import FAILED
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.saga.world.progress import Position, Progress
from games.pokerpg.engine.views.journey import Phase


def story_allows(before: Situation, after: Situation) -> bool:
    """A change waits for a change of map, and is never taken if it would strand the save."""
    progress = before.journey.saga
    if progress is None or before.content.story == after.content.story:
        return True
    if progress.talk or before.journey.phase is not Phase.EXPLORING:
        return False
    was, now = outlook(before), outlook(after)
    # Whoever has no way off the map, or no story left, would wait for ever.
    if not (progress.arrived_by or was.is_over or _is_shut_in(was)):
        return False
    if not _holds_all_of(progress, now.story):
        return False
    return Reach(now.story, now, _footing(now)).can_finish or not (
        was.is_over or Reach(was.story, was, progress.position).can_finish
    )


def find_feet(game: Game) -> None:
    if game.journey.saga:
        now = outlook(game)
        if not now.progress.talk and not game.journey.encounter:
            now.progress.position = _footing(now)
        game.journey.route = route_of(game, now.map).id


def _footing(now: Outlook) -> Position:
    """Where the party stands, unless the map was redrawn around it."""
    position, layout = now.progress.position, now.layout(now.map)
    arrival = now.arrival(now.progress.arrived_by)
    if arrival and position.cell not in layout.trails(arrival.cell):
        return arrival
    if position.cell in now.map.open_cells or position.cell in layout.doorways:
        return position
    return Position(position.map, layout.nearest_room(position.cell))


def _is_shut_in(now: Outlook) -> bool:
    layout = now.layout(now.map)
    trails = layout.trails(now.progress.position.cell)
    return not any(any(layout.approaches(v, trails)) for v in now.present(now.map) if v.to)


def _holds_all_of(progress: Progress, story: Story) -> bool:
    return (
        {progress.position.map, progress.haven.map} <= story.maps.keys()
        and any(chapter.number == progress.chapter for chapter in story.chapters)
        and progress.key_items.keys() <= story.key_items.keys()
        and set(progress.dons) <= story.dons.keys()
        and all(
            key in story.quests
            and (stages[-1] == FAILED or story.quests[key].rank(stages[-1]) is not None)
            for key, stages in progress.quests.items()
        )
    )
