"""Django's PostgreSQL engine, with a pool that recovers from a restart at once."""

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    #: Missing from Django's stubs.
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: dict[str, object]) -> psycopg.Connection:
        """The pool's own check waits twice as long after each dead connection that it meets."""
        connection: psycopg.Connection = super().get_new_connection(conn_params)
        if self.pool:
            try:
                ConnectionPool.check_connection(connection)
            except psycopg.OperationalError:
                self.pool.putconn(connection)
                self.pool.check()
                connection = super().get_new_connection(conn_params)
        return connection
