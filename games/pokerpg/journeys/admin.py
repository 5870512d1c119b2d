"""Journeys for staff to look at. Only play changes one."""

import json

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from unfold.admin import ModelAdmin

from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.storage import beats_in, summary_in
from games.pokerpg.sprites.addresses import pokemon_url


class ReadOnlyAdmin(ModelAdmin):
    # Counting every row of these tables would be the slowest part of a page.
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        """Only along with a player, or the report of a sandbox, that is being deleted."""
        page = request.resolver_match.url_name if request.resolver_match else None
        return bool(page and page.startswith(("accounts_", "reports_")))


@admin.register(Journey)
class JourneyAdmin(ReadOnlyAdmin):
    list_display = ("pokemon", "player", "mode", "place", "result", "score", "pack", "played_at")
    list_filter = ("mode", "result", "is_test", "is_unverified", "played_at")
    list_select_related = ("player__user",)
    search_fields = ("id__startswith", "player__nickname", "=player__friend_code")
    search_help_text = "Código da jornada, apelido ou código de amigo"
    ordering = ("-played_at",)
    fields = readonly_fields = (
        *("id", *list_display),
        *("started_at", "history", "state"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Journey]:
        return Journey.objects.filter(copy_of=None).defer("snapshot")

    @admin.display(description="Pokémon")
    def pokemon(self, journey: Journey) -> str:
        summary = summary_in(journey)
        return format_html(
            '<span class="flex items-center gap-2">'
            '<img src="{}" alt="" width="40">{}, nv. {}</span>',
            pokemon_url(summary.look.species, "icon", shiny=summary.look.is_shiny),
            summary.name,
            summary.level,
        )

    @admin.display(description="lugar")
    def place(self, journey: Journey) -> str:
        summary = summary_in(journey)
        return f"{summary.route_name} ({summary.region.label})"

    @admin.display(description="histórico")
    def history(self, journey: Journey) -> str:
        return format_html(
            '<a class="pack-link" href="{}?journey={}">Ver os registros ({})</a>',
            reverse("admin:journeys_logentry_changelist"),
            journey.id,
            journey.revision + 1,
        )

    @admin.display(description="estado")
    def state(self, journey: Journey) -> str:
        text = json.dumps(json.loads(journey.snapshot), ensure_ascii=False, indent=2)
        return format_html("<details><summary>Mostrar</summary><pre>{}</pre></details>", text)


@admin.register(LogEntry)
class LogEntryAdmin(ReadOnlyAdmin):
    list_display = ("revision", "entry", "story", "rules_version")
    fields = readonly_fields = ("journey", "command_id", *list_display)
    ordering = ("-id",)

    def has_module_permission(self, request: HttpRequest) -> bool:
        """A log is reached from its journey."""
        return False

    @admin.display(description="o que aconteceu")
    def story(self, entry: LogEntry) -> str:
        return " ".join(beat.line.text for beat in beats_in(entry) if beat.line)
