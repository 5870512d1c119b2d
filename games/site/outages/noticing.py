"""Telling a back end's outage from a fault of ours, and logging it without a flood."""

import logging
import sqlite3
import time

import psycopg
from django.db import DatabaseError

logger = logging.getLogger(__name__)

QUIET_SECONDS = 10

_SQLITE_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
#: Connection, deadlock, resources, shutdown, and input or output.
_POSTGRESQL_CLASSES = ("08", "40", "53", "57", "58")

_logged_at: dict[str, float] = {}


def note_outage(back_end: str, error: BaseException) -> None:
    now = time.monotonic()
    if back_end not in _logged_at or now - _logged_at[back_end] >= QUIET_SECONDS:
        _logged_at[back_end] = now
        logger.error("%s is unavailable: %s", back_end, str(error).partition("\n")[0])


def noted_as_outage(error: BaseException) -> bool:
    """Whether the database is away, full or busy, so that the same request may work later."""
    match error.__cause__ if isinstance(error, DatabaseError) else None:
        case sqlite3.OperationalError() as cause:
            # The low byte of an extended code is its family.
            is_outage = cause.sqlite_errorcode & 0xFF in _SQLITE_CODES
        case psycopg.OperationalError(sqlstate=state):
            is_outage = state is None or state.startswith(_POSTGRESQL_CLASSES)
        case _:
            is_outage = False
    if is_outage:
        note_outage("The database", error)
    return is_outage
