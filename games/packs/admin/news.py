"""The admin of the notes that players read in "Novidades"."""

from django import forms
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.utils import timezone
from unfold.admin import ModelAdmin

from accounts.permissions import staff_of
from games.packs import actions
from games.packs.admin.forms import NewsForm
from games.packs.models import News


@admin.register(News)
class NewsAdmin(ModelAdmin):
    form = NewsForm
    list_display = ("title", "standing", "published_at")
    search_fields = ("title", "body")
    readonly_fields = ("standing",)
    warn_unsaved_form = True
    actions = None

    def get_fields(self, request: HttpRequest, obj: News | None = None) -> tuple[str, ...]:
        """A pack's note comes and goes with its pack."""
        return ("title", "body", "standing" if obj and obj.pack_id else "published_at")

    def save_model(self, request: HttpRequest, obj: Model, form: forms.Form, change: bool) -> None:
        assert isinstance(obj, News)
        actions.save_news(obj, by=staff_of(request))

    def delete_model(self, request: HttpRequest, obj: News) -> None:
        actions.delete_news(obj, by=staff_of(request))

    @admin.display(description="situação")
    def standing(self, news: News) -> str:
        if news.pack_id:
            where = "No ar, com o" if news.published_at else "Fora do ar, como o"
            return f"{where} pacote {news.pack_id}"
        if news.published_at is None:
            return "Rascunho"
        return "Agendada" if news.published_at > timezone.now() else "No ar"
