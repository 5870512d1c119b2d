"""The plainest reads and writes, with their SQL composed once.

The ORM takes some ten times longer to compose such a statement than the database takes to run it.
That matters only on the path of a game's command: everywhere else, use the ORM.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache, lru_cache
from typing import cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

Pairs = Iterable[tuple[str, object]]
Names = tuple[str, ...]
Parameter = str | int | UUID | datetime | None

#: Every driver takes these as they are.
_PLAIN = (int, str, bool, type(None))


def select(model: type[Model], names: Names, **where: object) -> list[tuple[object, ...]]:
    """Only for numbers and text, which need no converting. A set in `where` means any of it."""
    database = connections[DEFAULT_DB_ALIAS]
    among = {name: value if isinstance(value, set) else {value} for name, value in where.items()}
    sizes = tuple((name, len(values)) for name, values in among.items())
    pairs = [(name, value) for name, values in among.items() for value in values]
    with database.cursor() as cursor:
        cursor.execute(_select(model, names, sizes), _prepared(database, model, pairs))
        return list(cursor.fetchall())


def update(model: type[Model], values: Mapping[str, object], **where: object) -> int:
    """Returns how many rows matched. None in `where` means that the column is empty."""
    database = connections[DEFAULT_DB_ALIAS]
    equal = {name: value for name, value in where.items() if value is not None}
    empty = tuple(name for name in where if name not in equal)
    parameters = _prepared(database, model, [*values.items(), *equal.items()])
    with database.cursor() as cursor:
        cursor.execute(_update(model, tuple(values), tuple(equal), empty), parameters)
        return int(cursor.rowcount)


def insert(row: Model) -> None:
    """Sends no signal, and leaves the row without its automatic key."""
    database, model = connections[DEFAULT_DB_ALIAS], type(row)
    values = [(name, getattr(row, name)) for name in _given_by_us(model)]
    with database.cursor() as cursor:
        cursor.execute(_insert(model), _prepared(database, model, values))


@lru_cache(maxsize=256)
def _select(model: type[Model], names: Names, sizes: tuple[tuple[str, int], ...]) -> str:
    columns = ", ".join(_column(model, name) for name in names)
    where = " AND ".join(f"{_column(model, name)} IN ({_places(size)})" for name, size in sizes)
    return f"SELECT {columns} FROM {_table(model)} WHERE {where}"


@cache
def _update(model: type[Model], names: Names, equal: Names, empty: Names) -> str:
    changes = ", ".join(f"{_column(model, name)} = %s" for name in names)
    where = [f"{_column(model, name)} = %s" for name in equal]
    where += [f"{_column(model, name)} IS NULL" for name in empty]
    return f"UPDATE {_table(model)} SET {changes} WHERE {' AND '.join(where)}"


@cache
def _insert(model: type[Model]) -> str:
    columns = [_column(model, name) for name in _given_by_us(model)]
    return f"INSERT INTO {_table(model)} ({', '.join(columns)}) VALUES ({_places(len(columns))})"


@cache
def _given_by_us(model: type[Model]) -> Names:
    meta = model._meta
    return tuple(field.attname for field in meta.concrete_fields if field is not meta.auto_field)


@cache
def _field(model: type[Model], name: str) -> "Field[object, object]":
    return cast("Field[object, object]", model._meta.get_field(name))


def _prepared(database: BaseDatabaseWrapper, model: type[Model], pairs: Pairs) -> list[Parameter]:
    prepared = [
        value if type(value) in _PLAIN else _field(model, name).get_db_prep_save(value, database)
        for name, value in pairs
    ]
    return cast(list[Parameter], prepared)


def _places(count: int) -> str:
    return ", ".join(["%s"] * count)


def _table(model: type[Model]) -> str:
    return f'"{model._meta.db_table}"'


def _column(model: type[Model], name: str) -> str:
    return f'"{_field(model, name).column}"'
