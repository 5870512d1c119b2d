"""Everything that a journey remembers."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.pokerpg.engine.battle.api import Battle
from games.pokerpg.engine.battle.saga.callings import Calling
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.daily import Daily
from games.pokerpg.engine.journey.entries import Moment
from games.pokerpg.engine.journey.friends.state import Courtship, Order
from games.pokerpg.engine.journey.hunters.state import Hunter
from games.pokerpg.engine.journey.marks import Marks
from games.pokerpg.engine.journey.nest.egg import Egg, Newborn
from games.pokerpg.engine.journey.questions import Question
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.journey.weekly.changes import BossNews
from games.pokerpg.engine.journey.wildlife.repel import Repel
from games.pokerpg.engine.missions.mission import Diary
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.saga.world.progress import Progress
from games.pokerpg.engine.views.beats import Line
from games.pokerpg.engine.views.journey import Phase, Result


class Stream(StrEnum):
    """Each purpose has its own dice, so that how one fights does not change whom one meets."""

    EXPLORING = "exploring"
    BIRTHS = "births"
    BATTLE = "battle"
    LOOT = "loot"
    EGGS = "eggs"


class EncounterKind(StrEnum):
    WILD = "wild"
    HUNTER = "hunter"
    ALPHA = "alpha"
    LEGENDARIES = "legendaries"
    WEEKLY = "weekly"
    #: Those of a Saga's script, without and with a boss.
    BAND = "band"
    BOSS = "boss"


@dataclass(slots=True, kw_only=True)
class Encounter:
    kind: EncounterKind
    battle: Battle
    #: The foes that have fainted and given their experience.
    beaten: list[int] = field(default_factory=list)
    #: The level at which each of the party began, to tell afterwards what was outgrown.
    levels: dict[int, int]
    hunter: Hunter | None = None
    #: The id of the weekly boss.
    boss: str | None = None
    courtship: Courtship = field(default_factory=Courtship)

    @property
    def captives(self) -> list[int]:
        return self.hunter.captives if self.hunter else []


@dataclass(slots=True)
class Tally:
    wins: int = 0
    wins_since_centre: int = 0
    hunters: int = 0
    friends: int = 0
    allies_lost: int = 0
    evolutions: int = 0
    faints: int = 0
    centre_visits: int = 0
    money_spent: int = 0
    discs_used: int = 0
    most_money: int = 0
    #: How many times the journey went on into another region.
    crossings: int = 0
    seconds_played: int = 0


@dataclass(slots=True, kw_only=True)
class Journey:
    mode: Mode
    standing: Standing
    pack: int
    started_at: int
    #: When the latest entry was played.
    moment: Moment
    dice: dict[Stream, Dice]
    daily: Daily | None = None
    marks: Marks = field(default_factory=Marks)
    region: str
    route: str
    #: The routes bring their own weather and terrain into battle.
    has_climate: bool = False
    #: The player's level on crossing into this region, to which its levels are scaled.
    arrival_level: int | None = None
    #: The player first, then any allies.
    party: list[Pokemon] = field(default_factory=list)
    #: Friends who wait out of the party.
    hideout: list[Pokemon] = field(default_factory=list)
    eggs: list[Egg] = field(default_factory=list)
    newborns: list[Newborn] = field(default_factory=list)
    #: By uid. An ally with none fights freely.
    orders: dict[int, Order] = field(default_factory=dict)
    #: In the Saga: each friend's calling by uid, and the companions left to choose alone.
    callings: dict[int, Calling] = field(default_factory=dict)
    on_automatic: list[int] = field(default_factory=list)
    next_uid: int = 1
    money: int = 0
    bag: dict[str, int] = field(default_factory=dict)
    #: On keys 1 and 2. One that runs out keeps its key, for when there is more of it.
    quick_items: list[str] = field(default_factory=list)
    encounter: Encounter | None = None
    is_shopping: bool = False
    questions: list[Question] = field(default_factory=list)
    alphas_beaten: list[str] = field(default_factory=list)
    #: Alphas and legendaries of other players' routes, each of which pays a prize once.
    guardians_helped_with: list[str] = field(default_factory=list)
    #: The code of the room that has it. Until it is given back, it takes no command.
    lent_to: str | None = None
    generations_won: list[int] = field(default_factory=list)
    diary: Diary = field(default_factory=Diary)
    #: What this journey adds to `standing.sightings`.
    sightings: dict[str, int] = field(default_factory=dict)
    boss_news: BossNews | None = None
    repel: Repel | None = None
    hunts_shiny: bool = False
    forgoes_perks: bool = False
    #: The species hunted, by route.
    quarries: dict[str, str] = field(default_factory=dict)
    #: Dealt by the player in the battle under way.
    uncounted_damage: int = 0
    #: The species for whose Gigantamax this journey has counted.
    veteran_as: list[str] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    result: Result | None = None
    #: The hunter in whose ball the journey ended.
    captor: Hunter | None = None
    log: list[Line] = field(default_factory=list)
    saga: Progress | None = None

    def __post_init__(self) -> None:
        # Party and battle share their Pokémon, and a save writes them out twice.
        if self.encounter:
            fighting = {each.uid: each.pokemon for each in self.encounter.battle.ours.fighters}
            self.party = [fighting.get(pokemon.uid, pokemon) for pokemon in self.party]

    @property
    def hero(self) -> Pokemon:
        return self.party[0]

    @property
    def allies(self) -> list[Pokemon]:
        return self.party[1:]

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.ENDED
        if self.encounter:
            return Phase.BATTLE
        if self.questions:
            return Phase.QUESTION
        if self.saga and self.saga.talk and not self.is_shopping:
            return Phase.TALKING
        return Phase.SHOPPING if self.is_shopping else Phase.EXPLORING

    def member(self, uid: int) -> Pokemon:
        return next(pokemon for pokemon in self.party if pokemon.uid == uid)

    def order_of(self, ally: Pokemon) -> Order:
        return self.orders.get(ally.uid, Order.FREE)

    def take_uid(self) -> int:
        self.next_uid += 1
        return self.next_uid - 1

    def earn(self, amount: int) -> None:
        self.money += amount
        self.tally.most_money = max(self.tally.most_money, self.money)

    def spend(self, amount: int) -> None:
        self.money -= amount
        self.tally.money_spent += amount

    def stow(self, item: str, quantity: int = 1) -> None:
        self.bag[item] = self.bag.get(item, 0) + quantity

    def use_up(self, item: str, quantity: int = 1) -> None:
        self.bag[item] -= quantity
        if not self.bag[item]:
            del self.bag[item]
