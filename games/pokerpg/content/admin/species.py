"""The admin of the species' figures."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import label_for_field
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from games.pokerpg.content.admin.base import ContentAdmin, species_icons
from games.pokerpg.content.admin.picker import find_species, search_view
from games.pokerpg.content.labels import GROWTHS
from games.pokerpg.content.models import IS_ADJUSTED, SpeciesSheet
from games.pokerpg.content.records import EV_FIELDS, figures_row, layered_figures
from games.pokerpg.engine.dex.species import SPECIES

ORIGINS = {
    "adjusted": ("Com ajuste da equipe", IS_ADJUSTED),
    "imported": ("PokéAPI", Q(imported__isnull=False)),
    "estimated": ("Estimativa", Q(imported__isnull=True)),
}


class OriginFilter(admin.SimpleListFilter):
    title = "origem dos números"
    parameter_name = "origin"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in ORIGINS.items()]

    def queryset(
        self, request: HttpRequest, queryset: QuerySet[SpeciesSheet]
    ) -> QuerySet[SpeciesSheet]:
        origin = ORIGINS.get(self.value() or "")
        return queryset.filter(origin[1]) if origin else queryset


class SheetForm(forms.ModelForm[SpeciesSheet]):
    """An empty field shows the figure that holds without an adjustment."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        super().__init__(*args, **kwargs)
        sheet = self.instance
        unadjusted = figures_row(layered_figures(SPECIES[sheet.id], sheet.imported, {}))
        source = "PokéAPI" if sheet.imported else "estimativa"
        for name, field in self.fields.items():
            value = unadjusted[name]
            if isinstance(field, forms.ChoiceField):
                field.choices = [("", f"{GROWTHS[str(value)]} ({source})"), *GROWTHS.items()]
            else:
                field.widget.attrs["placeholder"] = f"{value} ({source})"


@admin.register(SpeciesSheet)
class SpeciesSheetAdmin(ContentAdmin):
    form = SheetForm
    list_display = ("title", "number", "capture", "curve", "xp", "evs", "cycles", "origin")
    list_filter = (OriginFilter, "generation")
    list_per_page = 50
    search_fields = ("name",)
    search_help_text = "Nome ou número"
    readonly_fields = ("title",)
    fieldsets = (
        (
            None,
            {
                "description": "Preencha só o que quiser ajustar: nenhuma importação muda o que "
                "você escrever aqui. Apague o valor para desfazer o ajuste.",
                "fields": ("title", "capture_rate", "growth", "base_xp", "hatch_cycles"),
            },
        ),
        ("EVs que rende ao ser derrotada", {"fields": (EV_FIELDS[:3], EV_FIELDS[3:])}),
    )

    def get_urls(self) -> list[URLPattern]:
        search = self.admin_site.admin_view(search_view)
        return [path("search/", search, name="pokerpg_species_search"), *super().get_urls()]

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[SpeciesSheet], search_term: str
    ) -> tuple[QuerySet[SpeciesSheet], bool]:
        if search_term.strip():
            queryset = queryset.filter(pk__in=[each.id for each in find_species(search_term)])
        return queryset, False

    @admin.display(description="espécie", ordering="name")
    def title(self, sheet: SpeciesSheet) -> str:
        return species_icons([sheet.id], sheet.name)

    @admin.display(description="captura")
    def capture(self, sheet: SpeciesSheet) -> int:
        return sheet.figures.capture_rate

    @admin.display(description="crescimento")
    def curve(self, sheet: SpeciesSheet) -> str:
        return GROWTHS[sheet.figures.growth]

    @admin.display(description="XP base")
    def xp(self, sheet: SpeciesSheet) -> int:
        return sheet.figures.base_xp

    @admin.display(description="EVs")
    def evs(self, sheet: SpeciesSheet) -> str:
        stats = (label_for_field(name, SpeciesSheet) for name in EV_FIELDS)
        given = zip(sheet.figures.ev_yield, stats, strict=True)
        return ", ".join(f"{points} {stat}" for points, stat in given if points)

    @admin.display(description="ciclos de ovo")
    def cycles(self, sheet: SpeciesSheet) -> int:
        return sheet.figures.hatch_cycles

    @admin.display(description="origem")
    def origin(self, sheet: SpeciesSheet) -> str:
        key = "adjusted" if sheet.adjustments else "imported" if sheet.imported else "estimated"
        return ORIGINS[key][0]
