"""A room as one of its members sees it."""

from enum import StrEnum

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.room.commands import RoomCommand, RoomSettings, Squad
from games.pokerpg.engine.views.arena import SupplyButton
from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.beats import Line
from games.pokerpg.engine.views.bosses import BossCard
from games.pokerpg.engine.views.declaring import small_view, view
from games.pokerpg.engine.views.journey import GimmickButton, MoveButton, QuestionView
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.scene import Scene


class Source(StrEnum):
    JOURNEY = "journey"
    GUEST = "guest"
    HALL = "hall"


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    FORFEITED = "forfeited"


class Readiness(StrEnum):
    PICKING = "picking"
    READY = "ready"
    WATCHING = "watching"
    #: In a fight: yet to give this turn's orders, done with them, or with nobody left standing.
    THINKING = "thinking"
    CHOSEN = "chosen"
    DOWN = "down"


@small_view
class RoomOffer:
    """A button: the command to send back as it is, or the reason that it cannot be sent now."""

    label: str
    command: RoomCommand
    refusal: str | None
    #: Asked before sending, where the command cannot be taken back.
    warning: str | None = None


@view
class SettingOption:
    offer: RoomOffer
    is_current: bool


@view
class SettingRow:
    title: str
    #: What the current option means.
    note: str
    options: list[SettingOption]


@view
class LineupCard:
    name: str
    look: Look
    level: int
    #: The level that it would fight at.
    fights_at: int
    hp: Meter
    status: Tag | None
    #: Shown only to allies against the weekly boss.
    item: Tag | None


@view
class MemberView:
    seat: int
    name: str
    is_host: bool
    is_away: bool
    is_muted: bool
    readiness: Readiness
    #: None in a mode without teams, and for a spectator.
    squad: Squad | None
    lineup: list[LineupCard]
    #: Where the Pokémon come from, and what the fight means for them.
    stakes: Tag | None
    wins: int
    losses: int
    #: What the viewer can do about this member.
    trade: RoomOffer | None
    offers: list[RoomOffer]


@view
class LoanView:
    journey: str
    money: int
    centre: RoomOffer
    question: QuestionView | None


@view
class OwnPick:
    famer: int
    #: From the stock, in place of its own.
    item: str | None


@view
class LobbyView:
    #: The weekly one, if that is the foe.
    boss: BossCard | None
    #: The viewer's team, where the preparation shop is open.
    picks: list[OwnPick] | None
    settings: list[SettingRow]
    sources: list[Source]
    squads: list[SettingOption]
    loan: LoanView | None
    ready: RoomOffer
    start: RoomOffer


@view
class TradeCard:
    uid: int
    name: str
    species_name: str
    look: Look
    level: int
    types: list[Tag]
    nature: str
    ability: str
    item: str | None
    moves: list[str]


@view
class TradeOption:
    card: TradeCard
    offer: RoomOffer


@view
class TradeSide:
    name: str
    pick: TradeCard | None
    evolves_into: str | None
    has_confirmed: bool


@view
class TradeView:
    mine: TradeSide
    theirs: TradeSide
    options: list[TradeOption]
    confirm: RoomOffer
    cancel: RoomOffer


@small_view
class OwnOrder:
    uid: int
    label: str


@view
class TurnView:
    step: int
    seconds: Meter
    #: The viewer's own, and nobody else's.
    orders: list[OwnOrder]
    forfeit: RoomOffer | None


@view
class ChatLine:
    id: int
    seat: int | None
    name: str
    text: str


@view
class RoomView:
    """It is cheap to build, and comes with every change. Just one of lobby and turn is set."""

    code: str
    me: int
    settings: RoomSettings
    title: str
    members: list[MemberView]
    lobby: LobbyView | None
    turn: TurnView | None
    trade: TradeView | None
    verdict: Tag | None
    report: list[Line]
    chat: list[ChatLine]
    chat_refusal: str | None
    message_length: int
    leave: RoomOffer


@view
class HandItem:
    item: Tag
    count: int
    offer: Offer


@view
class Hand:
    """What one of the viewer's Pokémon can do. Each offer's command goes into a `ChooseAction`."""

    uid: int
    name: str
    look: Look
    moves: list[MoveButton]
    #: Each swaps the move at its position with the next one, and goes into a `ReorderMoves`.
    swaps: list[Offer]
    gimmicks: list[GimmickButton]
    items: list[HandItem]
    retreat: Offer | None


@view
class Ring:
    """The fight. Forecasts make it costly, so it comes only when the battle has changed."""

    step: int
    title: str
    biome: Biome
    #: None between fights.
    scene: Scene | None
    hands: list[Hand]
    #: Against the weekly boss. Each offer's command goes into a `UseSupply`.
    supplies: list[SupplyButton]
    #: None against anything else, and for a spectator.
    revives_left: int | None


@view
class Listing:
    """A room in the public list."""

    code: str
    title: str
    host: str
    members: Meter
    is_fighting: bool
