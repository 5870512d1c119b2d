"""Turns errands into commands: where to walk, what to use and what to answer."""

from collections import Counter

from games.pokerpg.engine.bot.saga.errands import Errand, Route, Scout
from games.pokerpg.engine.bot.saga.taste import Daring, Mood, Taste
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import Interact, Reply, Walk
from games.pokerpg.engine.saga.story.effects import Verb
from games.pokerpg.engine.saga.story.model import Story, around
from games.pokerpg.engine.saga.story.script import Menu
from games.pokerpg.engine.saga.world.layout import heading, steps_to
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.saga.world.world import LONGEST_WALK, replies

#: Steps of pacing in tall grass to send at once.
PACES = 8


class Guide:
    def __init__(self, story: Story, aim: Aim, seed: int) -> None:
        self._aim = aim
        self._dice = Dice.seeded(seed, "guide")
        self._taste = Taste(story, aim, seed)
        self._scout = Scout(story, self._taste, self._dice)
        self.route: Route = []
        #: The errand just begun, and whether it was its route's last.
        self._latest: tuple[Errand, bool] | None = None
        self._picked: Counter[tuple[int, int]] = Counter()

    def plan(self, now: Outlook) -> bool:
        """Makes sure that it has a route to something new, if anything is left."""
        self._take_stock(now)
        moods = [Mood(daring) for daring in Daring]
        if self._aim.is_whimsical and not self._dice.below(4):
            moods.insert(0, Mood(Daring.ONWARD))
        if self._aim.is_hurried:
            moods.insert(0, Mood(Daring.ONWARD, is_hurried=True))
        self.route = self.route or self._scout.to_news(now, *moods) or []
        return bool(self.route)

    def seek(self, now: Outlook, verb: Verb, *, within: int) -> bool:
        """Heads for an effect instead, if it is no more than so many errands away."""
        self._take_stock(now)
        route = self._scout.to_news(now, Mood(Daring.AFAR, seeks=verb))
        if route and len(route) <= within:
            self.route = route
        return self.route is route

    def graze(self, now: Outlook) -> Walk | Interact | None:
        """Looks for fights in the nearest tall grass."""
        self._take_stock(now)
        self.route = self._scout.to_grass(now) or []
        if self.route:
            move, self.route = self.advance(now), []
            if self._latest:
                self._latest = (self._latest[0], False)
            return move
        trails = self._scout.trails(now)
        for cell in trails:
            if cell in now.map.grass and (beside := [c for c in around(cell) if c in trails]):
                other = max(beside, key=lambda each: each in now.map.grass)
                pacing = (heading(cell, other) + heading(other, cell)) * PACES
                return Walk(steps=(steps_to(cell, trails) + pacing)[:LONGEST_WALK])
        return None

    def advance(self, now: Outlook) -> Walk | Interact:
        """Along a route that `plan` or `seek` has just vouched for."""
        errand, steps = self.route[0], self._steps(now, self.route[0])
        assert steps is not None
        if steps[:-1]:
            return Walk(steps=steps[:-1][:LONGEST_WALK])
        self._latest = (self.route.pop(0), not self.route)
        return (
            Walk(steps=steps)
            if errand.variant.is_stepped_on
            else Interact(target=errand.variant.id)
        )

    def answer(self, now: Outlook) -> Reply:
        talk, menu = now.progress.talk, now.step
        numbers = [number for number in replies(now) if number is not None]
        if not (talk and numbers and isinstance(menu, Menu)):
            return Reply()
        is_planned = self._latest and self._latest[0].variant.talk == talk.conversation
        mood = self._latest[0].mood if self._latest and is_planned else Mood(Daring.ONWARD)

        def appeal(number: int) -> tuple[int, int]:
            start = menu.options[number].next
            way = self._taste.best_way(now, talk.conversation, start, mood, menu=talk.step)
            return -self._picked[talk.step, number], way.worth

        is_free = not mood.seeks and not mood.is_passing and mood.daring <= Daring.ONWARD
        is_whim = self._aim.is_whimsical and is_free
        choice = self._dice.pick(numbers) if is_whim else max(numbers, key=appeal)
        self._picked[talk.step, choice] += 1
        return Reply(answer=choice)

    def forgive(self) -> None:
        """A lost fight is no reason to give an errand up."""
        self._latest, self.route = None, []

    def _take_stock(self, now: Outlook) -> None:
        self._picked.clear()
        latest, self._latest = self._latest, None
        is_astray = bool(self.route) and self._steps(now, self.route[0]) is None
        if is_astray:
            self.route = []
        if latest:
            errand, was_last = latest
            self._taste.tries.update((errand.variant.talk, line) for line in errand.lines)
            self._scout.visits[errand.variant.id] += was_last
            self._scout.letdowns[errand.variant.id] += is_astray

    def _steps(self, now: Outlook, errand: Errand) -> str | None:
        """Up to and into the object. None if it is gone or out of reach."""
        if errand.map != now.map.id or errand.variant not in now.present(now.map):
            return None
        trails = self._scout.trails(now)
        sides = [side for side in around(errand.cell) if side in trails]
        ways = [steps_to(side, trails) + heading(side, errand.cell) for side in sides]
        return min(ways, key=len, default=None)
