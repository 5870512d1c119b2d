"""A draft table seen as plain rows, which is how packs, defaults and diffs all see content."""

from collections.abc import Collection, Sequence

from django.contrib.admin.utils import quote
from django.db.models import Field, Model
from django.urls import reverse
from django.utils.text import capfirst

from games.packs.diff.wording import Wording
from games.packs.problems import Problem
from games.packs.rows import Row, Rows


class Table:
    """The named fields of a model, by primary key. Subclass it for rows that have children."""

    #: False for third-party data, which exports leave out.
    is_ours = True

    def __init__(
        self,
        name: str,
        model: type[Model],
        fields: Sequence[str] = (),
        *,
        wording: Wording | None = None,
        is_held_by_saves: bool = True,
    ) -> None:
        self.name = name
        self.model = model
        self.fields = tuple(fields)
        self.wording = wording or Wording()
        #: False lets staff delete a row even after it was published.
        self.is_held_by_saves = is_held_by_saves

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

    def remove(self, keys: Collection[str]) -> None:
        self.model._default_manager.filter(pk__in=keys).delete()

    def label(self, key: str, row: Row) -> str:
        """What staff call this row."""
        return f"{str(self.model._meta.verbose_name).capitalize()} {row.get('name', key)}"

    def admin_url(self, key: str) -> str:
        meta = self.model._meta
        return reverse(f"admin:{meta.app_label}_{meta.model_name}_change", args=[quote(key)])

    def column(self, name: str) -> "Field[object, object] | None":
        return next((field for field in self.model._meta.fields if field.name == name), None)

    def field_label(self, name: str) -> str:
        column = self.column(name)
        label = self.wording.labels.get(name) or (column.verbose_name if column else name)
        return str(capfirst(str(label)))

    def choice_label(self, name: str, value: object) -> str | None:
        column = self.column(name)
        choices = column.flatchoices if column else ()
        return next((str(label) for choice, label in choices if choice == value), None)

    def anchor(self, field: str) -> str:
        return self.wording.anchors.get(field, f"id_{field}")

    def problem(self, key: str, message: str, *, row: str, field: str | None = None) -> Problem:
        return Problem(
            row=row,
            message=message,
            url=self.admin_url(key),
            table=self.name,
            key=key,
            field=field,
            anchor=self.anchor(field) if field else None,
        )
