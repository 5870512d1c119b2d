"""What a member of a room can ask for."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.pokerpg.engine.journey.commands import (
    Answer,
    Fight,
    Retreat,
    SwapMoves,
    UseGimmick,
    UseItem,
    VisitCentre,
)
from games.pokerpg.engine.journey.lending.changes import Opponent


class RoomMode(StrEnum):
    COOP = "coop"
    PVP = "pvp"
    RAID = "raid"


class Squad(StrEnum):
    A = "a"
    B = "b"


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomSettings:
    mode: RoomMode = RoomMode.COOP
    opponent: Opponent = Opponent.WILDS
    #: How many Pokémon each player fields at most.
    size: int = 1
    is_balanced: bool = True
    is_public: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Configure:
    kind: Literal["configure"] = "configure"
    settings: RoomSettings


@dataclass(frozen=True, slots=True, kw_only=True)
class BringJourney:
    kind: Literal["bring_journey"] = "bring_journey"
    journey: str


@dataclass(frozen=True, slots=True, kw_only=True)
class BringGuest:
    kind: Literal["bring_guest"] = "bring_guest"
    species: str


@dataclass(frozen=True, slots=True, kw_only=True)
class BringFamers:
    kind: Literal["bring_famers"] = "bring_famers"
    famers: tuple[int, ...]
    #: For a raid: in the same order, a held item from the stock in place of each one's own.
    gear: tuple[str | None, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Spectate:
    kind: Literal["spectate"] = "spectate"


@dataclass(frozen=True, slots=True, kw_only=True)
class JoinSquad:
    kind: Literal["join_squad"] = "join_squad"
    squad: Squad


@dataclass(frozen=True, slots=True, kw_only=True)
class SetReady:
    kind: Literal["set_ready"] = "set_ready"
    is_ready: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class RunErrand:
    """A command for the journey that one has brought."""

    kind: Literal["run_errand"] = "run_errand"
    errand: VisitCentre | Answer


@dataclass(frozen=True, slots=True, kw_only=True)
class StartFight:
    kind: Literal["start_fight"] = "start_fight"


TurnOrder = Fight | UseGimmick | UseItem | Retreat


@dataclass(frozen=True, slots=True, kw_only=True)
class ChooseAction:
    """It replaces any earlier order to that Pokémon, until the turn runs."""

    kind: Literal["choose_action"] = "choose_action"
    #: That of the view on which it was chosen.
    step: int
    uid: int
    order: TurnOrder


@dataclass(frozen=True, slots=True, kw_only=True)
class UseSupply:
    """A Revive or a raid item, against the weekly boss. It works at once."""

    kind: Literal["use_supply"] = "use_supply"
    use: UseItem


@dataclass(frozen=True, slots=True, kw_only=True)
class ReorderMoves:
    """It takes no turn, and leaves any order standing."""

    kind: Literal["reorder_moves"] = "reorder_moves"
    swap: SwapMoves


@dataclass(frozen=True, slots=True, kw_only=True)
class Forfeit:
    kind: Literal["forfeit"] = "forfeit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Say:
    kind: Literal["say"] = "say"
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Ignore:
    """Hides somebody's messages from oneself."""

    kind: Literal["ignore"] = "ignore"
    seat: int
    is_on: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Mute:
    """The host keeps somebody from writing."""

    kind: Literal["mute"] = "mute"
    seat: int
    is_on: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Kick:
    kind: Literal["kick"] = "kick"
    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaveRoom:
    kind: Literal["leave_room"] = "leave_room"


@dataclass(frozen=True, slots=True, kw_only=True)
class ProposeTrade:
    kind: Literal["propose_trade"] = "propose_trade"
    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PickForTrade:
    kind: Literal["pick_for_trade"] = "pick_for_trade"
    uid: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ConfirmTrade:
    """It names the terms that were on screen, so a last-moment change cannot be confirmed."""

    kind: Literal["confirm_trade"] = "confirm_trade"
    terms: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CancelTrade:
    kind: Literal["cancel_trade"] = "cancel_trade"


RoomCommand = (
    Configure
    | BringJourney
    | BringGuest
    | BringFamers
    | Spectate
    | JoinSquad
    | SetReady
    | RunErrand
    | StartFight
    | ChooseAction
    | UseSupply
    | ReorderMoves
    | Forfeit
    | Say
    | Ignore
    | Mute
    | Kick
    | LeaveRoom
    | ProposeTrade
    | PickForTrade
    | ConfirmTrade
    | CancelTrade
)
