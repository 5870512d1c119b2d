"""Arriving, dropping out and leaving, and what the clock does to a room."""

from collections.abc import Collection
from itertools import count

from games.pokerpg.engine.bosses.calendar import start_of, week_at
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import Squad
from games.pokerpg.engine.room.fights.turns import run_if_ready, run_turn, withdraw
from games.pokerpg.engine.room.loans import put_away
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Member, Room
from games.pokerpg.engine.room.table import Table


def seat(table: Table, number: int, name: str) -> None:
    room = table.room
    if len(room.members) >= limits.SEATS:
        raise Refusal(words.FULL)
    taken = {member.name for member in room.members}
    names = (f"{name} ({n})" if n > 1 else name for n in count(1))
    member = Member(
        seat=number,
        name=next(each for each in names if each not in taken),
        squad=min(Squad, key=lambda squad: sum(each.squad is squad for each in room.members)),
    )
    if not room.members:
        room.host = number
    room.members.append(member)
    room.active_at = table.now
    table.post(words.joined(member.name))


def depart(table: Table, member: Member, notice: str | None = None) -> None:
    room = table.room
    if room.contest and (combatant := room.contest.combatant(member.seat)):
        withdraw(table, combatant)
    put_away(table, member)
    room.members.remove(member)
    room.audiences.pop(member.seat, None)
    table.post(notice or words.left(member.name))
    if room.host == member.seat and room.members:
        _hand_over(table, min(room.members, key=lambda each: each.away_since is not None))


def forget_all_but(table: Table, seats: Collection[int]) -> None:
    """Any other's player has been erased, and what they said goes with them."""
    room = table.room
    for member in [each for each in room.members if each.seat not in seats]:
        depart(table, member)
    room.chat = [remark for remark in room.chat if remark.seat is None or remark.seat in seats]


def take_attendance(table: Table, present: Collection[int]) -> None:
    room, was_paused = table.room, _is_paused(table.room)
    for member in room.members:
        if member.seat in present:
            member.away_since = None
        elif member.away_since is None:
            member.away_since = table.now
    if room.contest and was_paused and not _is_paused(room):
        room.contest.deadline = table.now + limits.TURN_SECONDS


def pass_time(table: Table) -> None:
    """Does whatever is due. Doing it again at the same instant changes nothing."""
    room = table.room
    is_idle = table.now >= room.active_at + limits.IDLE_SECONDS
    for member in list(room.members):
        if is_idle or _is_gone(table, member, limits.SEAT_GRACE):
            depart(table, member)
    heir = _heir(room)
    if heir and _is_gone(table, room.member(room.host), limits.HOST_GRACE):
        _hand_over(table, heir)
    if room.contest and not _is_paused(room):
        run_if_ready(table)
    if room.contest and not _is_paused(room) and table.now >= room.contest.deadline:
        run_turn(table)
    if not room.contest and room.week != week_at(table.now):
        _turn_the_week(table)


def next_due(room: Room, now: int) -> int:
    """When `pass_time` next has something to do."""
    graces = (limits.HOST_GRACE, limits.TURN_GRACE, limits.SEAT_GRACE)
    absences = [member.away_since for member in room.members if member.away_since is not None]
    times = [since + grace for since in absences for grace in graces if since + grace > now]
    if room.contest and not _is_paused(room):
        times.append(room.contest.deadline)
    if not room.contest:
        times.append(start_of(room.week + 1))
    return min([*times, room.active_at + limits.IDLE_SECONDS])


def _turn_the_week(table: Table) -> None:
    """Whoever was ready was ready for another boss."""
    room = table.room
    room.week = week_at(table.now)
    if format_of(room).boss(table):
        table.post(words.NEW_BOSS)
        for member in room.members:
            member.is_ready = False


def _is_paused(room: Room) -> bool:
    """With every combatant cut off, as by an outage, nobody's journey is played for them."""
    combatants = room.contest.combatants if room.contest else []
    return all(room.member(each.seat).away_since is not None for each in combatants)


def _is_gone(table: Table, member: Member, grace: int) -> bool:
    return member.away_since is not None and table.now >= member.away_since + grace


def _heir(room: Room) -> Member | None:
    return next((member for member in room.members if member.away_since is None), None)


def _hand_over(table: Table, heir: Member) -> None:
    room = table.room
    room.host = heir.seat
    room.muted = [number for number in room.muted if number != heir.seat]
    table.post(words.new_host(heir.name))
