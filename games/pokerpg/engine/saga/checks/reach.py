"""All that some player could reach, judged generously: what it leaves out, nobody can.

Whatever was once possible stays possible, so it never weighs one choice against another. The
rehearsals of `bot/saga` look for the dead ends that only a series of choices leads to.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from games.pokerpg.engine.saga.story.conditions import FAILED, NEW, Clause, Condition, Test
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.story.model import Cell, MapObject, ObjectKind, Story, Variant
from games.pokerpg.engine.saga.story.script import Branch, Do, Menu, Step, ways_on
from games.pokerpg.engine.saga.world.layout import Layout, Trails, find_spot
from games.pokerpg.engine.saga.world.outlook import Outlook, is_at
from games.pokerpg.engine.saga.world.progress import Position

#: Stands for any number, where an effect may be repeated.
ENDLESS = 10**8
#: These depend on the party, which a player can always make otherwise.
_OF_THE_PARTY = (Test.TYPE, Test.ALLY, Test.MONEY, Test.LEVEL, Test.PARTY, Test.TALKED)

#: Roaming a map or playing a conversation, with its id.
_Job = tuple[Callable[[str], None], str]


class Reach:
    """From the start of the story or, given an outlook and a position, from a save."""

    def __init__(
        self, story: Story, now: Outlook | None = None, at: Position | None = None
    ) -> None:
        self.story = story
        self.objects: set[str] = set()
        self.effects: set[Effect] = set()
        self.conversations: set[str] = set()
        self.entries: dict[str, set[Cell]] = defaultdict(set)
        self._now = now
        self._spans: dict[tuple[Test, str], tuple[int, int]] = {}
        self._stages: dict[str, set[str]] = {
            key: {now.progress.stage_of(key) if now else NEW} for key in story.quests
        }
        self._spent = set(now.progress.spent if now else ())
        self._floods: dict[tuple[str, frozenset[Cell], int], Trails] = {}
        self.chapter = now.progress.chapter if now else 0
        self.finished = now.progress.finished if now else 0
        # A job is done again only when something that it looked at has widened.
        self._due: dict[_Job, None] = {}
        self._job: _Job | None = None
        self._watchers: dict[tuple[Test, str], dict[_Job, None]] = defaultdict(dict)
        if at:
            self._arrive(at.map, at.cell)
        self._move_on()
        while self._due:
            self._spread()
            self._move_on()

    @property
    def can_finish(self) -> bool:
        has_ending = any(effect.verb is Verb.ENDING for effect in self.effects)
        return has_ending or self.story.chapter_after(self.finished) is None

    def _spread(self) -> None:
        for job in list(self._due):
            del self._due[job]
            self._job = job
            job[0](job[1])
        self._job = None

    def _move_on(self) -> None:
        """What happens with nobody's doing."""
        chapter = self.story.chapter_after(self.chapter)
        if chapter and self.finished >= self.chapter:
            self.chapter = chapter.number
            self._widen(Test.CHAPTER, "", chapter.number)
            self._enter(chapter.start)
            self._open(chapter.opening)
        for key, quest in self.story.quests.items():
            if quest.fails_when and len(self._stages[key]) > 1 and self._may_hold(quest.fails_when):
                self._advance(key, FAILED)

    def _watch(self, test: Test, subject: str) -> None:
        if self._job:
            self._watchers[test, subject][self._job] = None

    def _wake(self, test: Test, subject: str) -> None:
        self._due |= self._watchers.pop((test, subject), {})

    def _enter(self, spot: str) -> None:
        if found := find_spot(self.story, spot):
            where, cells = found
            entries = self.entries[where.id]
            if (landing := self.layout(where.id).landing(cells)) and landing not in entries:
                self._arrive(where.id, landing)

    def _arrive(self, key: str, cell: Cell) -> None:
        self.entries[key].add(cell)
        self._due[self._roam, key] = None

    def _open(self, conversation: str) -> None:
        if conversation not in self.conversations and conversation in self.story.conversations:
            self._due[self._play, conversation] = None
        self.conversations.add(conversation)

    def _advance(self, quest: str, stage: str) -> None:
        if stage not in self._stages[quest]:
            self._stages[quest].add(stage)
            self._wake(Test.QUEST, quest)

    def layout(self, key: str) -> Layout:
        """Only what can never leave blocks the way, and no door or trigger does."""
        objects = self.story.objects_by_map[key]
        possible = [variant for each in objects for variant in self._forms(each)]
        replaced = {variant.replaces for variant in possible}
        fixed = [v for each in objects if each.id not in replaced for v in self._fixed_form(each)]
        layout = Layout.of(self.story.maps[key], fixed)
        return replace(layout, stops=frozenset())

    def _fixed_form(self, each: MapObject) -> list[Variant]:
        """Its one form, if it has no other and is never away."""
        for variant in each.variants:
            if self._may_hold(variant.when):
                is_used_up = variant.is_once and variant.kind is not ObjectKind.CHEST
                can_go = variant.is_hidden or is_used_up or self._may_fail(variant.when)
                return [] if can_go else [variant]
        return []

    def _forms(self, each: MapObject) -> Iterable[Variant]:
        dons = self.story.dons.values()
        for variant in each.variants:
            if self._may_hold(variant.when):
                is_seen = not variant.is_hidden or any(
                    don.reveals and self._span(Test.DON, don.id)[1] for don in dons
                )
                if is_seen and not (variant.is_once and variant.id in self._spent):
                    yield variant
                if not self._may_fail(variant.when):
                    return

    def _roam(self, key: str) -> None:
        self._widen(Test.VISITED, key, 1)
        layout, entries = self.layout(key), self.entries[key]
        shape = (key, layout.blocked, len(entries))
        if shape not in self._floods:
            self._floods[shape] = layout.trails(*sorted(entries))
        for each in self.story.objects_by_map[key]:
            for variant in self._forms(each):
                own = Layout.of(layout.map, [variant])
                is_under = variant.is_stepped_on and not entries.isdisjoint(variant.cells)
                if is_under or any(own.approaches(variant, self._floods[shape])):
                    self.objects.add(variant.id)
                    self._open("" if variant.to else variant.talk)
                    self._enter(variant.to)

    def _play(self, conversation: str) -> None:
        script = self.story.conversations[conversation].script
        seen, frontier = {script.first}, [script.first]
        while frontier:
            step = script.steps[frontier.pop()]
            if isinstance(step, Do):
                self._note(step.effect)
            fresh = set(self._ways(step)) - seen
            seen |= fresh
            frontier += fresh

    def _ways(self, step: Step) -> Iterable[int]:
        if isinstance(step, Branch):
            ways = {True: step.then, False: step.otherwise}
            may = {True: self._may_hold(step.when), False: self._may_fail(step.when)}
            return [way for outcome, way in ways.items() if may[outcome]]
        if isinstance(step, Menu):
            return [option.next for option in step.options if self._may_hold(option.when)]
        return ways_on(step)

    def _note(self, effect: Effect) -> None:
        self.effects.add(effect)
        subject, endless = effect.subject, ENDLESS if effect.amount > 0 else -ENDLESS
        match effect.verb:
            case Verb.SET | Verb.CLEAR:
                self._widen(Test.FLAG, subject, effect.amount if effect.verb is Verb.SET else 0)
            case Verb.ADD | Verb.REP:
                self._widen(Test.FLAG if effect.verb is Verb.ADD else Test.REP, subject, endless)
            case Verb.GIVE | Verb.TAKE:
                self._widen(Test.HAS, subject, ENDLESS if effect.verb is Verb.GIVE else 0)
            case Verb.DON:
                self._widen(Test.DON, subject, 1)
            case Verb.RECRUIT:
                self._widen(Test.WITH, subject, 1)
            case Verb.QUEST if subject in self._stages:
                self._advance(subject, effect.stage)
            case Verb.TRAVEL:
                self._enter(subject)
            case Verb.FINISH if chapter := self.story.chapter_by_id.get(subject):
                self._watch(Test.CHAPTER, "")
                if chapter.number <= self.chapter:
                    self.finished = max(self.finished, chapter.number)

    def _span(self, test: Test, subject: str) -> tuple[int, int]:
        """The least and the most that it may be."""
        if test in _OF_THE_PARTY or (test is Test.HAS and subject not in self.story.key_items):
            return 0, ENDLESS
        self._watch(test, subject)
        if (test, subject) not in self._spans:
            start = self._now.measure(test, subject) if self._now else int(test is Test.CHAPTER)
            self._spans[test, subject] = (start, start)
            if test is Test.WITH:
                is_known = self._now is not None and subject in self._now.progress.companions
                self._spans[test, subject] = (0, int(is_known))
        return self._spans[test, subject]

    def _widen(self, test: Test, subject: str, value: int) -> None:
        low, high = self._span(test, subject)
        if not low <= value <= high:
            self._spans[test, subject] = (min(low, value), max(high, value))
            self._wake(test, subject)

    def _outcomes(self, clause: Clause) -> set[bool]:
        if clause.test is Test.QUEST:
            quest = self.story.quests.get(clause.subject)
            if quest is None:
                return {True, False}
            self._watch(Test.QUEST, quest.id)
            return {is_at(quest, s, clause) != clause.is_negated for s in self._stages[quest.id]}
        low, high = self._span(clause.test, clause.subject)
        return {clause.accepts(value) for value in (low, high, min(max(clause.amount, low), high))}

    def _may_hold(self, condition: Condition) -> bool:
        return all(any(True in self._outcomes(c) for c in group) for group in condition.groups)

    def _may_fail(self, condition: Condition) -> bool:
        return any(all(False in self._outcomes(c) for c in group) for group in condition.groups)
