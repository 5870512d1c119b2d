"""What stands in the way of deleting a draft row: other rows, and the packs that have held it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import CASCADE, ForeignKey, ManyToOneRel, Model

from games.packs.models import Pack
from games.packs.sections import all_sections, home_of
from games.packs.tables import Table


@dataclass(frozen=True, slots=True)
class Use:
    table: Table
    key: str
    label: str

    @property
    def url(self) -> str:
        return self.table.admin_url(self.key)


def was_published(row: Model) -> bool:
    """A row that any pack has held may be in a save, so it can be retired but not deleted.

    Always false in a table that no save depends on.
    """
    section, table = home_of(type(row))
    holds_it = {f"document__{section.name}__tables__{table.name}__has_key": str(row.pk)}
    return table.is_held_by_saves and Pack.objects.filter(**holds_it).exists()


def uses_of(row: Model) -> list[Use]:
    """The rows that refer to this one. A child, such as a badge's gift, stands for its owner."""
    tables = {table.model: table for section in all_sections() for table in section.tables}
    uses = []
    for user in dict.fromkeys(_referrers(row, tables)):
        if user != row:
            table, key = tables[type(user)], str(user.pk)
            uses.append(Use(table, key, table.label(key, {"name": str(user)})))
    return uses


def _referrers(row: Model, tables: dict[type[Model], Table]) -> Iterator[Model]:
    for relation in row._meta.related_objects:
        if not isinstance(relation, ManyToOneRel):
            continue
        model = relation.field.model
        found = model._default_manager.filter(**{relation.field.name: row})
        if model in tables:
            yield from found
        elif owner := _owner_field(model, tables):
            yield from (getattr(child, owner) for child in found.select_related(owner))


def _owner_field(child: type[Model], tables: dict[type[Model], Table]) -> str | None:
    links = (field for field in child._meta.fields if isinstance(field, ForeignKey))
    return next(
        (
            link.name
            for link in links
            if link.related_model in tables and link.remote_field.on_delete is CASCADE
        ),
        None,
    )
