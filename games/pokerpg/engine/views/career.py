"""A career as its player, and their friends, see it."""

from dataclasses import field

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.views.basics import Look, Meter, MoveView, Tag
from games.pokerpg.engine.views.creation import BaseStat
from games.pokerpg.engine.views.declaring import small_view, view
from games.pokerpg.engine.views.journey import Result, StatRow


@view
class NamedLook:
    name: str
    look: Look


@view
class Headline:
    #: The species with the most finished journeys.
    favourite: NamedLook | None
    journeys: int
    journeys_won: int
    best_score: int
    top_level: int
    most_money: int
    most_missions: int
    seconds_played: int
    knockouts: int
    species_in_all: int
    species_seen: int
    species_befriended: int
    shinies_seen: int
    shinies_befriended: int
    badges: int


@small_view
class Track:
    label: str
    meter: Meter


@view
class Medal:
    """A prize, won or on its way. Its picture is the look, or else the symbol."""

    id: str
    name: str
    look: Look | None = None
    symbol: str = ""
    type: Type | None = None
    detail: str = ""
    reward: str = ""
    tracks: list[Track] = field(default_factory=list)
    is_earned: bool = True


@view
class MedalCase:
    title: str
    rule: str = ""
    medals: list[Medal]


@view
class UnlocksView:
    rule: str
    unlocked: list[NamedLook]
    #: The nearest first.
    almost: list[Medal]


@view
class AchievementsView:
    #: All that the badges give to a new journey, in a sentence.
    perks: str
    badges: list[MedalCase]
    unlocks: UnlocksView
    elusive: list[Medal]
    gimmicks: list[MedalCase]


@view
class KnownSpecies:
    id: str
    number: int
    name: str
    is_befriended: bool
    is_seen_shiny: bool
    is_befriended_shiny: bool


@view
class DexGeneration:
    generation: int
    first: int
    last: int


@view
class PokedexView:
    generations: list[DexGeneration]
    known: list[KnownSpecies]
    shinies_seen: int
    shinies_befriended: int


@view
class Habitat:
    region: str
    route: str
    levels: str
    #: Set where it is not the default form.
    form: str | None
    #: Its share of the wild encounters, and any fight that it waits in.
    ways: list[str]


@view
class SpeciesPage:
    id: str
    number: int
    name: str
    types: list[Tag]
    stats: list[BaseStat]
    abilities: list[Tag]
    hidden_ability: Tag | None
    seen: int
    defeated: int
    befriended: int
    seen_shiny: int
    habitats: list[Habitat]
    #: Why it is not met in the wild, if it is not.
    absence: str | None


@view
class PastJourney:
    name: str
    species_name: str
    look: Look
    level: int
    mode: str
    region: str
    result: Result
    score: int


@view
class FamerView:
    journey: PastJourney
    types: list[Tag]
    nature: Tag
    ability: Tag
    item: str | None
    stats: list[StatRow]
    moves: list[MoveView]


@view
class CareerView:
    headline: Headline
    savings: int
    savings_percent: int
    #: The best journey with each species, best first.
    bests: list[PastJourney]
    hall: list[FamerView]
    hall_size: int


@view
class RecordRow:
    #: A field of `Figures`.
    id: str
    label: str
    value: int
    #: Over the earlier journeys with the species, if there were any.
    best: int | None
    is_record: bool


@view
class LegacyView:
    """What a finished journey left to the career."""

    species_name: str
    records: list[RecordRow]
    prizes: list[Medal]
    savings: int
    hall_place: int | None
    #: It then sets no record and leaves no savings.
    is_unverified: bool
