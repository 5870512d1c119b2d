"""Rows as lines of JSON, the same from SQLite and from PostgreSQL.

Django's `dumpdata` cuts times to milliseconds and forgets the last id given out, and `loaddata`
knows only today's models.
"""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import AutoField, Field, Model

from games.site.statements import Parameter

#: Few, as one row may be a whole pack or a screenshot.
ROWS_AT_ONCE = 200


@contextmanager
def one_instant() -> Iterator[None]:
    """Every read inside sees the database as the first did, and holds up no writer."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
        else:
            # `atomic` would take SQLite's one write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def lines_of(model: type[Model]) -> Iterator[bytes]:
    names = [field.attname for field in model._meta.local_fields]
    for row in model._base_manager.order_by("pk").values(*names).iterator(ROWS_AT_ONCE):
        yield f"{json.dumps(row, default=_as_text, ensure_ascii=False)}\n".encode()


def empty(models: Iterable[type[Model]]) -> None:
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))


def insert(model: type[Model], lines: Iterable[bytes]) -> None:
    """In SQL, since `bulk_create` would stamp each `auto_now_add` field anew."""
    fields, quote = model._meta.local_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    rows = ([_stored(each, row[each.attname]) for each in fields] for row in map(json.loads, lines))
    with connection.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(statement, batch)


def last_id(model: type[Model]) -> int | None:
    """It may be a deleted row's, which a checkpoint or a session can still name."""
    if not isinstance(model._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, _counter_of(model))
        else:
            query = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
            cursor.execute(query, [model._meta.db_table])
        last: int | None = cursor.fetchone()[0]
    return last or None


def count_on_from(model: type[Model], last: int) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(query, [*_counter_of(model), last])
        else:
            table = model._meta.db_table
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])


def _counter_of(model: type[Model]) -> list[str]:
    return [model._meta.db_table, str(model._meta.pk.column)]


def _as_text(value: object) -> str:
    """As the field's `to_python` reads it."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _stored(field: Field[object, object], value: object) -> Parameter:
    # Where the column cannot be NULL, None is JSON's null.
    if value is None and field.null:
        return None
    stored: Parameter = field.get_db_prep_value(field.to_python(value), connection)
    return stored
