"""Which way through a conversation the bot likes best."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from zlib import crc32

from games.pokerpg.engine.bot.saga.glance import Glance
from games.pokerpg.engine.bot.saga.wants import Aim, Wants
from games.pokerpg.engine.saga.story.conditions import FAILED, Test
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.story.script import Combat, Do, Step, Stop
from games.pokerpg.engine.saga.world.outlook import Outlook

SOUGHT = 10**6
NOT_NOW = -(10**5)
NEVER = -(10**8)
QUEST_WORTH = 30


class Daring(IntEnum):
    """It does all that it can at one level before trying the next."""

    NEARBY = 0
    #: Also goes where there may be no way back.
    AFAR = 1
    #: Also moves the main story on.
    ONWARD = 2
    #: Also does what works against its aim, and does things again.
    RELUCTANT = 3
    STUBBORN = 4
    #: Also takes an ending other than its own.
    DESPERATE = 5

    @property
    def tries(self) -> int:
        return (1, 1, 1, 3, 8, 16)[self]


@dataclass(frozen=True, slots=True)
class Mood:
    daring: Daring
    #: An effect to reach above all, and maybe the spot that it must lead to.
    seeks: Verb | None = None
    spot: str = ""
    #: It wants to get past a trigger.
    is_passing: bool = False
    #: Only what moves the main story on will do.
    is_hurried: bool = False


@dataclass(frozen=True, slots=True)
class Way:
    worth: int = 0
    lines: tuple[int, ...] = ()


class Taste:
    def __init__(self, story: Story, aim: Aim, seed: int) -> None:
        self._aim, self._seed = aim, seed
        self._wants = Wants(story, aim)
        #: How often it set out for each line of each conversation.
        self.tries: Counter[tuple[str, int]] = Counter()

    def best_way(self, now: Outlook, talk: str, start: int, mood: Mood, menu: int = -1) -> Way:
        """A way that loops back, to `menu` or to itself, is counted up to there."""
        steps = now.script(talk).steps
        known: dict[int, Way] = {menu: Way()}

        def best_from(line: int) -> Way:
            # Only forks recurse, so that a long speech needs no deep stack.
            passed: list[int] = []
            while line not in known:
                known[line] = Way()
                passed.append(line)
                step = steps[line]
                ways = (step.won,) if isinstance(step, Combat) else now.open_ways(step)
                if len(ways) != 1:
                    way = max(map(best_from, ways), key=lambda each: each.worth, default=Way())
                    break
                [line] = ways
            else:
                way = known[line]
            for line in reversed(passed):
                if isinstance(steps[line], Do | Combat | Stop):
                    worth = self._worth(now, (talk, line), steps[line], mood)
                    way = Way(way.worth + worth, (line, *way.lines))
                known[line] = way
            return way

        return best_from(start)

    def _worth(self, now: Outlook, key: tuple[str, int], step: Step, mood: Mood) -> int:
        if isinstance(step, Stop):
            return NEVER if step.cancels and mood.is_passing else 0
        if not isinstance(step, Do):
            return 0
        effect = step.effect
        if effect.verb is mood.seeks and mood.spot in ("", effect.subject):
            return SOUGHT
        if effect.verb is Verb.TRAVEL:
            return NOT_NOW if mood.daring < Daring.AFAR or mood.is_passing else 0
        if not _would_change(now, effect):
            return 0
        if effect.verb is Verb.ENDING and self._aim.ending not in ("", effect.subject):
            return NEVER if mood.daring < Daring.DESPERATE else 1
        if _moves_the_story_on(now, effect) and mood.daring < Daring.ONWARD:
            return NOT_NOW
        is_aside = effect.verb is Verb.QUEST and not _moves_the_story_on(now, effect)
        if is_aside and self._aim.is_hurried and mood.daring < Daring.RELUCTANT:
            return NOT_NOW
        if mood.is_hurried and _moves_the_story_on(now, effect) and not self.tries[key]:
            return SOUGHT
        worth = self._wants.worth(effect) + _usual_worth(effect)
        if worth < 0 and mood.daring < Daring.RELUCTANT:
            return worth
        if self.tries[key] >= mood.daring.tries:
            return 0
        whim = 1 + crc32(f"{self._seed} {key} {self.tries[key]}".encode()) ** 2 % 97 % 20
        # Even when it must, it picks the lesser evil.
        return worth + whim if worth >= 0 else 1


def has_promise(now: Glance, talk: str) -> bool:
    """Without it no way is worth anything in any mood, and that is quicker told than weighed."""
    if talk not in now.promise:
        steps = (step for _, step in now.prospects(talk) if isinstance(step, Do))
        now.promise[talk] = any(_would_change(now, step.effect) for step in steps)
    return now.promise[talk]


def _usual_worth(effect: Effect) -> int:
    if effect.verb is Verb.QUEST:
        return -QUEST_WORTH if effect.stage == FAILED else QUEST_WORTH
    return -QUEST_WORTH if effect.verb is Verb.DISMISS else 0


def _moves_the_story_on(now: Outlook, effect: Effect) -> bool:
    if effect.verb is Verb.QUEST:
        return now.story.quests[effect.subject].is_main
    return effect.verb in (Verb.FINISH, Verb.ENDING)


def _would_change(now: Outlook, effect: Effect) -> bool:
    subject, progress = effect.subject, now.progress
    match effect.verb:
        case Verb.SET:
            return now.measure(Test.FLAG, subject) != effect.amount
        case Verb.CLEAR:
            return bool(now.measure(Test.FLAG, subject))
        case Verb.QUEST:
            return now.moves(effect)
        case Verb.DON:
            return subject not in progress.dons
        case Verb.TRAIN:
            return now.measure(Test.LEVEL, "") < effect.amount
        case Verb.FINISH:
            return subject == now.chapter.id and not progress.is_between_chapters
        case Verb.MONEY:
            return effect.amount > 0
        case _:
            return effect.verb not in (Verb.HEAL, Verb.SHOP)
