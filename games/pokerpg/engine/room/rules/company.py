"""Talking, keeping order, and leaving."""

import unicodedata

from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import Ignore, Kick, LeaveRoom, Mute, Say
from games.pokerpg.engine.room.fights.turns import run_if_ready
from games.pokerpg.engine.room.rule import Rule, When, rule
from games.pokerpg.engine.room.seating import depart
from games.pokerpg.engine.room.state import Member
from games.pokerpg.engine.room.table import Table

_EMOJI_JOINER = "\u200d"


def tidy(text: str) -> str:
    """One line, without the control characters that could reorder or hide what is around it."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in line if c == _EMOJI_JOINER or unicodedata.category(c) not in hidden)
    return "".join(kept).strip(f" {_EMOJI_JOINER}")


def other_refusal(table: Table, member: Member, seat: int) -> str | None:
    if seat == member.seat:
        return words.NOT_YOURSELF
    return None if table.room.find(seat) else words.NOT_HERE


def _switched(seats: list[int], seat: int, *, is_on: bool) -> list[int]:
    return [each for each in seats if each != seat] + [seat] * is_on


@rule(Say)
class Saying(Rule[Say]):
    when = When.ALWAYS

    def refusal(self, table: Table, member: Member, command: Say) -> str | None:
        text = tidy(command.text)
        if member.seat in table.room.muted:
            return words.MUTED
        if not text:
            return words.EMPTY_MESSAGE
        if len(text) > limits.MESSAGE_LENGTH:
            return words.LONG_MESSAGE
        recent = [at for at in member.spoke_at if table.now < at + limits.FLOOD_SECONDS]
        return words.FLOODING if len(recent) >= limits.FLOOD_MESSAGES else None

    def perform(self, table: Table, member: Member, command: Say) -> None:
        member.spoke_at = [*member.spoke_at, table.now][-limits.FLOOD_MESSAGES :]
        table.post(tidy(command.text), member.seat)


@rule(Ignore)
class Ignoring(Rule[Ignore]):
    when = When.ALWAYS

    def refusal(self, table: Table, member: Member, command: Ignore) -> str | None:
        return other_refusal(table, member, command.seat)

    def perform(self, table: Table, member: Member, command: Ignore) -> None:
        member.ignores = _switched(member.ignores, command.seat, is_on=command.is_on)


@rule(Mute)
class Muting(Rule[Mute]):
    when = When.ALWAYS
    is_hosts = True

    def refusal(self, table: Table, member: Member, command: Mute) -> str | None:
        return other_refusal(table, member, command.seat)

    def perform(self, table: Table, member: Member, command: Mute) -> None:
        table.room.muted = _switched(table.room.muted, command.seat, is_on=command.is_on)


@rule(Kick)
class Kicking(Rule[Kick]):
    when = When.ALWAYS
    is_hosts = True

    def refusal(self, table: Table, member: Member, command: Kick) -> str | None:
        """Not out of a fight, or a host could win by it, or keep the others' share."""
        contest = table.room.contest
        if contest and contest.combatant(command.seat):
            return words.IN_FIGHT
        return other_refusal(table, member, command.seat)

    def perform(self, table: Table, member: Member, command: Kick) -> None:
        other = table.room.member(command.seat)
        table.banned.append(other.seat)
        depart(table, other, words.kicked(other.name))


@rule(LeaveRoom)
class Leaving(Rule[LeaveRoom]):
    when = When.ALWAYS

    def perform(self, table: Table, member: Member, command: LeaveRoom) -> None:
        depart(table, member)
        run_if_ready(table)
