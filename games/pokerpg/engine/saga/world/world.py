"""Walking and talking. Fights and the shop are pauses, which whoever hosts the world resolves."""

from enum import Enum, auto
from typing import Protocol

from games.pokerpg.engine.narration import saga as words
from games.pokerpg.engine.saga.story.conditions import Test
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.story.model import Cell, Chapter, Facing, Story, Variant
from games.pokerpg.engine.saga.story.script import ALLY, Combat, Do, Menu, Say, Step, Stop
from games.pokerpg.engine.saga.world.consequences import is_of_the_story, lapsed_quests, record
from games.pokerpg.engine.saga.world.layout import distance, handles, heading
from games.pokerpg.engine.saga.world.outlook import Outlook, Party
from games.pokerpg.engine.saga.world.progress import Pause, Position, Progress, Said, Talk

LONGEST_WALK = 64
#: A script that runs this long without waiting for the player is going round in circles.
LONGEST_RUN = 1000
#: These change the screen, so every line before them is read first.
_SCENE_CHANGES = (Verb.TRAVEL, Verb.SHOP, Verb.ENDING)


class Host(Party, Protocol):
    """A journey, or a rehearsal that stands in for one."""

    def apply(self, effect: Effect) -> Effect | None:
        """Does an effect on the party or its bag. Returns what happened, if anything did."""

    def hear(self, effect: Effect) -> None:
        """Something happened that the player is told."""

    def arrive(self) -> None:
        """The party is on another map."""

    def tread_grass(self) -> bool:
        """Whether this step starts a fight."""


class Bout(Enum):
    WON = auto()
    LOST = auto()
    FLED = auto()


def new_progress() -> Progress:
    """Before the first chapter, which `World.carry_on` then opens."""
    nowhere = Position("", (0, 0))
    return Progress(position=nowhere, haven=nowhere)


def walk_refusal(now: Outlook, steps: str) -> str | None:
    if not 1 <= len(steps) <= LONGEST_WALK or not set(steps) <= set(Facing):
        return words.bad_walk(LONGEST_WALK)
    layout, cell = now.layout(now.map), now.progress.position.cell
    for step in steps:
        cell = Facing(step).step(cell)
        if not layout.admits(cell):
            return words.NO_WAY_THROUGH
        if cell in layout.stops:
            break
    return None


def within_reach(now: Outlook) -> dict[str, Variant]:
    here = now.progress.position.cell
    return {
        variant.id: variant
        for variant in now.present(now.map)
        if now.can_use(variant) and any(distance(here, cell) <= 1 for cell in handles(variant))
    }


def replies(now: Outlook) -> list[int | None]:
    talk, step = now.progress.talk, now.step
    if talk and talk.pause is Pause.ANSWER and isinstance(step, Menu):
        # The party can change under an open menu, and take its last answer away.
        return [*now.options(step)] or [None]
    return [None] if talk and talk.pause is Pause.READER else []


