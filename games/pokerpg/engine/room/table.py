"""A room while one thing is being done to it."""

from collections.abc import Callable, Sequence
from typing import cast

from games.pokerpg.engine.battle.api import Event, Side, narrate
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.keeper import Keeper
from games.pokerpg.engine.room.state import Audience, Contest, Remark, Room
from games.pokerpg.engine.views.beats import Beat, Line, Tone

#: What an intervention emits: its beats, as each side would see them.
Aside = Callable[[Side], list[Beat]]


class Table:
    def __init__(self, room: Room, content: Content, keeper: Keeper, now: int) -> None:
        self.room = room
        self.content = content
        self.keeper = keeper
        #: In Unix seconds.
        self.now = now
        #: By seat.
        self.beats: dict[int, list[Beat]] = {}
        self.has_battle_changed = False
        #: The seats that may not come back.
        self.banned: list[int] = []

    @property
    def contest(self) -> Contest:
        if self.room.contest is None:
            raise LookupError("no fight is under way")
        return self.room.contest

    def viewer(self, audience: Audience) -> Side:
        battle = self.contest.battle
        if audience is Audience.ONLOOKERS:
            return battle.ours.onlooker()
        return battle.ours if audience is Audience.OURS else battle.theirs

    def tell(self, events: Sequence[Event]) -> None:
        """Narrates the battle once for each audience."""
        for audience in self.room.logs:
            self._show(audience, _narrated(events, self.viewer(audience)))

    def announce(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.show(Beat(Line(text, tone)))

    def show(self, beat: Beat) -> None:
        for audience in self.room.logs:
            self._show(audience, [beat])

    def post(self, text: str, seat: int | None = None) -> None:
        """Adds to the chat. With no seat, it is the room's own notice."""
        room = self.room
        name = "" if seat is None else room.member(seat).name
        room.chat.append(Remark(room.take_serial(), seat, name, text))
        del room.chat[: -limits.CHAT_LINES]

    def _show(self, audience: Audience, beats: list[Beat]) -> None:
        self.has_battle_changed = True
        log = self.room.logs[audience]
        log.extend(beat.line for beat in beats if beat.line)
        del log[: -limits.LOG_LINES]
        for member in self.room.members:
            if self.room.audience_of(member.seat) is audience:
                self.beats.setdefault(member.seat, []).extend(beats)


def _narrated(events: Sequence[Event], viewer: Side) -> list[Beat]:
    return narrate(events, viewer.battle, viewer, lambda aside: cast(Aside, aside)(viewer))
