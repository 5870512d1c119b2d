"""How far a journey is with each mission."""

from collections.abc import Callable, Iterator

from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.missions.book import Need, Task, book_of
from games.pokerpg.engine.missions.mission import Goal

_READINGS: dict[Goal, Callable[[Situation], int]] = {
    Goal.WINS: lambda now: now.journey.tally.wins,
    Goal.FRIENDS: lambda now: now.journey.tally.friends,
    Goal.EVOLUTIONS: lambda now: now.journey.tally.evolutions,
    Goal.MONEY_HELD: lambda now: now.journey.money,
    Goal.MONEY_SPENT: lambda now: now.journey.tally.money_spent,
    Goal.HUNTERS: lambda now: now.journey.tally.hunters,
    Goal.LEVEL: lambda now: now.hero.level,
    Goal.LEGENDARIES: lambda now: int(now.has_won_region),
}


def reached(now: Situation, task: Task, need: Need) -> int:
    """Never more than is asked."""
    mission, journey = task.mission, now.journey
    if need.species:
        count = journey.diary.knockouts.get(mission.id, {}).get(need.species, 0)
    elif mission.goal is Goal.ALPHA:
        count = int(mission.route in journey.alphas_beaten)
    else:
        count = _READINGS[mission.goal](now)
    return min(count, need.count)


def progress(now: Situation, task: Task) -> int:
    return sum(reached(now, task, need) for need in task.needs)


def is_met(now: Situation, task: Task) -> bool:
    return all(reached(now, task, need) == need.count for need in task.needs)


def pending(now: Situation) -> Iterator[Task]:
    """The missions whose turn has come in their chains, shown or not."""
    if now.mode.is_story:
        return
    diary = now.journey.diary
    closed = {None, *diary.done, *diary.waived}
    for key, task in book_of(now.content, now.journey.region).items():
        if key not in closed and task.after in closed:
            yield task


def under_way(now: Situation) -> list[Task]:
    return [task for task in pending(now) if task.mission.id in now.journey.diary.shown]


def begun_missions_stand(before: Situation, after: Situation) -> bool:
    """Whether other content keeps the terms of every mission that has some progress."""
    book = book_of(after.content, after.journey.region)
    return all(
        task.mission.id in book and book[task.mission.id].terms == task.terms
        for task in under_way(before)
        if progress(before, task)
    )
