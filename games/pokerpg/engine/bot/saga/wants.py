"""Works back from an ending or a quest to the effects that lead towards it, or away."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.pokerpg.engine.saga.checks import index
from games.pokerpg.engine.saga.story.conditions import ACTIVE, DONE, FAILED, Clause, Condition, Test
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.story.model import Place, Story
from games.pokerpg.engine.saga.story.script import Branch, Do, Menu, Script, Step, ways_on
from games.pokerpg.engine.saga.world.outlook import Outlook, is_at
from games.pokerpg.engine.saga.world.rehearsal import StandIns
from games.pokerpg.engine.saga.world.world import new_progress

GOAL_WORTH = 2000
#: Each step further back from the goal is worth half, until this.
LEAST_WORTH = 100
_FAR = 10**6
_TOUCHES = {
    Verb.SET: Test.FLAG,
    Verb.CLEAR: Test.FLAG,
    Verb.ADD: Test.FLAG,
    Verb.GIVE: Test.HAS,
    Verb.TAKE: Test.HAS,
    Verb.REP: Test.REP,
    Verb.QUEST: Test.QUEST,
    Verb.DON: Test.DON,
    Verb.RECRUIT: Test.WITH,
    Verb.DISMISS: Test.WITH,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Aim:
    """With neither, any way through the story will do."""

    ending: str = ""
    quest: str = ""
    #: Answers at random while that gets it anywhere.
    is_whimsical: bool = False
    #: Follows the main quests alone, and turns aside only when none can be moved on.
    is_hurried: bool = False


def _topic(effect: Effect) -> tuple[Test | None, str]:
    return _TOUCHES.get(effect.verb), effect.subject


class Wants:
    def __init__(self, story: Story, aim: Aim) -> None:
        self._story = story
        self._start = Outlook(story, new_progress(), StandIns())
        self._wanted: dict[tuple[Test | None, str], dict[Clause, int]] = defaultdict(dict)
        self._effects = list(index.effects(story))
        self._queue: deque[tuple[Clause, int]] = deque()
        if aim.quest:
            self._queue.append(
                (Clause(test=Test.QUEST, subject=aim.quest, sign="=", stage=DONE), GOAL_WORTH)
            )
        for place, effect in self._effects:
            if (effect.verb, effect.subject) == (Verb.ENDING, aim.ending):
                self._want_guards(place, GOAL_WORTH)
        while self._queue:
            self._want(*self._queue.popleft())

    def worth(self, effect: Effect) -> int:
        wanted = self._wanted.get(_topic(effect), {})
        return sum(weight * self._pull(effect, clause) // 4 for clause, weight in wanted.items())

    def _want(self, clause: Clause, weight: int) -> None:
        topic = (clause.test, clause.subject)
        if clause in self._wanted[topic]:
            return
        self._wanted[topic][clause] = weight
        if weight >= LEAST_WORTH and not self._start.passes(clause):
            for place, effect in self._effects:
                if _topic(effect) == topic and self._pull(effect, clause) > 0:
                    self._want_guards(place, weight // 2)

    def _want_guards(self, place: Place, weight: int) -> None:
        script = self._story.conversations[place.id].script
        own = {_topic(step.effect) for step in script.steps.values() if isinstance(step, Do)}
        holders = [v for _, v in index.variants(self._story) if v.talk == place.id]
        guards = [*_guards(script, place.line or 0), *(holders[0].when.clauses if holders else ())]
        for clause in guards:
            # "Not done yet" only keeps a scene from playing twice.
            if not (self._start.passes(clause) and (clause.test, clause.subject) in own):
                self._queue.append((clause, weight))

    def _pull(self, effect: Effect, clause: Clause) -> int:
        """In quarters, and negative where it leads away."""
        if effect.verb is Verb.QUEST:
            return self._quest_pull(effect, clause)
        if effect.verb in (Verb.ADD, Verb.REP, Verb.GIVE):
            upwards = clause.accepts(_FAR) - clause.accepts(-_FAR)
            is_exact = clause.sign == "=" and not clause.is_negated
            return (upwards or is_exact) * effect.amount * (1 if effect.verb is Verb.REP else 4)
        is_emptied = effect.verb in (Verb.CLEAR, Verb.TAKE, Verb.DISMISS)
        if clause.accepts(0 if is_emptied else effect.amount):
            return 4
        # A key item is usually there to be handed over.
        return -1 if effect.verb is Verb.TAKE else -4

    def _quest_pull(self, effect: Effect, clause: Clause) -> int:
        quest = self._story.quests[effect.subject]
        if is_at(quest, effect.stage, clause) != clause.is_negated:
            return 0 if clause.is_negated else 4
        if effect.stage == FAILED or (effect.stage == DONE and clause.stage == FAILED):
            return -4
        is_on_the_way = (quest.rank(effect.stage) or 0) < (quest.rank(clause.stage) or 0)
        if effect.stage == DONE and clause.is_negated and clause.stage != ACTIVE:
            return -4
        return 2 if is_on_the_way and not clause.is_negated else 0


def _guards(script: Script, line: int) -> list[Clause]:
    """What must hold along the shortest way to a line."""
    found: dict[int, list[Clause]] = {script.first: []}
    frontier = deque([script.first])
    while frontier and line not in found:
        number = frontier.popleft()
        for way, clauses in _guarded_ways(script.steps[number]):
            if way not in found:
                found[way] = [*found[number], *clauses]
                frontier.append(way)
    return found.get(line, [])


def _guarded_ways(step: Step) -> Iterator[tuple[int, list[Clause]]]:
    if isinstance(step, Branch):
        yield step.then, list(step.when.clauses)
        yield step.otherwise, _denied(step.when)
    elif isinstance(step, Menu):
        yield from ((option.next, list(option.when.clauses)) for option in step.options)
    else:
        yield from ((way, []) for way in ways_on(step))


def _denied(condition: Condition) -> list[Clause]:
    return [replace(clause, is_negated=not clause.is_negated) for clause in condition.clauses]
