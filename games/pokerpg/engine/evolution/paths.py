"""Turns the dex's evolutions into lists of requirements."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from games.pokerpg.engine.dex.species import SPECIES, Evolution, EvolutionMethod, Species
from games.pokerpg.engine.evolution import requirements as req
from games.pokerpg.engine.evolution.requirements import Candidate, Requirement
from games.pokerpg.engine.evolution.special_cases import SPECIAL_CASES
from games.pokerpg.engine.pokemon import Gender

LINKING_CORD = "linkingcord"
#: The items that are used on a Pokémon to evolve it. Listed, so that starting up reads no dex.
TRIGGERS = (
    *("firestone", "waterstone", "thunderstone", "leafstone", "moonstone", "sunstone"),
    *("shinystone", "duskstone", "dawnstone", "icestone", LINKING_CORD),
    *("galaricacuff", "galaricawreath", "sweetapple", "tartapple", "syrupyapple", "crackedpot"),
    *("chippedpot", "unremarkableteacup", "masterpieceteacup", "auspiciousarmor", "maliciousarmor"),
    *("metalalloy", "blackaugurite", "peatblock", "strawberrysweet"),
    *("scrollofdarkness", "scrollofwaters"),
)
_ONLY_GENDER = {0: Gender.MALE, 8: Gender.FEMALE}


@dataclass(frozen=True)
class Path:
    into: str
    requirements: tuple[Requirement, ...]

    @cached_property
    def trigger(self) -> str | None:
        """The item to use. With none, the evolution offers itself."""
        return next((each.item for each in self.requirements if isinstance(each, req.Uses)), None)

    @cached_property
    def items(self) -> tuple[str, ...]:
        """All that evolving spends."""
        return tuple(each.item for each in self.requirements if isinstance(each, req.Has))

    def missing(self, by: Candidate) -> list[Requirement]:
        return [each for each in self.requirements if not each.is_met(by)]

    def is_barred(self, by: Candidate) -> bool:
        return any(each.is_inborn for each in self.missing(by))


@cache
def paths_of(species_id: str) -> tuple[Path, ...]:
    species = SPECIES[species_id]
    evolutions = {each.into: each for each in (*species.evolutions, *_borrowed(species))}
    if species.home is None:
        for usual in list(evolutions.values()):
            for into in _regional_results().get(usual.into, ()):
                evolutions.setdefault(into, usual)
    forms = [SPECIES[into] for into in evolutions]
    return tuple(
        Path(into, _with_everstone((*_asked(species, each), *_place(SPECIES[into], forms))))
        for into, each in evolutions.items()
    )


def path_into(species_id: str, into: str) -> Path:
    return next(path for path in paths_of(species_id) if path.into == into)


def ready_evolutions(by: Candidate, trigger: str | None = None) -> tuple[str, ...]:
    paths = paths_of(by.pokemon.species_id)
    return tuple(path.into for path in paths if path.trigger == trigger and not path.missing(by))


@cache
def species_by_item() -> dict[str, tuple[str, ...]]:
    """Every item that an evolution spends, and who evolves with it."""
    found: dict[str, dict[str, None]] = {}
    for species in SPECIES.values():
        for path in paths_of(species.id) if species.evolutions else ():
            for item in path.items:
                found.setdefault(item, {})[species.id] = None
    return {item: tuple(species) for item, species in found.items()}


def _borrowed(species: Species) -> Iterator[Evolution]:
    """Forms such as the antique Sinistea live nowhere, so the usual one evolves for them."""
    for form in _unseen_forms():
        if form.base == species.id:
            yield from form.evolutions


@cache
def _unseen_forms() -> tuple[Species, ...]:
    return tuple(
        species
        for species in SPECIES.values()
        if species.evolutions and species.form and not species.home and not species.evolves_from
    )


@cache
def _regional_results() -> dict[str, list[str]]:
    """By usual form. The dex gives most of them only to a parent that is regional too."""
    found: dict[str, list[str]] = {}
    for species in SPECIES.values():
        if species.home and species.evolves_from:
            found.setdefault(species.base, []).append(species.id)
    return found


def _asked(species: Species, evolution: Evolution) -> Iterator[Requirement]:
    if evolution.level:
        yield req.Level(evolution.level)
    if evolution.method is EvolutionMethod.BOND:
        yield req.Bond()
    if evolution.method is EvolutionMethod.TRADE:
        yield req.Uses(LINKING_CORD)
    if evolution.item:
        is_used = evolution.method is EvolutionMethod.ITEM
        yield req.Uses(evolution.item) if is_used else req.Has(evolution.item)
    if evolution.move:
        yield req.Knows(evolution.move)
    if evolution.time:
        yield req.TimeOfDay(evolution.time)
    eighths = SPECIES[evolution.into].female_eighths
    if eighths in _ONLY_GENDER and eighths != species.female_eighths:
        yield req.OfGender(_ONLY_GENDER[eighths])
    yield from SPECIAL_CASES.get(evolution.into, ())


def _place(form: Species, forms: list[Species]) -> Iterator[Requirement]:
    """Where a species has both a usual and a regional result, the place decides."""
    homes = [other.home for other in forms if other.base == form.base]
    if form.home is None:
        yield from (req.InHome(home, is_there=False) for home in homes if home)
    elif None in homes:
        yield req.InHome(form.home)


def _with_everstone(requirements: tuple[Requirement, ...]) -> tuple[Requirement, ...]:
    """An Everstone holds back only what would come unasked."""
    is_asked_for = any(isinstance(each, req.Uses) for each in requirements)
    return requirements if is_asked_for else (*requirements, req.NoEverstone())
