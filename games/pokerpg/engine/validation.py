"""Checks that content can be played to its end, and says in Portuguese what is wrong with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from games.pokerpg.engine.career.elusive import is_absent
from games.pokerpg.engine.content import Content, Item, Region, Route, RouteKind
from games.pokerpg.engine.dex.species import SPECIES, Rarity
from games.pokerpg.engine.evolution.paths import species_by_item
from games.pokerpg.engine.figures import FIGURE_RANGES, SpeciesFigures
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.holdables import HOLDABLE
from games.pokerpg.engine.journey.friends.snacks import LIKED_BY
from games.pokerpg.engine.spawns import exhaustion_level

GENERATIONS = range(1, 10)
LEVELS = range(1, 101)
PERCENTS = range(101)
WEIGHTS = range(1, 1001)
PRICES = range(1_000_000)
LEGENDARIES = range(1, 5)
#: Mythicals live on this many routes at the end of a region, not counting its Sanctuary.
MYTHICAL_ROUTES = 2
#: Lines that may be starters and still live in the wild.
WILD_STARTER_LINES = frozenset({"pichu", "eevee"})

#: A field, and what is wrong in it.
Fault = tuple[str | None, str]


class Subject(StrEnum):
    REGION = "Região"
    ROUTE = "Rota"
    ITEM = "Item"
    SPECIES = "Espécie"
    MISSION = "Missão"
    BADGE = "Badge"
    BOSS = "Chefe"


@dataclass(frozen=True, slots=True)
class Flaw:
    subject: Subject
    #: None when the row to blame does not exist.
    id: str | None
    name: str
    message: str
    #: The field of the row in which to mend it, if one is to blame.
    field: str | None = None

    @property
    def row(self) -> str:
        return f"{self.subject} {self.name}"


def check(content: Content) -> list[Flaw]:
    return [*check_world(content), *check_items(content), *check_figures(content)]


def check_world(content: Content) -> Iterator[Flaw]:
    if not content.regions:
        yield Flaw(Subject.REGION, None, "(nenhuma)", "O jogo precisa de pelo menos uma região.")
    starters = {key for region in content.regions for key in region.starters if key in SPECIES}
    starter_lines = {_line_of(key) for key in starters} - WILD_STARTER_LINES
    generations = Counter(region.generation for region in content.regions)
    route_ids = Counter(route.id for region in content.regions for route in region.routes)
    for region in content.regions:
        faults = list(_region_flaws(region))
        if generations[region.generation] > 1:
            faults.append(("generation", f"Outra região já é da geração {region.generation}."))
        for field, text in faults:
            yield Flaw(Subject.REGION, region.id, region.name, text, field)

        path = [route for route in region.routes if route.kind is not RouteKind.SANCTUARY]
        found: list[tuple[Route, str | None, str]] = [
            *((route, "unlock_level", text) for route, text in _unlock_flaws(path)),
            *((route, "mythicals", text) for route, text in _mythical_flaws(region, path)),
        ]
        for route in region.routes:
            found += [(route, *fault) for fault in _route_flaws(route, starter_lines)]
            if route_ids[route.id] > 1:
                found.append((route, None, f"Outra rota já usa o código “{route.id}”."))
        for route, field, text in found:
            yield Flaw(Subject.ROUTE, route.id, f"{route.name} ({region.name})", text, field)


def check_items(content: Content) -> Iterator[Flaw]:
    for item in content.items:
        for field, text in _item_flaws(item):
            yield Flaw(Subject.ITEM, item.id, item.name, text, field)


def check_figures(content: Content) -> Iterator[Flaw]:
    for key, figures in content.figures.items():
        if key not in SPECIES:
            yield Flaw(Subject.SPECIES, None, key, "Esta espécie não existe.")
        for field, text in figure_flaws(figures):
            yield Flaw(Subject.SPECIES, key, _name(key), text, field)


def species_flaw(key: str) -> str | None:
    """Why a species can be neither met nor chosen, if it cannot."""
    if key not in SPECIES:
        return f"A espécie “{key}” não existe."
    if SPECIES[key].battle_form_of:
        return f"{_name(key)} é uma forma que só existe durante a batalha."
    return None


def elusive_flaws(keys: Iterable[str]) -> Iterator[str]:
    """For the places where every player must find the species."""
    for key in filter(is_absent, keys):
        yield f"{_name(key)} é um Pokémon de missão, e não existe para todos os jogadores."


def figure_flaws(figures: SpeciesFigures) -> Iterator[Fault]:
    for field, what, value in (
        ("capture_rate", "A taxa de captura", figures.capture_rate),
        ("base_xp", "O XP base", figures.base_xp),
        ("hatch_cycles", "O número de ciclos", figures.hatch_cycles),
        *(("ev_yield", "O EV de cada atributo", points) for points in figures.ev_yield),
    ):
        yield from _at(field, _outside(what, value, FIGURE_RANGES[field]))


def _at(field: str, texts: Iterable[str]) -> Iterator[Fault]:
    return ((field, text) for text in texts)


def _name(key: str) -> str:
    return SPECIES[key].name if key in SPECIES else key


def _line_of(key: str) -> str:
    return SPECIES[SPECIES[key].base].lineage[0].base


def _outside(what: str, value: int, allowed: range) -> Iterator[str]:
    if value not in allowed:
        yield f"{what} precisa ficar entre {allowed[0]} e {allowed[-1]}, e está em {value}."


def _list_flaws(where: str, keys: Iterable[str]) -> Iterator[str]:
    for key, times in Counter(keys).items():
        if flaw := species_flaw(key):
            yield f"{where}: {flaw}"
        if times > 1:
            yield f"{where}: {_name(key)} aparece {times} vezes."


def _region_flaws(region: Region) -> Iterator[Fault]:
    yield from _at("generation", _outside("A geração", region.generation, GENERATIONS))
    if not region.starters:
        yield "starters", "Escolha pelo menos um inicial."
    yield from _at("starters", _list_flaws("Iniciais", region.starters))
    yield from _at("starters", elusive_flaws(region.starters))
    kinds = [route.kind for route in region.routes]
    for kind, name in ((RouteKind.FINAL, "uma rota final"), (RouteKind.SANCTUARY, "um Santuário")):
        if kinds.count(kind) != 1:
            yield None, f"Precisa de exatamente {name}, e tem {kinds.count(kind)}."
    if kinds != sorted(kinds, key=list(RouteKind).index):
        yield None, "As rotas comuns vêm primeiro, depois a final e por último o Santuário."


def _unlock_flaws(path: list[Route]) -> Iterator[tuple[Route, str]]:
    if path and path[0].unlock_level != 1:
        yield path[0], "É a primeira rota da região, então precisa abrir no nível 1."
    reach = 0
    for earlier, route in pairwise(path):
        reach = max(reach, exhaustion_level(earlier))
        opens = f"Abre no nível {route.unlock_level}"
        if route.unlock_level < earlier.unlock_level:
            yield route, f"{opens}, antes da anterior, {earlier.name} ({earlier.unlock_level})."
        elif route.unlock_level > reach:
            yield route, f"{opens}, mas no Roguelike as anteriores se esgotam depois do {reach}."


def _mythical_flaws(region: Region, path: list[Route]) -> Iterator[tuple[Route, str]]:
    allowed = {route.id for route in path[-MYTHICAL_ROUTES:]}
    for route in region.routes:
        if route.mythicals and route.id not in allowed:
            yield route, "Só as duas últimas rotas antes do Santuário podem ter míticos."
        for key in route.mythicals:
            if key in SPECIES and SPECIES[key].rarity is not Rarity.MYTHICAL:
                yield route, f"Míticos: {_name(key)} não é mítico."


def _route_flaws(route: Route, starter_lines: set[str]) -> Iterator[Fault]:
    yield from _at("unlock_level", _outside("O nível que abre a rota", route.unlock_level, LEVELS))
    yield from _at("min_level", _outside("O nível mínimo", route.min_level, LEVELS))
    yield from _at("max_level", _outside("O nível máximo", route.max_level, LEVELS))
    if route.min_level > route.max_level:
        yield (
            "min_level",
            f"O nível mínimo ({route.min_level}) passa do máximo ({route.max_level}).",
        )
    yield from _at("herd_percent", _outside("A chance de bando", route.herd_percent, PERCENTS))
    yield from _at(
        "residents", _list_flaws("Moradores", (resident.species for resident in route.residents))
    )
    for resident in route.residents:
        if resident.weight is not None:
            yield from _at(
                "residents",
                _outside(f"O peso de {_name(resident.species)}", resident.weight, WEIGHTS),
            )
    yield from _at("mythicals", _list_flaws("Míticos", route.mythicals))
    yield from _guardian_flaws(route)
    if route.kind is not RouteKind.SANCTUARY:
        yield from _wildlife_flaws(route, starter_lines)


def _guardian_flaws(route: Route) -> Iterator[Fault]:
    alphas = (route.alpha,) if route.alpha else ()
    for field, where, guardians in (
        ("alpha", "Alfa", alphas),
        ("legendaries", "Lendários", route.legendaries),
    ):
        yield from _at(field, _list_flaws(where, (guardian.species for guardian in guardians)))
        yield from _at(field, elusive_flaws(guardian.species for guardian in guardians))
        for guardian in guardians:
            yield from _at(
                field, _outside(f"O nível de {_name(guardian.species)}", guardian.level, LEVELS)
            )
    if route.kind is RouteKind.FINAL:
        yield from _at(
            "legendaries", _outside("O número de lendários", len(route.legendaries), LEGENDARIES)
        )
    elif route.legendaries:
        yield "legendaries", "Só a rota final pode ter lendários."


def _wildlife_flaws(route: Route, starter_lines: set[str]) -> Iterator[Fault]:
    if not route.residents:
        yield "residents", "Não tem nenhum morador."
    elif all(is_absent(resident.species) for resident in route.residents):
        yield "residents", "Só tem Pokémon de missão, e ficaria vazia para quem não os conquistou."
    wild = [resident.species for resident in route.residents]
    for key in dict.fromkeys([*wild, route.alpha.species] if route.alpha else wild):
        if key not in SPECIES:
            continue
        field = "residents" if key in wild else "alpha"
        if _line_of(key) in starter_lines:
            yield field, f"{_name(key)} é da linha de um inicial, que só vive no Santuário."
        if SPECIES[key].rarity is Rarity.MYTHICAL:
            yield field, f"{_name(key)} é mítico: o lugar dele é na lista de míticos."


def _item_flaws(item: Item) -> Iterator[Fault]:
    known = (*ITEM_EFFECTS, *HOLDABLE, *species_by_item(), *LIKED_BY)
    if item.id not in known and not item.is_retired:
        yield (
            "is_retired",
            f"O jogo não tem efeito para o código “{item.id}”. Aposente ou apague o item.",
        )
    yield from _at("price", _outside("O preço", item.price, PRICES))
