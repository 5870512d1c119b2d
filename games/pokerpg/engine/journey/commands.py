"""Everything that a player can ask of a journey."""

from dataclasses import dataclass
from typing import Literal

from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.saga.callings import Skill
from games.pokerpg.engine.journey.friends.state import Order


@dataclass(frozen=True, slots=True, kw_only=True)
class Explore:
    kind: Literal["explore"] = "explore"


@dataclass(frozen=True, slots=True, kw_only=True)
class Travel:
    kind: Literal["travel"] = "travel"
    route: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ChooseRegion:
    kind: Literal["choose_region"] = "choose_region"


@dataclass(frozen=True, slots=True, kw_only=True)
class ChooseQuarry:
    kind: Literal["choose_quarry"] = "choose_quarry"


@dataclass(frozen=True, slots=True, kw_only=True)
class StopHunt:
    kind: Literal["stop_hunt"] = "stop_hunt"


@dataclass(frozen=True, slots=True, kw_only=True)
class CancelRepel:
    kind: Literal["cancel_repel"] = "cancel_repel"


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeAlpha:
    kind: Literal["challenge_alpha"] = "challenge_alpha"


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeLegendaries:
    kind: Literal["challenge_legendaries"] = "challenge_legendaries"


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeBoss:
    kind: Literal["challenge_boss"] = "challenge_boss"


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
class Retreat:
    """Leave the field to the allies until the round ends."""

    kind: Literal["retreat"] = "retreat"


@dataclass(frozen=True, slots=True, kw_only=True)
class Watch:
    """Let a turn go by, while captured or forced out of the fight."""

    kind: Literal["watch"] = "watch"


@dataclass(frozen=True, slots=True, kw_only=True)
class OfferSnack:
    kind: Literal["offer_snack"] = "offer_snack"
    item: str
    target: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Befriend:
    """Offer whichever snack suits, as the start of a run of offers or as the next one in it."""

    kind: Literal["befriend"] = "befriend"
    target: int
    is_repeat: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Pick:
    """One member's part in a round: a move, a skill, or with neither a wait."""

    uid: int
    move: str | None = None
    skill: Skill | None = None
    target: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayRound:
    """In the Saga. Whoever is given nothing to do chooses alone."""

    kind: Literal["play_round"] = "play_round"
    picks: tuple[Pick, ...] = ()
    #: What the leader does in place of a pick.
    errand: UseItem | OfferSnack | UseGimmick | Flee | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SetAutomatic:
    """In the Saga, whether a screen passes this companion over when it asks for picks."""

    kind: Literal["set_automatic"] = "set_automatic"
    uid: int
    is_on: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class GiveOrder:
    kind: Literal["give_order"] = "give_order"
    uid: int
    order: Order


@dataclass(frozen=True, slots=True, kw_only=True)
class SendToHideout:
    kind: Literal["send_to_hideout"] = "send_to_hideout"
    uid: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CallFromHideout:
    kind: Literal["call_from_hideout"] = "call_from_hideout"
    uid: int
    #: The ally who goes to the hideout in exchange.
    instead_of: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Release:
    kind: Literal["release"] = "release"
    uid: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """Pick one of the open question's choices."""

    kind: Literal["answer"] = "answer"
    choice: str


@dataclass(frozen=True, slots=True, kw_only=True)
class GreetNewborn:
    kind: Literal["greet_newborn"] = "greet_newborn"


@dataclass(frozen=True, slots=True, kw_only=True)
class Walk:
    """In the Saga. It ends early where something happens, and the other steps are dropped."""

    kind: Literal["walk"] = "walk"
    #: A letter for each step: N, E, S or W.
    steps: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Interact:
    """Talk to, open, read or fight an object beside the player."""

    kind: Literal["interact"] = "interact"
    target: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """Pick an answer in a conversation, or with None go on where there is none to pick."""

    kind: Literal["reply"] = "reply"
    answer: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class EndJourney:
    kind: Literal["end_journey"] = "end_journey"


Command = (
    Explore
    | Travel
    | ChooseRegion
    | ChooseQuarry
    | StopHunt
    | CancelRepel
    | ChallengeAlpha
    | ChallengeLegendaries
    | ChallengeBoss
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
    | Retreat
    | Watch
    | OfferSnack
    | Befriend
    | PlayRound
    | SetAutomatic
    | GiveOrder
    | SendToHideout
    | CallFromHideout
    | Release
    | Answer
    | GreetNewborn
    | Walk
    | Interact
    | Reply
    | EndJourney
)
