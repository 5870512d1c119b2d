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


class Subject(StrEnum):
    REGION = "Região"
    ROUTE = "Rota"
    ITEM = "Item"
    SPECIES = "Espécie"
    MISSION = "Missão"
    BADGE = "Badge"


@dataclass(frozen=True, slots=True)
class Flaw:
    subject: Subject
    #: None when the row to blame does not exist.
    id: str | None
    name: str
    message: str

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
        messages = list(_region_flaws(region))
        if generations[region.generation] > 1:
            messages.append(f"Outra região já é da geração {region.generation}.")
        yield from (Flaw(Subject.REGION, region.id, region.name, text) for text in messages)

        path = [route for route in region.routes if route.kind is not RouteKind.SANCTUARY]
        found = [*_unlock_flaws(path), *_mythical_flaws(region, path)]
        for route in region.routes:
            found += [(route, text) for text in _route_flaws(route, starter_lines)]
            if route_ids[route.id] > 1:
                found.append((route, f"Outra rota já usa o código “{route.id}”."))
        for route, text in found:
            yield Flaw(Subject.ROUTE, route.id, f"{route.name} ({region.name})", text)


def check_items(content: Content) -> Iterator[Flaw]:
    for item in content.items:
        yield from (Flaw(Subject.ITEM, item.id, item.name, text) for text in _item_flaws(item))


def check_figures(content: Content) -> Iterator[Flaw]:
    for key, figures in content.figures.items():
        if key not in SPECIES:
            yield Flaw(Subject.SPECIES, None, key, "Esta espécie não existe.")
        for text in figure_flaws(figures):
            yield Flaw(Subject.SPECIES, key, _name(key), text)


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


def figure_flaws(figures: SpeciesFigures) -> Iterator[str]:
    yield from _outside("A taxa de captura", figures.capture_rate, FIGURE_RANGES["capture_rate"])
    yield from _outside("O XP base", figures.base_xp, FIGURE_RANGES["base_xp"])
    yield from _outside("O número de ciclos", figures.hatch_cycles, FIGURE_RANGES["hatch_cycles"])
    for points in figures.ev_yield:
        yield from _outside("O EV de cada atributo", points, FIGURE_RANGES["ev_yield"])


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


def _region_flaws(region: Region) -> Iterator[str]:
    yield from _outside("A geração", region.generation, GENERATIONS)
    if not region.starters:
        yield "Escolha pelo menos um inicial."
    yield from _list_flaws("Iniciais", region.starters)
    yield from elusive_flaws(region.starters)
    kinds = [route.kind for route in region.routes]
    for kind, name in ((RouteKind.FINAL, "uma rota final"), (RouteKind.SANCTUARY, "um Santuário")):
        if kinds.count(kind) != 1:
            yield f"Precisa de exatamente {name}, e tem {kinds.count(kind)}."
    if kinds != sorted(kinds, key=list(RouteKind).index):
        yield "As rotas comuns vêm primeiro, depois a final e por último o Santuário."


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


def _route_flaws(route: Route, starter_lines: set[str]) -> Iterator[str]:
    yield from _outside("O nível que abre a rota", route.unlock_level, LEVELS)
    yield from _outside("O nível mínimo", route.min_level, LEVELS)
    yield from _outside("O nível máximo", route.max_level, LEVELS)
    if route.min_level > route.max_level:
        yield f"O nível mínimo ({route.min_level}) passa do máximo ({route.max_level})."
    yield from _outside("A chance de bando", route.herd_percent, PERCENTS)
    yield from _list_flaws("Moradores", (resident.species for resident in route.residents))
    for resident in route.residents:
        if resident.weight is not None:
            yield from _outside(f"O peso de {_name(resident.species)}", resident.weight, WEIGHTS)
    yield from _list_flaws("Míticos", route.mythicals)
    yield from _guardian_flaws(route)
    if route.kind is not RouteKind.SANCTUARY:
        yield from _wildlife_flaws(route, starter_lines)


def _guardian_flaws(route: Route) -> Iterator[str]:
    alphas = (route.alpha,) if route.alpha else ()
    for where, guardians in (("Alfa", alphas), ("Lendários", route.legendaries)):
        yield from _list_flaws(where, (guardian.species for guardian in guardians))
        yield from elusive_flaws(guardian.species for guardian in guardians)
        for guardian in guardians:
            yield from _outside(f"O nível de {_name(guardian.species)}", guardian.level, LEVELS)
    if route.kind is RouteKind.FINAL:
        yield from _outside("O número de lendários", len(route.legendaries), LEGENDARIES)
    elif route.legendaries:
        yield "Só a rota final pode ter lendários."


def _wildlife_flaws(route: Route, starter_lines: set[str]) -> Iterator[str]:
    if not route.residents:
        yield "Não tem nenhum morador."
    elif all(is_absent(resident.species) for resident in route.residents):
        yield "Só tem Pokémon de missão, e ficaria vazia para quem não os conquistou."
    wild = [resident.species for resident in route.residents]
    for key in dict.fromkeys([*wild, route.alpha.species] if route.alpha else wild):
        if key not in SPECIES:
            continue
        if _line_of(key) in starter_lines:
            yield f"{_name(key)} é da linha de um inicial, que só vive no Santuário."
        if SPECIES[key].rarity is Rarity.MYTHICAL:
            yield f"{_name(key)} é mítico: o lugar dele é na lista de míticos."


def _item_flaws(item: Item) -> Iterator[str]:
    known = (*ITEM_EFFECTS, *HOLDABLE, *species_by_item(), *LIKED_BY)
    if item.id not in known and not item.is_retired:
        yield f"O jogo não tem efeito para o código “{item.id}”. Aposente ou apague o item."
    yield from _outside("O preço", item.price, PRICES)
