"""Two people on one form: what each changed, and a form that holds the work of both.

A page carries a snapshot of what it showed. When the row no longer matches it, the submitted data
is rebuilt on today's row, and keeps every input that its sender changed.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import TypeAlias

from django import forms
from django.core import signing
from django.db.models import Model
from django.http import QueryDict

#: Field name → what a browser submits for it.
Inputs: TypeAlias = dict[str, list[str]]
Form: TypeAlias = "forms.ModelForm[Model]"
FormSet: TypeAlias = "forms.BaseInlineFormSet[Model, Model, forms.ModelForm[Model]]"

SALT = "packs.snapshot.1"
BLANK = "(em branco)"
ABSENT = "(fora da lista)"


@dataclass(frozen=True, slots=True)
class Snapshot:
    fields: Inputs
    #: Formset prefix → primary key → a child's inputs, in the page's order.
    inlines: dict[str, dict[str, Inputs]] = field(default_factory=dict)

    @classmethod
    def of(cls, form: Form, formsets: Iterable[FormSet]) -> "Snapshot":
        inlines = {
            str(formset.prefix): {
                str(child.instance.pk): _shown(child)
                for child in formset.initial_forms
                if child.instance.pk is not None
            }
            for formset in formsets
        }
        return cls(_shown(form), inlines)

    @classmethod
    def unseal(cls, token: str) -> "Snapshot":
        """Raises `signing.BadSignature`."""
        return cls(**signing.loads(token, salt=SALT))

    def seal(self) -> str:
        return signing.dumps(asdict(self), salt=SALT, compress=True)


@dataclass(frozen=True, slots=True)
class Difference:
    label: str
    before: str
    theirs: str
    #: Set when the later sender changed the same thing, to something else.
    mine: str | None = None


def as_inputs(value: object) -> list[str]:
    """Equal for a value and for what a browser submits after showing it."""
    if isinstance(value, list | tuple):
        return [text for each in value for text in as_inputs(each)]
    if isinstance(value, bool):
        return ["on"] if value else []
    return [] if value in (None, "") else [str(value).replace("\r\n", "\n")]


def _shown(form: Form) -> Inputs:
    return {
        each.name: as_inputs(each.field.prepare_value(each.initial))
        for each in form.visible_fields()
        if each.name != "DELETE"
    }


class Rebase:
    """`data` is the submission rebuilt on the row as `form` and `formsets` show it today."""

    def __init__(
        self, sent: QueryDict, seen: Snapshot, form: Form, formsets: Iterable[FormSet]
    ) -> None:
        self._sent = sent
        self.data = sent.copy()
        self.differences: list[Difference] = []
        self._write("", self._merge(form, seen.fields, self._read("", seen.fields)))
        for formset in formsets:
            self._rebase_children(formset, seen.inlines.get(str(formset.prefix), {}))

    def _read(self, prefix: str, names: Iterable[str]) -> Inputs:
        return {name: as_inputs(self._sent.getlist(prefix + name)) for name in names}

    def _write(self, prefix: str, inputs: Inputs) -> None:
        for name, values in inputs.items():
            self.data.setlist(prefix + name, values)
            if not values:
                del self.data[prefix + name]

    def _merge(self, form: Form, before: Inputs, mine: Inputs, within: str = "") -> Inputs:
        merged = {}
        for name, theirs in _shown(form).items():
            was, typed = before.get(name, theirs), mine.get(name, theirs)
            merged[name] = theirs if typed == was else typed
            if theirs != was:
                words = [_words(form[name], each) for each in (was, theirs, typed)]
                clash = None if typed in (was, theirs) else words[2]
                label = f"{within}{form[name].label}"
                self.differences.append(Difference(label, words[0], words[1], clash))
        return merged

    def _rebase_children(self, formset: FormSet, seen: Mapping[str, Inputs]) -> None:
        blank, prefix = formset.empty_form, str(formset.prefix)
        title = str(formset.model._meta.verbose_name).capitalize()
        key_name, names = formset.model._meta.pk.name, list(_shown(blank))
        sent = list(self._sent_children(prefix, [key_name, "DELETE", *names]))
        mine = {row[key_name][0]: row for row in sent if row[key_name]}
        unmatched, rows = dict(seen), []
        for child in formset.initial_forms:
            theirs = _shown(child)
            if key := _match(str(child.instance.pk), theirs, unmatched):
                typed = mine.get(key, {})
                row = self._merge(child, unmatched.pop(key), typed, f"{child.instance}: ")
                row["DELETE"] = typed.get("DELETE", [])
            else:
                row = theirs
                self.differences.append(Difference(title, ABSENT, _summary(blank, theirs)))
            rows.append(row | {key_name: [str(child.instance.pk)]})
        initial = len(rows)
        for key, was in unmatched.items():
            typed = mine.get(key, was)
            is_kept = not typed.get("DELETE") and any(typed[name] != was[name] for name in was)
            clash = _summary(blank, typed) if is_kept else None
            self.differences.append(Difference(title, _summary(blank, was), ABSENT, clash))
            if is_kept:
                rows.append(typed | {key_name: []})
        rows += [row for row in sent if not row[key_name]]

        for name in [name for name in self.data if name.startswith(f"{prefix}-")]:
            del self.data[name]
        counts = {"TOTAL_FORMS": [str(len(rows))], "INITIAL_FORMS": [str(initial)]}
        self._write(f"{prefix}-", counts)
        for index, row in enumerate(rows):
            self._write(f"{prefix}-{index}-", row)

    def _sent_children(self, prefix: str, names: list[str]) -> Iterator[Inputs]:
        total = self._sent.get(f"{prefix}-TOTAL_FORMS", "")
        for index in range(int(total) if total.isdecimal() and len(total) <= 3 else 0):
            yield self._read(f"{prefix}-{index}-", names)


def _match(key: str, child: Inputs, seen: Mapping[str, Inputs]) -> str | None:
    """Writing a table makes its children anew, so a child is also known by its first field."""
    if key in seen:
        return key
    first = next(iter(child), "")
    return next((old for old, was in seen.items() if was.get(first) == child.get(first)), None)


def _summary(form: Form, inputs: Inputs) -> str:
    return ", ".join(_words(form[name], inputs[name]) for name in _shown(form) if inputs.get(name))


def _words(shown: forms.BoundField, inputs: list[str]) -> str:
    widget = shown.field.widget
    widget = getattr(widget, "widget", widget)
    if isinstance(widget, forms.CheckboxInput):
        return "sim" if inputs else "não"
    if isinstance(widget, forms.Select):
        options = (each for _, group, _ in widget.optgroups(shown.name, inputs) for each in group)
        labels = {str(option["value"]): str(option["label"]) for option in options}
        inputs = [labels.get(value, value) for value in inputs]
    return ", ".join(inputs) or BLANK
