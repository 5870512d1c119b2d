"""The door to a room's rules, and the room as it is stored."""

from typing import cast

import games.pokerpg.engine.room.rules  # noqa: F401 (registers the rules)
from games.pokerpg.engine.bosses.calendar import week_at
from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room.commands import RoomCommand, RoomSettings
from games.pokerpg.engine.room.rule import RULES, When
from games.pokerpg.engine.room.state import Member, Room
from games.pokerpg.engine.room.table import Table

#: Rooms are short-lived, so one of another format is closed instead of migrated.
FORMAT = 2


def open_room(code: str, settings: RoomSettings, *, pack: int, seed: int, now: int) -> Room:
    dice = Dice.seeded(seed)
    return Room(
        code=code, pack=pack, dice=dice, settings=settings, active_at=now, week=week_at(now)
    )


def refusal_of(table: Table, member: Member, command: RoomCommand) -> str | None:
    rule, room = RULES[type(command)], table.room
    if rule.when is When.LOBBY and room.contest:
        return words.IN_FIGHT
    if rule.when is When.FIGHT and not room.contest:
        return words.NO_FIGHT
    if rule.is_hosts and member.seat != room.host:
        return words.ONLY_HOST
    return rule.refusal(table, member, command)


def perform(table: Table, seat: int, command: RoomCommand) -> None:
    member = table.room.member(seat)
    if reason := refusal_of(table, member, command):
        raise Refusal(reason)
    RULES[type(command)].perform(table, member, command)
    table.room.active_at = table.now


def dump(room: Room) -> dict[str, object]:
    return {"format": FORMAT, "room": encode(room, Room)}


def load(stored: object) -> Room:
    try:
        document = cast(dict[str, object], stored)
        if document["format"] != FORMAT:
            raise ValueError(f"unknown format {document['format']!r}")
        return decode(document["room"], Room)
    except (LookupError, TypeError, ValueError) as error:
        raise UnreadableSaveError(f"unreadable room: {error}") from error
