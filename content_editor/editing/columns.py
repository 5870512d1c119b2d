"""A table's columns as an editor draws and checks them. The model says it all, once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.text import capfirst

from accounts.models import User
from content_editor import texts
from content_editor.editing.edits import Edit, RowFault
from games.packs.tables import Table

Kind = Literal["text", "long_text", "number", "choice", "link", "other"]


@dataclass(frozen=True, slots=True)
class ColumnChoice:
    value: str
    label: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Column:
    kind: Kind
    label: str
    help: str
    is_optional: bool
    max_length: int | None
    least: int | None
    most: int | None
    choices: list[ColumnChoice]


def columns_of(table: Table) -> dict[str, Column]:
    return {field.name: _column(field) for field in _fields(table)}


def rights_of(user: User, table: Table) -> list[str]:
    meta = table.model._meta
    verbs = ("view", "add", "change", "delete")
    return [verb for verb in verbs if user.has_perm(f"{meta.app_label}.{verb}_{meta.model_name}")]


def _fields(table: Table) -> list["models.Field[object, object]"]:
    return [field for field in table.model._meta.fields if field.name in table.fields]


def _column(field: "models.Field[object, object]") -> Column:
    def limit(kind: type[MinValueValidator | MaxValueValidator]) -> int | None:
        return next((each.limit_value for each in field.validators if isinstance(each, kind)), None)

    return Column(
        kind=_kind(field),
        label=capfirst(str(field.verbose_name)),
        help=str(field.help_text),
        is_optional=field.blank,
        max_length=field.max_length,
        least=limit(MinValueValidator),
        most=limit(MaxValueValidator),
        choices=[ColumnChoice(str(value), str(label)) for value, label in field.flatchoices],
    )


def _kind(field: "models.Field[object, object]") -> Kind:
    match field:
        case models.ForeignKey():
            return "link"
        case _ if field.choices:
            return "choice"
        case models.TextField():
            return "long_text"
        case models.CharField():
            return "text"
        case models.IntegerField():
            return "number"
    return "other"


def complaints(model: type[models.Model], name: str, value: object) -> list[str]:
    """What the admin's form would say of this value."""
    field = next(each for each in model._meta.fields if each.name == name)
    try:
        if entry := field.formfield():
            field.run_validators(entry.clean(value))
    except ValidationError as error:
        return error.messages[:1]
    return []


def column_faults(edit: Edit, together: Sequence[Edit]) -> Iterator[RowFault]:
    """A link may lead to a row that another of the edits creates."""
    if edit.row is None:
        return
    model = edit.table.model
    for text in complaints(model, model._meta.pk.name, edit.key):
        yield RowFault(edit.table.name, edit.key, None, text)
    for field in _fields(edit.table):
        if field.name not in edit.row or _kind(field) == "other":
            continue
        value = edit.row[field.name]
        if isinstance(field, models.ForeignKey):
            messages = _link_complaints(field, value, together)
        else:
            messages = complaints(model, field.name, value)
        yield from (RowFault(edit.table.name, edit.key, field.name, text) for text in messages)


def _link_complaints(
    link: "models.ForeignKey[object, object]", key: object, together: Sequence[Edit]
) -> list[str]:
    if key is None:
        return [] if link.null else [texts.REQUIRED]
    return [] if will_exist(link.target_field.model, key, together) else [texts.GONE.format(key)]


def will_exist(model: type[models.Model], key: object, edits: Sequence[Edit]) -> bool:
    for edit in edits:
        if edit.table.model is model and edit.key == key:
            return edit.row is not None
    return model._default_manager.filter(pk=key).exists()
