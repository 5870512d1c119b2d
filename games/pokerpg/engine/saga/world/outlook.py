"""The world as it stands for one player: which conditions hold, and who is where."""

from collections.abc import Iterator
from typing import Protocol

from games.pokerpg.engine.saga.story.conditions import (
    ACTIVE,
    COMPARISONS,
    DONE,
    FAILED,
    NEW,
    Clause,
    Condition,
    Test,
)
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.story.model import (
    Chapter,
    Map,
    ObjectKind,
    Quest,
    Story,
    Variant,
)
from games.pokerpg.engine.saga.story.script import Branch, Do, Menu, Option, Script, Step, ways_on
from games.pokerpg.engine.saga.world.layout import Layout, find_spot
from games.pokerpg.engine.saga.world.progress import Position, Progress


class Party(Protocol):
    """What the world needs to know of those who walk it."""

    def measure(self, test: Test, subject: str) -> int:
        """For the bag, types, allies, money, level and the party's size."""


def is_at(quest: Quest, stage: str, clause: Clause) -> bool:
    """Whether a quest in this stage passes a clause about it, leaving its `not` aside."""
    if clause.stage == ACTIVE:
        return stage not in (NEW, DONE, FAILED)
    rank, wanted = quest.rank(stage), quest.rank(clause.stage)
    if rank is None or wanted is None:
        return stage == clause.stage
    return COMPARISONS[clause.sign](rank, wanted)


def can_advance(quest: Quest, stage: str, to: str) -> bool:
    rank, next_rank = quest.rank(stage), quest.rank(to)
    if rank is None or stage == DONE:
        return False
    return to == FAILED or (next_rank is not None and next_rank > rank)


class Outlook:
    """It looks, and changes nothing. What a draft names and lacks is simply not there."""

    def __init__(self, story: Story, progress: Progress, party: Party) -> None:
        self.story = story
        self.progress = progress
        self.party = party

    @property
    def map(self) -> Map:
        return self.story.maps[self.progress.position.map]

    @property
    def chapter(self) -> Chapter:
        reached = [each for each in self.story.chapters if each.number <= self.progress.chapter]
        return reached[-1] if reached else self.story.chapters[0]

    @property
    def is_over(self) -> bool:
        """An ending was reached, or the end of all that is published."""
        progress = self.progress
        is_last = self.story.chapter_after(progress.chapter) is None
        is_waiting = progress.is_between_chapters and is_last and not progress.talk
        return bool(progress.ending) or is_waiting

    def holds(self, condition: Condition) -> bool:
        return all(any(map(self.passes, group)) for group in condition.groups)

    def passes(self, clause: Clause) -> bool:
        if clause.test is not Test.QUEST:
            return clause.accepts(self.measure(clause.test, clause.subject))
        quest = self.story.quests.get(clause.subject)
        stage = self.progress.stage_of(clause.subject)
        return (quest is not None and is_at(quest, stage, clause)) != clause.is_negated

    def measure(self, test: Test, subject: str) -> int:
        progress = self.progress
        match test:
            case Test.FLAG:
                return progress.flags.get(subject, 0)
            case Test.HAS if subject in self.story.key_items:
                return progress.key_items.get(subject, 0)
            case Test.REP:
                return progress.reputation.get(subject, 0)
            case Test.TALKED:
                return progress.talked.get(subject, 0)
            case Test.DON:
                return subject in progress.dons
            case Test.CHAPTER:
                return progress.chapter
            case Test.VISITED:
                return subject in progress.visited
            case _:
                return self.party.measure(test, subject)

    def is_spent(self, variant: Variant) -> bool:
        return variant.is_once and variant.id in self.progress.spent

    def present(self, where: Map) -> list[Variant]:
        """An emptied chest stays; anything else that is used up is gone."""
        dons = self.story.dons
        reveals = any(dons[don].reveals for don in self.progress.dons if don in dons)
        found = [
            variant
            for each in self.story.objects_by_map[where.id]
            if (variant := next((v for v in each.variants if self.holds(v.when)), None))
            and (reveals or not variant.is_hidden)
            and (variant.kind is ObjectKind.CHEST or not self.is_spent(variant))
        ]
        replaced = {variant.replaces for variant in found}
        return [variant for variant in found if variant.id not in replaced]

    def layout(self, where: Map) -> Layout:
        return Layout.of(where, self.present(where))

    def can_use(self, variant: Variant) -> bool:
        """By walking into it."""
        has_script = variant.talk in self.story.conversations
        return has_script and not variant.is_stepped_on and not self.is_spent(variant)

    def arrival(self, spot: str, lane: int = 0) -> Position | None:
        found = find_spot(self.story, spot)
        if found is None:
            return None
        where, cells = found
        layout = self.layout(where)
        return Position(where.id, layout.landing(cells, lane) or layout.nearest_room(cells[0]))

    def script(self, conversation: str) -> Script:
        return self.story.conversations[conversation].script

    @property
    def step(self) -> Step | None:
        """Where the conversation under way stands."""
        talk = self.progress.talk
        return self.script(talk.conversation).steps[talk.step] if talk else None

    def options(self, menu: Menu) -> dict[int, Option]:
        return {n: option for n, option in enumerate(menu.options) if self.holds(option.when)}

    def open_ways(self, step: Step) -> tuple[int, ...]:
        if isinstance(step, Branch):
            return (step.then if self.holds(step.when) else step.otherwise,)
        if isinstance(step, Menu):
            return tuple(option.next for option in self.options(step).values())
        return ways_on(step)

    def prospects(self, conversation: str) -> Iterator[tuple[int, Step]]:
        """The steps that some answers would lead to, judging every condition as it is now."""
        script = self.script(conversation)
        seen, frontier = {script.first}, [script.first]
        while frontier:
            number = frontier.pop()
            yield number, script.steps[number]
            fresh = [way for way in self.open_ways(script.steps[number]) if way not in seen]
            seen.update(fresh)
            frontier += dict.fromkeys(fresh)

    def quest_moves(self, conversation: str) -> Iterator[Effect]:
        for _, step in self.prospects(conversation):
            if isinstance(step, Do) and step.effect.verb is Verb.QUEST and self.moves(step.effect):
                yield step.effect

    def moves(self, effect: Effect) -> bool:
        """Whether a quest's effect would take."""
        quest = self.story.quests.get(effect.subject)
        stage = self.progress.stage_of(effect.subject)
        return quest is not None and can_advance(quest, stage, effect.stage)
