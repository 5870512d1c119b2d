"""Joins PokéAPI's tables into figures, under our species' ids."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from games.pokerpg.content.pokeapi.sheets import Line, read_lines
from games.pokerpg.content.pokeapi.sources import Source
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.figures import FIGURE_RANGES, Growth, SpeciesFigures, estimate_figures

Value = TypeVar("Value")

GROWTHS, KINDS, FORMS, STATS = (
    "growth_rates.csv",
    "pokemon_species.csv",
    "pokemon.csv",
    "pokemon_stats.csv",
)
COLUMNS = {
    GROWTHS: ("id", "identifier"),
    KINDS: ("id", "capture_rate", "hatch_counter", "growth_rate_id"),
    FORMS: ("id", "identifier", "species_id", "base_experience", "is_default"),
    STATS: ("pokemon_id", "stat_id", "effort"),
}
GROWTH_BY_IDENTIFIER = {
    "slow": Growth.SLOW,
    "medium": Growth.MEDIUM_FAST,
    "fast": Growth.FAST,
    "medium-slow": Growth.MEDIUM_SLOW,
    "slow-then-very-fast": Growth.ERRATIC,
    "fast-then-very-slow": Growth.FLUCTUATING,
}
#: PokéAPI numbers the stats from 1, in the order of `Stats`.
STAT_IDS = range(1, len(Stats._fields) + 1)
#: Our id → theirs, where the two sources take different forms for the default.
ALIASES = {"minior": "miniorred"}


@dataclass(frozen=True, kw_only=True)
class _Form:
    #: PokéAPI's identifier, spelt as our ids are.
    name: str
    is_default: bool
    #: None for the forms that PokéAPI has no value for yet.
    base_xp: int | None
    ev_yield: Stats


def read_figures(source: Source) -> dict[str, SpeciesFigures]:
    """Figures for every form of each species that the files list. Raises PokeapiError."""
    lines = {file: read_lines(file, source(file), columns) for file, columns in COLUMNS.items()}
    growths = {key: _growth(line) for key, line in _by_id(lines[GROWTHS]).items()}
    kinds = _by_id(lines[KINDS])
    forms = _forms_by_number(kinds, _by_id(lines[FORMS]), lines[STATS])
    figures = {}
    for species in SPECIES.values():
        if kind := kinds.get(species.number):
            form = _matching_form(species, forms[species.number])
            figures[species.id] = SpeciesFigures(
                capture_rate=kind.integer("capture_rate", FIGURE_RANGES["capture_rate"]),
                growth=_referred(kind, "growth_rate_id", growths, GROWTHS),
                base_xp=form.base_xp or estimate_figures(species).base_xp,
                ev_yield=form.ev_yield,
                hatch_cycles=kind.integer("hatch_counter", FIGURE_RANGES["hatch_cycles"]),
            )
    if not figures:
        raise lines[KINDS][0].error("nenhuma espécie do arquivo existe no jogo")
    return figures


def _by_id(lines: list[Line]) -> dict[int, Line]:
    found: dict[int, Line] = {}
    for line in lines:
        first = found.setdefault(line.integer("id"), line)
        if first is not line:
            raise line.error(f"o id {line.cells['id']} já apareceu na linha {first.number}")
    return found


def _referred(line: Line, column: str, table: Mapping[int, Value], file: str) -> Value:
    """A reference that leads nowhere is also how a file that was cut short shows."""
    if (key := line.integer(column)) not in table:
        raise line.error(f"“{column}” é {key}, que não está em {file}")
    return table[key]


def _growth(line: Line) -> Growth:
    identifier = line.cells["identifier"].lower()
    if identifier not in GROWTH_BY_IDENTIFIER:
        raise line.error(f"a curva “{identifier[:40]}” não é conhecida")
    return GROWTH_BY_IDENTIFIER[identifier]


def _forms_by_number(
    kinds: dict[int, Line], pokemon: dict[int, Line], stats: list[Line]
) -> dict[int, list[_Form]]:
    efforts: dict[int, dict[int, int]] = {key: {} for key in pokemon}
    for line in stats:
        effort = _referred(line, "pokemon_id", efforts, FORMS)
        if (stat := line.integer("stat_id", STAT_IDS)) in effort:
            raise line.error(f"o atributo {stat} deste Pokémon já apareceu")
        effort[stat] = line.integer("effort", FIGURE_RANGES["ev_yield"])

    forms: dict[int, list[_Form]] = {number: [] for number in kinds}
    for key, line in pokemon.items():
        if len(efforts[key]) != len(STAT_IDS):
            raise line.error(f"faltam atributos deste Pokémon em {STATS}")
        has_xp = bool(line.cells["base_experience"])
        form = _Form(
            name=re.sub(r"[^a-z0-9]", "", line.cells["identifier"].lower()),
            is_default=bool(line.integer("is_default", range(2))),
            base_xp=line.integer("base_experience", FIGURE_RANGES["base_xp"]) if has_xp else None,
            ev_yield=Stats(*(efforts[key][stat] for stat in STAT_IDS)),
        )
        _referred(line, "species_id", forms, KINDS).append(form)

    for number, line in kinds.items():
        if sum(form.is_default for form in forms[number]) != 1:
            raise line.error(f"a espécie precisa de exatamente uma forma padrão em {FORMS}")
    return forms


def _matching_form(species: Species, forms: list[_Form]) -> _Form:
    """The form of the same name; else one whose name only goes on longer or stops sooner, such as
    "tauros-paldea-aqua-breed" for taurospaldeaaqua; else the default one."""
    name = ALIASES.get(species.id, species.id)
    same = [form for form in forms if form.name == name]
    near = [
        form
        for form in forms
        if species.form
        and form.name not in SPECIES
        and (form.name.startswith(name) or name.startswith(form.name))
    ]
    default = [form for form in forms if form.is_default]
    return min(same or near or default, key=lambda form: (len(form.name), form.name))
