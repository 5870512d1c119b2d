"""An admin in which the later of two saves is warned, and loses nothing."""

from typing import Any

from django import forms
from django.contrib.admin.utils import unquote
from django.core import signing
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from unfold.admin import ModelAdmin

from games.packs.admin.concurrency import Form, FormSet, Rebase, Snapshot, as_inputs
from games.packs.authorship import last_edit

#: The input that holds the page's snapshot.
SEEN = "_seen"
#: Put in a submission that must be shown again instead of saved.
HELD = "_held"
NOT_SAVED = "Ainda não foi salvo: confira o aviso acima e salve de novo."
CELL_CHANGED = "Outra pessoa mudou para {}. Salve de novo para ficar com o seu valor."


class HeldBack(forms.BaseForm):
    def clean(self) -> dict[str, Any] | None:
        if HELD in self.data:
            self.add_error(None, NOT_SAVED)
        return super().clean()


class ListRow(forms.BaseForm):
    """A row of an editable list saves only the cells that were typed in."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        super().__init__(*args, **kwargs)
        for cell in self.fields.values():
            cell.show_hidden_initial = True

    def clean(self) -> dict[str, Any] | None:
        for cell in self.visible_fields():
            if cell.name not in self.cleaned_data or cell.html_initial_name not in self.data:
                continue
            seen = cell.field.to_python(self.data[cell.html_initial_name])
            if cell.name not in self.changed_data:
                self.cleaned_data[cell.name] = cell.initial
            elif cell.initial not in (seen, self.cleaned_data[cell.name]):
                self.add_error(cell.name, CELL_CHANGED.format(cell.initial))
                self.data = {name: self.data[name] for name in self.data}
                self.data[cell.html_initial_name] = "".join(as_inputs(cell.initial))
        return super().clean()


class SharedEditingAdmin(ModelAdmin):
    def get_form(
        self,
        request: HttpRequest,
        obj: Model | None = None,
        change: bool = False,
        **kwargs: Any,  # noqa: ANN401
    ) -> "type[forms.ModelForm[Model]]":
        form = super().get_form(request, obj, change, **kwargs)
        return type(form.__name__, (HeldBack, form), {})

    def get_changelist_form(
        self,
        request: HttpRequest,
        **kwargs: Any,  # noqa: ANN401
    ) -> "type[forms.ModelForm[Model]]":
        form = super().get_changelist_form(request, **kwargs)
        return type(form.__name__, (ListRow, form), {})

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> Any:  # noqa: ANN401 (Unfold's mixins disagree on what it returns)
        if object_id is None or SEEN not in request.POST:
            return super().changeform_view(request, object_id, form_url, extra_context)
        with transaction.atomic():
            key = unquote(object_id)
            row = self.model._default_manager.select_for_update().filter(pk=key).first()
            warning = self._hold_if_changed(request, row) if row else self._hold_gone(request, key)
            context = (extra_context or {}) | warning
            is_added_again = row is None and self.has_add_permission(request)
            target = None if is_added_again else object_id
            return super().changeform_view(request, target, form_url, context)

    def render_change_form(
        self,
        request: HttpRequest,
        context: dict[str, Any],
        *args: Any,  # noqa: ANN401
        **kwargs: Any,  # noqa: ANN401
    ) -> HttpResponse:
        if context["original"]:
            inlines = context["inline_admin_formsets"]
            formsets = [each.formset for each in inlines if each.has_change_permission]
            context["seen"] = Snapshot.of(context["adminform"].form, formsets).seal()
        elif SEEN in request.POST:
            # The row is gone and its sender knows, so the next save adds it again.
            context["seen"] = ""
        return super().render_change_form(request, context, *args, **kwargs)

    def _hold_if_changed(self, request: HttpRequest, row: Model) -> dict[str, object]:
        if not self.has_change_permission(request, row):
            return {}
        form, formsets = self._forms_for(request, row)
        try:
            seen = Snapshot.unseal(request.POST[SEEN])
        except signing.BadSignature:
            _replace_data(request, request.POST.copy(), is_held=True)
            return {"collision": {"kind": "unknown"}}
        if seen == Snapshot.of(form, formsets):
            return {}
        rebase = Rebase(request.POST, seen, form, formsets)
        _replace_data(request, rebase.data, is_held=bool(rebase.differences))
        if not rebase.differences:
            return {}
        author = last_edit(self.model, str(row.pk))
        return {"collision": {"kind": "changed", "by": author, "differences": rebase.differences}}

    def _hold_gone(self, request: HttpRequest, key: str) -> dict[str, object]:
        """Turns the submission into that of a new row, children included."""
        if not request.POST[SEEN]:
            return {}
        data = request.POST.copy()
        data[self.opts.pk.name] = key
        for name in list(data):
            if name.endswith("-INITIAL_FORMS"):
                data[name] = "0"
            elif name.endswith("-id"):
                del data[name]
        _replace_data(request, data, is_held=True)
        return {"collision": {"kind": "deleted", "by": last_edit(self.model, key)}}

    def _forms_for(self, request: HttpRequest, row: Model) -> tuple[Form, list[FormSet]]:
        """Unbound, with the prefixes that the admin gives them."""
        formsets, prefixes = [], []
        for formset, inline in self.get_formsets_with_inlines(request, row):
            prefixes.append(prefix := formset.get_default_prefix())
            if (count := prefixes.count(prefix)) > 1:
                prefix = f"{prefix}-{count}"
            if inline.has_change_permission(request, row):
                children = inline.get_queryset(request)
                formsets.append(formset(instance=row, prefix=prefix, queryset=children))
        return self.get_form(request, row, change=True)(instance=row), formsets


def _replace_data(request: HttpRequest, data: QueryDict, *, is_held: bool) -> None:
    if is_held:
        data[HELD] = "1"
    vars(request).update(POST=data, _post=data)
