"""The base for the admin of a draft model: a way to publish, and ids that stay."""

from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from django.contrib.admin import AdminSite
from django.contrib.admin.utils import unquote
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.packs.admin.numbers import read_thousands
from games.packs.admin.shared_editing import SharedEditingAdmin
from games.packs.uses import uses_of, was_published

SAVE_AND_PUBLISH = "_publish"


class DraftAdmin(SharedEditingAdmin):
    """A row that any pack has held may be in a save, so it can be retired but not deleted."""

    change_list_template = "admin/packs/draft_list.html"
    change_form_template = "admin/packs/draft_form.html"
    #: Gives the form its "Salvar e publicar" button.
    is_draft = True
    warn_unsaved_form = True
    actions = None
    #: The page of /editor/ that also edits these rows.
    editor: str | None = None

    def __init__(self, model: type[Model], admin_site: AdminSite) -> None:
        super().__init__(model, admin_site)
        read_thousands(self)

    def studio_url(self, row: Model) -> str | None:
        if self.editor is None:
            return None
        return reverse("editor:editor", args=[self.editor], fragment=quote(str(row.pk)))

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        fixed = [self.opts.pk.name] if obj else []
        return [*super().get_readonly_fields(request, obj), *fixed]

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and was_published(obj))

    def render_change_form(
        self,
        request: HttpRequest,
        context: dict[str, Any],
        *args: Any,  # noqa: ANN401
        **kwargs: Any,  # noqa: ANN401
    ) -> HttpResponse:
        if row := context["original"]:
            context["uses"] = uses_of(row)
            context["studio_url"] = self.studio_url(row)
        return super().render_change_form(request, context, *args, **kwargs)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """Says why a row cannot go, where Django would refuse with no reason or take others too."""
        row = self.get_object(request, unquote(object_id))
        if row and self.has_delete_permission(request):
            uses, is_published = uses_of(row), was_published(row)
            if uses or is_published:
                context = self.admin_site.each_context(request) | {
                    "title": f"Não dá para apagar “{row}”",
                    "opts": self.opts,
                    "original": row,
                    "uses": uses,
                    "was_published": is_published,
                }
                status = HTTPStatus.FORBIDDEN if request.POST else HTTPStatus.OK
                return render(request, "admin/packs/in_use.html", context, status=status)
        return super().delete_view(request, object_id, extra_context)

    def response_add(
        self, request: HttpRequest, obj: Model, post_url_continue: str | None = None
    ) -> HttpResponse:
        return _or_publish(request, super().response_add(request, obj, post_url_continue))

    def response_change(self, request: HttpRequest, obj: Model) -> HttpResponse:
        return _or_publish(request, super().response_change(request, obj))


def _or_publish(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    return redirect("admin:packs_publish") if SAVE_AND_PUBLISH in request.POST else response
