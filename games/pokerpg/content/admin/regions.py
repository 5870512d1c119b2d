"""The admin of regions."""

from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from unfold.admin import TabularInline

from games.pokerpg.content.admin.base import ContentAdmin, species_icons
from games.pokerpg.content.admin.picker import SpeciesListField
from games.pokerpg.content.models import Region, Route


class RegionForm(forms.ModelForm[Region]):
    starters = SpeciesListField(
        label="Iniciais", help_text="As linhas deles não podem morar nas rotas, só no Santuário."
    )


class RouteInline(TabularInline):
    """Shows the climb in levels at a glance. A route is edited on its own page."""

    model = Route
    fields = ("position", "kind", "biome", "unlock_level", "min_level", "max_level")
    show_change_link = True

    def get_queryset(self, request: HttpRequest) -> QuerySet[Route]:
        return Route.objects.filter(is_retired=False)

    def has_add_permission(self, request: HttpRequest, obj: Region | None = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(Region)
class RegionAdmin(ContentAdmin):
    form = RegionForm
    list_display = ("title", "generation", "starter_icons", "route_count")
    list_filter = ("is_retired",)
    search_fields = ("name", "id")
    search_help_text = "Nome da região"
    fields = ("name", "id", "generation", "description", "starters", "is_retired")
    inlines = (RouteInline,)
    ordering = ("generation", "id")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Region]:
        return Region.objects.annotate(in_play=Count("routes", filter=Q(routes__is_retired=False)))

    @admin.display(description="região", ordering="name")
    def title(self, region: Region) -> str:
        return f"{region.name}{' (aposentada)' if region.is_retired else ''}"

    @admin.display(description="iniciais")
    def starter_icons(self, region: Region) -> str:
        return species_icons(region.starters)

    @admin.display(description="rotas")
    def route_count(self, region: Region) -> int:
        return int(vars(region)["in_play"])
