"""The Saga in the admin: its texts and settings. Maps are painted in the world editor."""

from typing import ClassVar, cast
from urllib.parse import quote

from django.contrib import admin
from django.contrib.admin import AdminSite
from django.db.models import JSONField, Model, QuerySet, TextField, Value
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.text import capfirst, get_text_list
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminTextareaWidget

from games.packs.admin import DraftAdmin
from games.pokerpg.engine.saga.story.model import Part
from games.pokerpg.saga import actions, forms, models
from games.pokerpg.saga.section import MODELS

LINES_LISTED = 3
_FIXED_WIDTH = "font-family: ui-monospace, monospace"


class StoryAdmin(DraftAdmin):
    form = forms.RowForm
    search_fields: ClassVar[tuple[str, ...]] = ("id", "name")
    ordering = ("id",)
    #: The height of its text boxes.
    text_rows = 3

    def __init__(self, model: type[Model], admin_site: AdminSite) -> None:
        super().__init__(model, admin_site)
        box = UnfoldAdminTextareaWidget({"rows": self.text_rows, "style": _FIXED_WIDTH})
        self.formfield_overrides[TextField] = {"widget": box}
        self.part = next(part for part, each in MODELS.items() if each is model)
        #: The lists and mappings, which have forms only in the world editor.
        self.nested = [field for field in model._meta.fields if isinstance(field, JSONField)]

    def get_exclude(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        return [field.name for field in self.nested]

    def studio_url(self, row: Model) -> str | None:
        return f"{self._table_in_studio()}/{quote(str(row.pk))}"

    def _table_in_studio(self) -> str:
        return reverse("editor:editor", args=["mundo"], fragment=self.part.value)

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), *(["the_rest"] if self.nested else [])]

    @admin.display(description="no Estúdio")
    def the_rest(self, row: Model) -> str:
        names = capfirst(get_text_list([field.verbose_name for field in self.nested], "e"))
        return format_html('<a class="pack-link" href="{}">{}</a>', self.studio_url(row), names)

    def add_view(
        self,
        request: HttpRequest,
        form_url: str = "",
        extra_context: dict[str, object] | None = None,
    ) -> HttpResponse:
        if self.nested and self.has_add_permission(request):
            return redirect(self._table_in_studio())
        return super().add_view(request, form_url, extra_context)


@admin.register(models.Conversation)
class ConversationAdmin(StoryAdmin):
    list_display = ("id", "lines")
    search_fields = ("id", "script")
    search_help_text = "Um trecho de fala, ou quem fala"
    text_rows = 30

    def get_queryset(self, request: HttpRequest) -> QuerySet[Model]:
        sought = request.GET.get("q", "").replace("\0", "")
        return cast(QuerySet[Model], super().get_queryset(request).annotate(sought=Value(sought)))

    @admin.display(description="falas")
    def lines(self, conversation: models.Conversation) -> str:
        """Those that match the search best, or else the first ones."""
        words = str(getattr(conversation, "sought", "")).casefold().replace('"', " ").split()
        lines = list(enumerate(conversation.script.splitlines(), start=1))
        hits = {number: sum(word in text.casefold() for word in words) for number, text in lines}
        most = max(hits.values(), default=0)
        best = [(number, text) for number, text in lines if hits[number] == most and text.strip()]
        return format_html_join("", "<p>{}. {}</p>", best[:LINES_LISTED])


@admin.register(models.Settings)
class SettingsAdmin(StoryAdmin):
    form = forms.SettingsForm
    list_display = ("__str__", "audience")
    search_fields = ()

    def studio_url(self, row: Model) -> None:
        return None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and not models.Settings.objects.exists()


@admin.register(models.Chapter)
class ChapterAdmin(StoryAdmin):
    list_display = ("name", "number", "summary")
    ordering = ("number",)


@admin.register(models.Character)
class CharacterAdmin(StoryAdmin):
    list_display = ("name", "title", "look", "faction")
    list_filter = ("faction",)
    search_fields = ("id", "name", "title")


@admin.register(models.Map)
class MapAdmin(StoryAdmin):
    list_display = ("name", "id", "chapter")
    list_filter = ("chapter",)
    text_rows = 12


@admin.register(models.MapObject)
class MapObjectAdmin(StoryAdmin):
    list_display = ("id", "kind", "at", "when")
    list_filter = ("kind", "map")
    search_fields = ("id", "character", "talk", "when")

    def studio_url(self, row: Model) -> str:
        """The world editor shows an object on its map."""
        assert isinstance(row, models.MapObject)
        return f"{self._table_in_studio()}/{quote(row.map)}/{quote(row.at, safe=',')}"

    def _table_in_studio(self) -> str:
        return reverse("editor:editor", args=["mundo"], fragment=Part.MAPS.value)


@admin.register(models.Quest)
class QuestAdmin(StoryAdmin):
    list_display = ("name", "chapter", "main", "secret")
    list_filter = ("chapter", "main", "secret")


@admin.register(models.Faction, models.KeyItem, models.Don, models.Ending)
class DescribedAdmin(StoryAdmin):
    list_display = ("name", "id", "text")
    search_fields = ("id", "name", "text")


@admin.register(models.Tileset)
class TilesetAdmin(ModelAdmin):
    """A published pack may name any of them, so none is changed or deleted."""

    form = forms.TilesetForm
    list_display = ("name", "preview", "uploaded_at")

    def get_fields(self, request: HttpRequest, obj: Model | None = None) -> tuple[str, ...]:
        return ("name", "preview" if obj else "picture")

    @admin.display(description="imagem")
    def preview(self, tileset: models.Tileset) -> str:
        address = reverse("saga-tileset", args=[tileset.id])
        return format_html('<img src="{}" alt="" width="{}">', address, actions.WIDTH)

    def save_model(self, request: HttpRequest, obj: Model, form: BaseForm, change: bool) -> None:
        name, picture = form.cleaned_data["name"], form.cleaned_data["picture"]
        obj.pk = actions.upload_tileset(name, picture, by=request.user).pk

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
