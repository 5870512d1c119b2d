"""Everything that a player can ask of a journey."""

from dataclasses import dataclass
from typing import Literal

from games.pokerpg.engine.battle.gimmicks.earned import Gimmick


@dataclass(frozen=True, slots=True, kw_only=True)
class Explore:
    kind: Literal["explore"] = "explore"


@dataclass(frozen=True, slots=True, kw_only=True)
class Travel:
    kind: Literal["travel"] = "travel"
    route: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeAlpha:
    kind: Literal["challenge_alpha"] = "challenge_alpha"


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeLegendaries:
    kind: Literal["challenge_legendaries"] = "challenge_legendaries"


@dataclass(frozen=True, slots=True, kw_only=True)
class VisitCentre:
    kind: Literal["visit_centre"] = "visit_centre"


@dataclass(frozen=True, slots=True, kw_only=True)
class EnterShop:
    kind: Literal["enter_shop"] = "enter_shop"


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaveShop:
    kind: Literal["leave_shop"] = "leave_shop"


@dataclass(frozen=True, slots=True, kw_only=True)
class Buy:
    kind: Literal["buy"] = "buy"
    item: str
    quantity: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Sell:
    kind: Literal["sell"] = "sell"
    item: str
    quantity: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Discard:
    kind: Literal["discard"] = "discard"
    item: str
    quantity: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Equip:
    kind: Literal["equip"] = "equip"
    item: str
    target: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Unequip:
    kind: Literal["unequip"] = "unequip"
    target: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PinItem:
    """Make an item one of the quick ones, or an ordinary one again."""

    kind: Literal["pin_item"] = "pin_item"
    item: str
    is_pinned: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SwapMoves:
    """Swap the move at this position, counted from 0, with the next one. It takes no turn."""

    kind: Literal["swap_moves"] = "swap_moves"
    target: int
    position: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Evolve:
    """Ask for an evolution that is ready, without waiting for a new level."""

    kind: Literal["evolve"] = "evolve"
    target: int


@dataclass(frozen=True, slots=True, kw_only=True)
class UseItem:
    kind: Literal["use_item"] = "use_item"
    item: str
    target: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Fight:
    """Use a move. A Pokémon that is locked in, or has only Struggle, names that move too."""

    kind: Literal["fight"] = "fight"
    move: str
    target: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class UseGimmick:
    kind: Literal["use_gimmick"] = "use_gimmick"
    gimmick: Gimmick
    #: The id of the Mega form, of the Tera type or of the attack that becomes a Z-Move.
    variant: str = ""
    target: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Flee:
    kind: Literal["flee"] = "flee"


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """Pick one of the open question's choices."""

    kind: Literal["answer"] = "answer"
    choice: str


@dataclass(frozen=True, slots=True, kw_only=True)
class GreetNewborn:
    kind: Literal["greet_newborn"] = "greet_newborn"


@dataclass(frozen=True, slots=True, kw_only=True)
class EndJourney:
    kind: Literal["end_journey"] = "end_journey"


Command = (
    Explore
    | Travel
    | ChallengeAlpha
    | ChallengeLegendaries
    | VisitCentre
    | EnterShop
    | LeaveShop
    | Buy
    | Sell
    | Discard
    | Equip
    | Unequip
    | PinItem
    | SwapMoves
    | Evolve
    | UseItem
    | Fight
    | UseGimmick
    | Flee
    | Answer
    | GreetNewborn
    | EndJourney
)
