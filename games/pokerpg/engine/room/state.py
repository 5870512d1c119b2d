"""Everything that a room remembers."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.pokerpg.engine.battle.api import Battle, Earned, Fighter
from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.lending.changes import Knockout, Opponent, Victory
from games.pokerpg.engine.pokemon import MAX_LEVEL, Pokemon
from games.pokerpg.engine.room.commands import RoomSettings, Squad, TurnOrder
from games.pokerpg.engine.views.beats import Line
from games.pokerpg.engine.views.journey import QuestionView
from games.pokerpg.engine.views.room import Source, TradeCard, Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Loan:
    """What the room shows of a borrowed journey. It is taken anew after every change to it."""

    journey: str
    #: False for a journey that may neither trade nor gain: a test, or one that is unverified.
    counts: bool
    is_fainting_final: bool
    money: int
    centre_price: int
    centre_refusal: str | None
    question: QuestionView | None
    route_name: str
    biome: Biome
    #: Why each cannot be fought on its route, or None.
    opponents: dict[Opponent, str | None]
    has_friends: bool
    #: Whether its mode has weekly bosses, and whose generation's would be on its route.
    meets_bosses: bool
    boss_generation: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Roster:
    """What a member has brought. A fight works on copies."""

    source: Source
    pokemon: list[Pokemon]
    bag: dict[str, int] = field(default_factory=dict)
    gimmicks: Earned = field(default_factory=Earned)
    loan: Loan | None = None
    #: Their ids in the Hall of Fame.
    famers: tuple[int, ...] = ()
    #: By uid, the held items that a raid takes from the account's stock.
    gear: dict[int, str] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Member:
    seat: int
    #: Unique in the room.
    name: str
    squad: Squad
    roster: Roster | None = None
    is_spectator: bool = False
    is_ready: bool = False
    #: Since when they have had no connection.
    away_since: int | None = None
    ignores: list[int] = field(default_factory=list)
    spoke_at: list[int] = field(default_factory=list)
    wins: int = 0
    losses: int = 0
    verdict: Verdict | None = None
    #: What has happened to their journey since the last fight began.
    report: list[Line] = field(default_factory=list)

    @property
    def loan(self) -> Loan | None:
        return self.roster.loan if self.roster else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entrant:
    """One Pokémon in the fight."""

    uid: int
    #: Its uid where it came from.
    own_uid: int
    brought_item: str | None
    #: Its wounds and its experience go home with it.
    is_for_real: bool


@dataclass(slots=True, kw_only=True)
class Combatant:
    """One member's part in the fight."""

    seat: int
    side: int
    #: The hero first.
    entrants: list[Entrant]
    gimmicks: Earned
    used_items: list[str] = field(default_factory=list)
    hero_damage: int = 0

    @property
    def uids(self) -> list[int]:
        return [entrant.uid for entrant in self.entrants]

    @property
    def is_for_real(self) -> bool:
        return self.entrants[0].is_for_real


class Audience(StrEnum):
    OURS = "ours"
    THEIRS = "theirs"
    ONLOOKERS = "onlookers"


@dataclass(slots=True, kw_only=True)
class Contest:
    """The fight under way."""

    battle: Battle
    title: str
    biome: Biome
    #: Those still in it.
    combatants: list[Combatant]
    #: What a win would be, to the journeys that share it.
    stake: Victory | None
    deadline: int
    #: By uid. Secret until the turn runs.
    orders: dict[int, TurnOrder] = field(default_factory=dict)
    knockouts: list[Knockout] = field(default_factory=list)

    def combatant(self, seat: int) -> Combatant | None:
        return next((each for each in self.combatants if each.seat == seat), None)

    def fighters_of(self, combatant: Combatant) -> list[Fighter]:
        return [self.battle.fighter(entrant.uid) for entrant in combatant.entrants]

    def standing_of(self, combatant: Combatant) -> list[Fighter]:
        return [fighter for fighter in self.fighters_of(combatant) if fighter.is_standing]

    def emptied_hands(self, combatant: Combatant) -> list[int]:
        """The own uids of those whose item was used up. None passes from one player to another."""
        return [
            entrant.own_uid
            for entrant, fighter in zip(
                combatant.entrants, self.fighters_of(combatant), strict=True
            )
            if entrant.brought_item not in (None, fighter.item, fighter.owed_item)
        ]

    def has_chosen(self, combatant: Combatant) -> bool:
        return all(fighter.uid in self.orders for fighter in self.standing_of(combatant))


@dataclass(slots=True, kw_only=True)
class Trader:
    seat: int
    #: Whom they could give.
    friends: list[TradeCard]
    #: The highest level that their journey takes in.
    highest_level: int = MAX_LEVEL
    pick: int | None = None
    #: What their pick would evolve into on arriving.
    evolves_into: str | None = None
    has_confirmed: bool = False


@dataclass(slots=True, kw_only=True)
class Trade:
    traders: list[Trader]
    #: A number that no other state of any trade in this room has had.
    terms: int

    def sides(self, seat: int) -> tuple[Trader, Trader]:
        """That seat's, then the partner's."""
        first, second = self.traders
        return (first, second) if first.seat == seat else (second, first)


@dataclass(frozen=True, slots=True)
class Remark:
    id: int
    #: None for the room's own notices.
    seat: int | None
    name: str
    text: str


@dataclass(slots=True, kw_only=True)
class Room:
    code: str
    #: The pack whose items it names.
    pack: int
    dice: Dice
    settings: RoomSettings
    active_at: int
    #: The weekly boss's. It stands still during a fight.
    week: int
    #: In order of arrival. A room with none is over.
    members: list[Member] = field(default_factory=list)
    host: int = 0
    #: Seats, which stay muted even if they leave and come back.
    muted: list[int] = field(default_factory=list)
    contest: Contest | None = None
    #: Counts the turns of every fight, so that an order cannot land on a later one.
    step: int = 0
    #: The lines of the latest fight, and who read which.
    logs: dict[Audience, list[Line]] = field(default_factory=dict)
    audiences: dict[int, Audience] = field(default_factory=dict)
    trades: list[Trade] = field(default_factory=list)
    chat: list[Remark] = field(default_factory=list)
    serial: int = 0

    def find(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def member(self, seat: int) -> Member:
        return next(member for member in self.members if member.seat == seat)

    @property
    def players(self) -> list[Member]:
        """Those who have brought something to fight with."""
        return [member for member in self.members if member.roster]

    def audience_of(self, seat: int) -> Audience:
        return self.audiences.get(seat, Audience.ONLOOKERS)

    def trade_of(self, seat: int) -> Trade | None:
        return next((t for t in self.trades if any(each.seat == seat for each in t.traders)), None)

    def take_serial(self) -> int:
        self.serial += 1
        return self.serial
