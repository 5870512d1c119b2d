"""The base for the admin of a draft model: a way to publish, and ids that stay."""

from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from unfold.admin import ModelAdmin

from games.packs.models import Pack
from games.packs.sections import home_of

SAVE_AND_PUBLISH = "_publish"


class DraftAdmin(ModelAdmin):
    """A row that any pack has held may be in a save, so it can be retired but not deleted."""

    change_list_template = "admin/packs/draft_list.html"
    change_form_template = "admin/packs/draft_form.html"
    #: Gives the form its "Salvar e publicar" button.
    is_draft = True
    warn_unsaved_form = True
    actions = None

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        fixed = [self.opts.pk.name] if obj else []
        return [*super().get_readonly_fields(request, obj), *fixed]

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and _was_published(obj))

    def response_add(
        self, request: HttpRequest, obj: Model, post_url_continue: str | None = None
    ) -> HttpResponse:
        return _or_publish(request, super().response_add(request, obj, post_url_continue))

    def response_change(self, request: HttpRequest, obj: Model) -> HttpResponse:
        return _or_publish(request, super().response_change(request, obj))


def _or_publish(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    return redirect("admin:packs_publish") if SAVE_AND_PUBLISH in request.POST else response


def _was_published(row: Model) -> bool:
    section, table = home_of(type(row))
    holds_it = {f"document__{section.name}__tables__{table.name}__has_key": str(row.pk)}
    return Pack.objects.filter(**holds_it).exists()
