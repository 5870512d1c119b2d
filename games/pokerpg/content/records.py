"""Turns the rows of a pack into the engine's content. Needs no Django."""

from collections import defaultdict
from dataclasses import replace
from typing import TypeVar, cast

from mashumaro.codecs import BasicDecoder, BasicEncoder

from games.packs.rows import Records, Row, Rows
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.career.badges import Badge
from games.pokerpg.engine.content import Item, Region, Route, RouteKind
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.figures import SpeciesFigures, estimate_figures
from games.pokerpg.engine.missions.mission import Mission

Value = TypeVar("Value")

#: The names of the figures in a row, where the EV yield is spread over one field per stat.
EV_FIELDS = tuple(f"ev_{stat}" for stat in Stats._fields)
FIGURE_FIELDS = ("capture_rate", "growth", "base_xp", *EV_FIELDS, "hatch_cycles")


_codecs: dict[type, tuple[BasicDecoder[object], BasicEncoder[object]]] = {}


def _codec(as_type: type) -> tuple[BasicDecoder[object], BasicEncoder[object]]:
    if as_type not in _codecs:
        _codecs[as_type] = BasicDecoder(as_type), BasicEncoder(as_type)
    return _codecs[as_type]


def decode_row(key: str, row: Row, as_type: type[Value]) -> Value:
    try:
        return cast(Value, _codec(as_type)[0].decode({**row, "id": key}))
    except (ValueError, LookupError) as error:
        field = getattr(error, "field_name", "?")
        raise ValueError(f"em “{key}”, o campo “{field}” falta ou não é válido") from error


def encode_row(value: object) -> Row:
    row: Row = _codec(type(value))[1].encode(value)
    return {name: field for name, field in row.items() if name != "id"}


def _in_order(rows: Rows, field: str = "position") -> list[tuple[str, Row]]:
    """JSON objects lose their order in PostgreSQL, so the order is a field."""
    return sorted(rows.items(), key=lambda pair: (pair[1].get(field, 0), pair[0]))


def regions_from(records: Records) -> tuple[Region, ...]:
    """Retired regions and routes are left out."""
    routes: dict[object, list[Route]] = defaultdict(list)
    for key, row in _in_order(records["routes"]):
        if not row["is_retired"]:
            routes[row["region"]].append(decode_row(key, row, Route))
    kinds = list(RouteKind)
    return tuple(
        replace(
            decode_row(key, row | {"routes": []}, Region),
            routes=tuple(sorted(routes[key], key=lambda route: kinds.index(route.kind))),
        )
        for key, row in _in_order(records["regions"], "generation")
        if not row["is_retired"]
    )


def items_from(records: Records) -> tuple[Item, ...]:
    return tuple(decode_row(key, row, Item) for key, row in _in_order(records["items"]))


def missions_from(records: Records) -> tuple[Mission, ...]:
    return tuple(decode_row(key, row, Mission) for key, row in _in_order(records["missions"]))


def badges_from(records: Records) -> tuple[Badge, ...]:
    return tuple(decode_row(key, row, Badge) for key, row in _in_order(records["badges"]))


def bosses_from(records: Records) -> tuple[Boss, ...]:
    return tuple(decode_row(key, row, Boss) for key, row in _in_order(records["bosses"]))


def figures_row(figures: SpeciesFigures) -> Row:
    row = encode_row(figures)
    del row["ev_yield"]
    return row | dict(zip(EV_FIELDS, figures.ev_yield, strict=True))


def layered_figures(species: Species, imported: Row | None, adjusted: Row) -> SpeciesFigures:
    """Staff's adjustments, over PokéAPI's figures or else the estimate."""
    row = (imported or figures_row(estimate_figures(species))) | adjusted
    ev_yield = [row.get(name) for name in EV_FIELDS]
    return decode_row(species.id, row | {"ev_yield": ev_yield}, SpeciesFigures)


def figures_from(records: Records) -> dict[str, SpeciesFigures]:
    imported, adjusted = records["imported"], records["adjusted"]
    known = imported.keys() | adjusted.keys()
    if not known:
        return {}
    # A form is listed along with its base, or the engine would lend it the base's adjustments.
    return {
        key: layered_figures(species, imported.get(key), adjusted.get(key, {}))
        for key, species in SPECIES.items()
        if key in known or species.base in known
    }
