"""A journey as its player sees it, with every command that is on offer."""

from enum import StrEnum

from games.pokerpg.engine.content import Biome, RouteKind
from games.pokerpg.engine.pokemon import Gender
from games.pokerpg.engine.views.basics import Look, Meter, MoveView, Tag
from games.pokerpg.engine.views.beats import Line
from games.pokerpg.engine.views.bosses import BossChallenge
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.friends import CourtingView, Errand, FriendsView, HunterView
from games.pokerpg.engine.views.items import BagDivision, ShopView
from games.pokerpg.engine.views.missions import MissionsView
from games.pokerpg.engine.views.nest import NestView
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.saga import SagaView
from games.pokerpg.engine.views.scene import CallingView, Forecast, Scene, SkillView
from games.pokerpg.engine.views.wildlife import WildlifeView


class Phase(StrEnum):
    EXPLORING = "exploring"
    SHOPPING = "shopping"
    BATTLE = "battle"
    QUESTION = "question"
    TALKING = "talking"
    ENDED = "ended"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    RETIRED = "retired"


@view
class StatRow:
    label: str
    value: int
    base: int
    iv: int
    ev: int
    #: +1 or -1 where the nature tilts this stat.
    tilt: int


@view
class Need:
    text: str
    is_met: bool


@view
class EvolutionView:
    name: str
    look: Look
    needs: list[Need]


@view
class Sheet:
    uid: int
    name: str
    species_name: str
    look: Look
    level: int
    gender: Gender
    types: list[Tag]
    hp: Meter
    #: Within the current level.
    xp: Meter
    status: Tag | None
    nature: Tag
    ability: Tag
    item: Tag | None
    bond: Meter
    stats: list[StatRow]
    moves: list[MoveView]
    evolutions: list[EvolutionView]
    #: Present when an evolution that needs no item to be used is ready.
    evolve: Offer | None
    unequip: Offer | None
    #: Each swaps the move at its position with the next one.
    swaps: list[Offer]
    #: In the Saga.
    calling: CallingView | None = None


@view
class RouteCard:
    id: str
    number: int
    name: str
    kind: RouteKind
    biome: Biome
    min_level: int
    max_level: int
    is_current: bool
    is_open: bool
    is_exhausted: bool
    is_alpha_beaten: bool
    climate: list[Tag]
    travel: Offer


@view
class Foe:
    name: str
    look: Look
    level: int


@view
class Challenge:
    title: str
    description: str
    foes: list[Foe]
    is_beaten: bool
    offer: Offer


@view
class PlaceView:
    """The current route."""

    id: str
    name: str
    biome: Biome
    atmosphere: str
    #: The weather and the terrain that every battle here starts with.
    climate: list[Tag]
    explore: Offer
    centre: Offer
    centre_price: int
    shop: Offer
    challenges: list[Challenge]
    boss: BossChallenge | None = None
    #: Only while exploring.
    wildlife: WildlifeView | None
    #: Leaving for another region, once that is possible.
    cross: Offer | None


@view
class Aim:
    """One way to use a move. There are several where a target must be chosen."""

    target: int | None
    target_name: str | None
    forecast: Forecast | None
    offer: Offer


@view
class MoveButton:
    move: MoveView
    aims: list[Aim]


@view
class GimmickOption:
    """A Mega form, a Tera type, or an attack and its target."""

    tag: Tag
    types: list[Tag]
    look: Look | None = None
    forecast: Forecast | None = None
    offer: Offer


@view
class GimmickButton:
    gimmick: Tag
    #: Why it cannot be used now, in which case it has no options.
    refusal: str | None
    options: list[GimmickOption]


@view
class SkillButton:
    skill: SkillView
    aims: list[Aim]


@view
class MemberTurn:
    """Each of its offers is a round with one pick. A screen joins the picks into one round."""

    uid: int
    name: str
    #: It is on automatic or in the middle of a move, and there is nothing to ask.
    is_settled: bool
    moves: list[MoveButton]
    skills: list[SkillButton]
    wait: Offer


@view
class AutomaticSwitch:
    uid: int
    name: str
    is_on: bool
    flip: Offer


@view
class CompanyView:
    #: Those who stand, the leader first: the bag and snacks take that one's turn.
    members: list[MemberTurn]
    #: A round in which everyone chooses alone.
    improvise: Offer
    switches: list[AutomaticSwitch]
    #: For each wild on the field, the snack that it likes best.
    snacks: list[Errand]
    primer: list[Tag]


@view
class BattleView:
    title: str
    scene: Scene
    gimmicks: list[GimmickButton]
    moves: list[MoveButton]
    flee: Offer
    #: Offered beside an ally.
    retreat: Offer | None
    #: In place of the moves, with the reason that the player is out of the fight.
    watch: Errand | None
    hunter: HunterView | None
    courting: CourtingView | None
    #: In the Saga.
    company: CompanyView | None = None


@view
class Choice:
    label: str
    detail: str = ""
    move: MoveView | None = None
    look: Look | None = None
    offer: Offer


@view
class QuestionView:
    title: str
    text: str
    look: Look | None = None
    move: MoveView | None = None
    choices: list[Choice]


@view
class ScoreRow:
    label: str
    #: How the row was worked out: "12 × 10".
    working: str
    #: "+120" or "×1,5".
    effect: str


@view
class EndingView:
    result: Result
    title: str
    text: str
    score: int
    rows: list[ScoreRow]


@view
class JourneyView:
    phase: Phase
    mode: Tag
    region: Tag
    money: int
    #: What fainting would cost now, in a few words.
    stakes: Tag
    #: The player first, then any allies.
    party: list[Sheet]
    #: Left out during a battle, where thirty sheets would ride along with every turn.
    hideout: list[Sheet]
    friends: FriendsView
    routes: list[RouteCard]
    place: PlaceView
    missions: MissionsView
    bag: list[BagDivision]
    nest: NestView
    battle: BattleView | None
    shop: ShopView | None
    question: QuestionView | None
    ending: EndingView | None
    end_journey: Offer
    #: The code of the room that the journey is lent to.
    lent_to: str | None = None
    #: The latest lines, oldest first.
    log: list[Line]
    is_test: bool = False
    saga: SagaView | None = None


@view
class Summary:
    """A journey in one line of a list."""

    name: str
    look: Look
    level: int
    mode: Tag
    region: Tag
    route_name: str
    biome: Biome
    result: Result | None
    score: int
    #: The generations whose legendaries were beaten, even if the journey went on and was lost.
    generations_won: list[int]
    #: The latest title that a mission gave.
    honour: str | None = None
    is_daily: bool = False
    is_test: bool = False
    played_offline: bool = False
    is_unverified: bool = False
