"""A draft table seen as plain rows, which is how packs, defaults and diffs all see content."""

from collections.abc import Sequence

from django.contrib.admin.utils import quote
from django.db.models import Model
from django.urls import reverse

from games.packs.rows import Row, Rows


class Table:
    """The named fields of a model, by primary key. Subclass it for rows that have children."""

    def __init__(self, name: str, model: type[Model], fields: Sequence[str] = ()) -> None:
        self.name = name
        self.model = model
        self.fields = tuple(fields)

    def read(self) -> Rows:
        found = self.model._default_manager.values("pk", *self.fields)
        return {str(row.pop("pk")): row for row in found}

    def write(self, rows: Rows) -> None:
        """Create or replace these rows, leaving all others alone."""
        columns = {name: self.model._meta.get_field(name) for name in self.fields}
        attributes = {name: getattr(field, "attname", name) for name, field in columns.items()}
        instances = [
            self.model(pk=key, **{attributes[name]: row[name] for name in row if name in columns})
            for key, row in rows.items()
        ]
        self.model._default_manager.bulk_create(
            instances, update_conflicts=True, update_fields=self.fields, unique_fields=["pk"]
        )

    def label(self, key: str, row: Row) -> str:
        """What staff call this row."""
        return f"{str(self.model._meta.verbose_name).capitalize()} {row.get('name', key)}"

    def admin_url(self, key: str) -> str:
        meta = self.model._meta
        return reverse(f"admin:{meta.app_label}_{meta.model_name}_change", args=[quote(key)])