class World(Outlook):
    """Each act assumes that it is legal, and is followed by `carry_on`."""

    def __init__(self, story: Story, progress: Progress, host: Host) -> None:
        super().__init__(story, progress, host)
        self.host = host

    def walk(self, steps: str) -> None:
        progress, where = self.progress, self.map
        stops = self.layout(where).stops
        progress.arrived_by = ""
        for step in steps:
            progress.facing, before = Facing(step), progress.position.cell
            cell = progress.facing.step(before)
            progress.position = Position(where.id, cell)
            if cell in stops:
                self._tread(came_from=before)
                return
            if cell in where.grass and self.host.tread_grass():
                return

    def interact(self, target: str) -> None:
        variant, here = within_reach(self)[target], self.progress.position.cell
        if faced := next((cell for cell in handles(variant) if distance(here, cell) == 1), None):
            self.progress.facing = heading(here, faced)
        self.converse(variant.talk, variant)

    def converse(
        self, conversation: str, source: Variant | None = None, came_from: Cell | None = None
    ) -> None:
        if conversation in self.story.conversations:
            self.progress.talk = Talk(
                conversation=conversation,
                step=self.script(conversation).first,
                spends=source.id if source and source.is_once else "",
                came_from=came_from,
            )

    def reply(self, answer: int | None) -> None:
        talk, step = self._talk, self.step
        if isinstance(step, Menu) and answer is not None:
            talk.step = step.options[answer].next
        talk.lines, talk.pause = [], Pause.NOTHING

    def leave_shop(self) -> None:
        self._talk.pause = Pause.NOTHING

    def end_fight(self, bout: Bout) -> None:
        """Of the script's, or of a wild one."""
        step = self.step
        if isinstance(step, Combat):
            onward = step.won if bout is Bout.WON else step.lost
            if onward is not None:
                self._talk.step, self._talk.pause = onward, Pause.NOTHING
                return
            self._close(cancels=True)
        if bout is Bout.LOST:
            self._wake()

    def carry_on(self) -> None:
        """Plays the story until it waits for the player or the host."""
        progress = self.progress
        for _ in range(LONGEST_RUN):
            if progress.ending or (progress.talk and progress.talk.pause is not Pause.NOTHING):
                return
            if progress.talk and (step := self.step):
                self._take(progress.talk, step)
            elif progress.is_between_chapters and (
                chapter := self.story.chapter_after(progress.chapter)
            ):
                self._open(chapter)
            elif progress.is_landing:
                progress.is_landing = False
                self._spring_trigger(came_from=None)
            else:
                return
        progress.talk, progress.is_landing = None, False

    def travel(self, spot: str, lane: int = 0) -> None:
        if arrival := self.arrival(spot, lane):
            self.progress.arrived_by, self.progress.is_landing = spot, True
            self.place(arrival)

    def place(self, position: Position) -> None:
        progress = self.progress
        is_elsewhere = position.map != progress.position.map
        progress.position = position
        if position.map not in progress.visited:
            progress.visited.append(position.map)
        if is_elsewhere:
            self.host.arrive()
            self._fail_lapsed_quests()

    @property
    def _talk(self) -> Talk:
        assert self.progress.talk
        return self.progress.talk

    def _tread(self, came_from: Cell) -> None:
        """A trigger in a doorway comes first, and the door waits for another step."""
        if self._spring_trigger(came_from):
            return
        here = self.progress.position.cell
        for variant in self.present(self.map):
            if variant.to and here in variant.cells:
                self.travel(variant.to, lane=variant.cells.index(here))
                return

    def _spring_trigger(self, came_from: Cell | None) -> bool:
        here = self.progress.position.cell
        for variant in self.present(self.map):
            if variant.is_stepped_on and not variant.to and here in variant.cells:
                self.converse(variant.talk, variant, came_from)
                return True
        return False

    def _open(self, chapter: Chapter) -> None:
        progress = self.progress
        progress.chapter = chapter.number
        if chapter.start:
            self.travel(chapter.start)
            progress.haven = progress.position
        self.converse(chapter.opening)
        self._announce(Effect(verb=Verb.OPEN, subject=chapter.id))
        self._fail_lapsed_quests()

    def _wake(self) -> None:
        haven = self.progress.haven
        layout = self.layout(self.story.maps[haven.map])
        self.progress.arrived_by, self.progress.is_landing = "", False
        self.place(Position(haven.map, layout.nearest_room(haven.cell)))

    def _take(self, talk: Talk, step: Step) -> None:
        if isinstance(step, Say):
            if step.speaker != ALLY or self.party.measure(Test.PARTY, "") > 1:
                talk.lines.append(Said(step.speaker, step.text))
            talk.step = step.next
        elif isinstance(step, Menu) and self.options(step):
            self._show(talk, Pause.ANSWER)
        elif self._must_be_read(talk, step):
            self._show(talk, Pause.READER)
        elif isinstance(step, Do):
            talk.step = step.next
            self._do(talk, step.effect)
        elif isinstance(step, Combat):
            talk.pause = Pause.FIGHT
        elif isinstance(step, Stop | Menu):
            self._close(cancels=not isinstance(step, Stop) or step.cancels)
        else:
            [talk.step] = self.open_ways(step)

    def _must_be_read(self, talk: Talk, step: Step) -> bool:
        """Nothing on the map changes before the line that leads up to it is read."""
        if isinstance(step, Do) and step.effect.verb not in _SCENE_CHANGES:
            return any(line.effect is None for line in talk.lines)
        return bool(talk.lines) and isinstance(step, Do | Combat | Stop | Menu)

    def _show(self, talk: Talk, pause: Pause) -> None:
        talk.pause = pause
        self.progress.pages += 1

    def _do(self, talk: Talk, effect: Effect) -> None:
        progress = self.progress
        if effect.verb is Verb.SHOP:
            talk.pause = Pause.SHOP
        elif effect.verb is Verb.TRAVEL:
            talk.came_from = None
            self.travel(effect.subject)
            # There may be no way back on foot, so a faint must not undo the trip.
            progress.haven = progress.position
        elif effect.verb is Verb.ENDING:
            if effect.subject in self.story.endings:
                progress.ending, progress.finished = effect.subject, progress.chapter
                progress.talk = None
        elif is_of_the_story(self, effect):
            self._announce(record(self, effect))
        else:
            if effect.verb is Verb.HEAL:
                progress.haven = progress.position
            self._announce(self.host.apply(effect))
        self._fail_lapsed_quests()

    def _fail_lapsed_quests(self) -> None:
        for failure in lapsed_quests(self):
            self._announce(record(self, failure))

    def _announce(self, effect: Effect | None) -> None:
        if effect:
            self.host.hear(effect)
            if self.progress.talk:
                self.progress.talk.lines.append(Said(effect=effect))

    def _close(self, *, cancels: bool) -> None:
        progress, talk = self.progress, self._talk
        progress.talk = None
        if not cancels:
            progress.talked[talk.conversation] = progress.talked.get(talk.conversation, 0) + 1
            if talk.spends:
                progress.spent.append(talk.spends)
        elif talk.came_from:
            progress.position = Position(progress.position.map, talk.came_from)
