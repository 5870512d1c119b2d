"""The shape of a room command's rule, and the table that holds them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar, cast

from games.pokerpg.engine.room.commands import RoomCommand
from games.pokerpg.engine.room.state import Member
from games.pokerpg.engine.room.table import Table

C = TypeVar("C", bound=RoomCommand)


class When(Enum):
    LOBBY = auto()
    FIGHT = auto()
    ALWAYS = auto()


class Rule(ABC, Generic[C]):
    """One command, whole. `refusal` is the only judge, for the member and for the view."""

    when: ClassVar[When] = When.LOBBY
    is_hosts: ClassVar[bool] = False

    def refusal(self, table: Table, member: Member, command: C) -> str | None:
        return None

    @abstractmethod
    def perform(self, table: Table, member: Member, command: C) -> None: ...


RULES: dict[type, Rule[RoomCommand]] = {}


def rule(command: type[C]) -> Callable[[type[Rule[C]]], type[Rule[C]]]:
    def register(declaration: type[Rule[C]]) -> type[Rule[C]]:
        RULES[command] = cast(Rule[RoomCommand], declaration())
        return declaration

    return register
