"""What a process checks before it takes up a role, so that a mistake is told in one line."""

import errno
import socket

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from games.site import texts

LOOPBACK = "127.0.0.1"
LAST_PORT = 65535


def check_port(host: str, port: int) -> None:
    if not 0 <= port <= LAST_PORT:
        raise CommandError(texts.PORT_INVALID.format(port=port, last=LAST_PORT))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        by_cause = {errno.EADDRINUSE: texts.PORT_BUSY, errno.EACCES: texts.PORT_FORBIDDEN}
        text = by_cause.get(error.errno or 0, texts.HOST_INVALID)
        raise CommandError(text.format(host=host, port=port)) from None


def check_database() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        reason = str(error).partition("\n")[0]
        raise CommandError(texts.NO_DATABASE.format(reason=reason)) from None


def check_back_ends() -> None:
    """For a process that is one of several."""
    if not settings.REDIS_URL:
        raise CommandError(texts.NEEDS_REDIS)
    check_database()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError(texts.NEEDS_BOOTSTRAP)
    connection.close()
