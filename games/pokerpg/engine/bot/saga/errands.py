"""Finds the nearest thing worth doing, and the doors and ferries that lead to it."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.pokerpg.engine.bot.saga.glance import Chart, Glance
from games.pokerpg.engine.bot.saga.taste import NOT_NOW, SOUGHT, Daring, Mood, Taste, has_promise
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.saga.checks import index
from games.pokerpg.engine.saga.story.conditions import Test
from games.pokerpg.engine.saga.story.effects import Verb
from games.pokerpg.engine.saga.story.model import Cell, Story, Variant
from games.pokerpg.engine.saga.story.script import Do
from games.pokerpg.engine.saga.world.layout import Trails, distance
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.saga.world.progress import Position


@dataclass(frozen=True, slots=True, kw_only=True)
class Errand:
    """One use of one object."""

    map: str
    variant: Variant
    #: The cell of it to walk into.
    cell: Cell
    mood: Mood
    #: The lines of its conversation that it expects to go through.
    lines: tuple[int, ...] = ()


Route = list[Errand]


class Scout:
    def __init__(self, story: Story, taste: Taste, dice: Dice) -> None:
        self._taste, self._dice = taste, dice
        self._charts: dict[str, Chart] = {}
        #: By object: how often it was used for its own sake, and how often it led elsewhere than
        #: foreseen.
        self.visits: Counter[str] = Counter()
        self.letdowns: Counter[str] = Counter()
        self._talks_needed: Counter[str] = Counter()
        for _, condition in index.conditions(story):
            for clause in condition.clauses:
                if clause.test is Test.TALKED:
                    self._talks_needed |= Counter({clause.subject: clause.amount + 1})
        self._doors = {
            (story.objects[v.id].map, v.to.partition(".")[0]) for _, v in index.variants(story)
        }
        #: By conversation, the spots to which it may carry the party.
        self._ferries = {
            key: [
                step.effect.subject
                for step in conversation.script.steps.values()
                if isinstance(step, Do) and step.effect.verb is Verb.TRAVEL
            ]
            for key, conversation in story.conversations.items()
        }

    def trails(self, now: Outlook) -> Trails:
        """From where the party stands."""
        chart = Glance(now, self._charts).chart(now.map)
        return chart.stretch(now.progress.position.cell).trails

    def to_news(self, now: Outlook, *moods: Mood) -> Route | None:
        """To what it has not done yet, or to the effect sought, in the first mood that finds it."""
        glance = Glance(now, self._charts)
        for mood in moods:
            for route, here, near in self._survey(glance, mood.daring, {}):
                found = [errand for each in near if (errand := self._appeal(glance, each, mood))]
                if found:
                    spread = 1 + 10 * mood.daring
                    costs = [distance(here.cell, e.cell) + self._dice.below(spread) for e in found]
                    return [*route, found[costs.index(min(costs))]]
        return None

    def to_grass(self, now: Outlook) -> Route | None:
        floods: dict[str, list[Trails]] = {}
        for route, here, _ in self._survey(Glance(now, self._charts), Daring.AFAR, floods):
            if not now.story.maps[here.map].grass.isdisjoint(floods[here.map][-1]):
                return route
        return None

    def _survey(
        self, now: Glance, daring: Daring, floods: dict[str, list[Trails]]
    ) -> Iterator[tuple[Route, Position, list[Errand]]]:
        """Each stretch of open ground, nearest first, with the way to it and what is in it."""
        frontier: deque[tuple[Route, Position]] = deque([([], now.progress.position)])
        mood = Mood(daring)
        while frontier:
            route, here = frontier.popleft()
            seen = floods.setdefault(here.map, [])
            if any(here.cell in trails for trails in seen):
                continue
            stretch = now.chart(now.story.maps[here.map]).stretch(here.cell)
            seen.append(stretch.trails)
            near = [
                Errand(map=here.map, variant=variant, cell=cell, mood=mood)
                for variant, cell in stretch.handles
                if variant.is_stepped_on or now.can_use(variant)
            ]
            yield route, here, near
            for errand in near:
                if self.letdowns[errand.variant.id] <= daring.tries:
                    frontier += (([*route, hop], to) for hop, to in self._hops(now, errand))

    def _hops(self, now: Outlook, errand: Errand) -> Iterator[tuple[Errand, Position]]:
        variant, daring = errand.variant, errand.mood.daring
        if variant.to:
            arrival = now.arrival(variant.to, variant.cells.index(errand.cell))
            if arrival and self._dares_enter(errand, arrival.map):
                yield errand, arrival
            return
        spots = self._ferries[variant.talk] if daring >= Daring.AFAR else []
        moods = [Mood(daring, Verb.TRAVEL, spot) for spot in spots]
        for mood in [*moods, *([Mood(daring, is_passing=True)] if variant.is_stepped_on else [])]:
            way = self._taste.best_way(now, variant.talk, now.script(variant.talk).first, mood)
            if way.worth > (SOUGHT if mood.seeks else 0) + NOT_NOW // 2:
                arrival = (
                    now.arrival(mood.spot) if mood.seeks else Position(errand.map, errand.cell)
                )
                if arrival:
                    yield replace(errand, mood=mood, lines=way.lines), arrival

    def _dares_enter(self, errand: Errand, other: str) -> bool:
        return errand.mood.daring >= Daring.AFAR or (other, errand.map) in self._doors

    def _appeal(self, now: Glance, errand: Errand, mood: Mood) -> Errand | None:
        variant = errand.variant
        is_patient = self.visits[variant.id] < mood.daring.tries
        if variant.to:
            other = variant.to.partition(".")[0]
            is_new = other not in now.progress.visited or mood.daring >= Daring.STUBBORN
            is_worth_it = is_new and is_patient and self._dares_enter(errand, other)
            return errand if is_worth_it and not (mood.seeks or mood.is_hurried) else None
        lacking = self._talks_needed[variant.talk] - now.measure(Test.TALKED, variant.talk)
        is_counted = (
            lacking > 0
            and self.visits[variant.id] < self._talks_needed[variant.talk] * mood.daring.tries
        )
        is_curious = (variant.is_once and is_patient) or is_counted
        if not (is_curious or mood.seeks or has_promise(now, variant.talk)):
            return None
        way = self._taste.best_way(now, variant.talk, now.script(variant.talk).first, mood)
        if mood.is_hurried:
            least = SOUGHT // 2
        else:
            least = SOUGHT + NOT_NOW // 2 if mood.seeks else 0 if is_curious else 1
        return replace(errand, mood=mood, lines=way.lines) if way.worth >= least else None
