"""The tables as they stood after some set of migrations, which need not be today's."""

from collections.abc import Collection

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

#: An app's label and a migration's name.
Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def are_known(migrations: Collection[Migration]) -> bool:
    return set(migrations) <= set(MigrationLoader(None).graph.nodes)


def models_after(migrations: Collection[Migration]) -> list[type[Model]]:
    state = MigrationLoader(None).project_state(_latest(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def migrate_to(migrations: Collection[Migration]) -> None:
    """Unlike `migrate`, it adds no permissions or content types: a backup has its own."""
    MigrationExecutor(connection).migrate(_latest(migrations))


def drop_every_table() -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)}{cascade}")


def _latest(migrations: Collection[Migration]) -> list[Migration]:
    nodes = MigrationLoader(None).graph.node_map
    parents = {parent.key for each in migrations for parent in nodes[each].parents}
    return sorted(set(migrations) - parents)
