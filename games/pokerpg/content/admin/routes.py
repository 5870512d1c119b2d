"""The admin of routes."""

from collections.abc import Sequence

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.pokerpg.content.admin import encounters
from games.pokerpg.content.admin.base import ContentAdmin, species_icons
from games.pokerpg.content.admin.picker import find_species
from games.pokerpg.content.models import Encounter, Route
from games.pokerpg.engine.content import RouteKind


@admin.register(Route)
class RouteAdmin(ContentAdmin):
    editor = "rotas"
    list_display = ("title", "region", "biome", "levels", "residents", "guardians")
    list_filter = ("region", "kind", "biome", "weather", "terrain", "is_retired")
    list_per_page = 33
    search_fields = ("name", "id", "region__name")
    search_help_text = "Rota, região ou espécie"
    fieldsets = (
        (None, {"fields": ("name", "id", "region", "kind", "position", "is_retired")}),
        ("Cenário", {"fields": ("biome", "atmosphere", ("weather", "terrain"))}),
        ("Dificuldade", {"fields": (("min_level", "max_level"), ("unlock_level", "herd_percent"))}),
    )
    inlines = (
        encounters.ResidentInline,
        encounters.AlphaInline,
        encounters.MythicalInline,
        encounters.LegendaryInline,
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Route]:
        return Route.objects.select_related("region").prefetch_related("encounters")

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Route | None = None
    ) -> dict[str, Sequence[str]]:
        return {} if obj else {"id": ("region", "name")}

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Route], search_term: str
    ) -> tuple[QuerySet[Route], bool]:
        """Also finds the routes where a species lives."""
        if not search_term.strip():
            return queryset, False
        by_text, _ = super().get_search_results(request, queryset, search_term)
        species = [each.id for each in find_species(search_term)]
        homes = Encounter.objects.filter(species__in=species).values("route")
        return queryset.filter(Q(pk__in=by_text.values("pk")) | Q(pk__in=homes)), False

    @admin.display(description="rota", ordering="name")
    def title(self, route: Route) -> str:
        return f"{route.position}. {route.name}{' (aposentada)' if route.is_retired else ''}"

    @admin.display(description="níveis", ordering="min_level")
    def levels(self, route: Route) -> str:
        return f"{route.min_level}–{route.max_level}"

    @admin.display(description="moradores")
    def residents(self, route: Route) -> str:
        if route.kind == RouteKind.SANCTUARY:
            return "A geração inteira"
        return _icons(route, Encounter.Role.RESIDENT, Encounter.Role.MYTHICAL)

    @admin.display(description="chefes")
    def guardians(self, route: Route) -> str:
        return _icons(route, Encounter.Role.ALPHA, Encounter.Role.LEGENDARY)


def _icons(route: Route, *roles: Encounter.Role) -> str:
    return species_icons(each.species for each in route.encounters.all() if each.role in roles)
