"""The admin of missions."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from games.packs.status import draft_status
from games.pokerpg.content import outlook
from games.pokerpg.content.admin.base import ContentAdmin, pictures, species_icons
from games.pokerpg.content.admin.picker import SpeciesListField
from games.pokerpg.content.models import Mission
from games.pokerpg.engine.missions import mission as engine
from games.pokerpg.engine.missions.checks import shape_flaws
from games.pokerpg.engine.narration.journey.wording import listed, money
from games.pokerpg.sprites.addresses import item_url


class MissionForm(forms.ModelForm[Mission]):
    species = SpeciesListField(
        label="Espécies", required=False, help_text="Uma ou duas que moram na rota."
    )

    def clean(self) -> dict[str, Any] | None:
        """What depends on other rows is checked on publishing."""
        given = self.cleaned_data
        if not self.errors:
            mission = engine.Mission(
                id="",
                name="",
                description="",
                goal=engine.Goal(given["goal"]),
                target=given["target"],
                species=tuple(given["species"]),
                route=given["route"] and given["route"].pk,
            )
            for field, message in shape_flaws(mission):
                self.add_error(field, message)
        return super().clean()


@admin.register(Mission)
class MissionAdmin(ContentAdmin):
    form = MissionForm
    editor = "missoes"
    list_display = ("title", "place", "demand", "prize", "after")
    list_filter = ("route__region", "goal", "is_retired")
    list_select_related = ("route__region", "reward_item", "after")
    list_per_page = 40
    search_fields = ("name", "id", "description", "route__name", "species")
    search_help_text = "Missão, rota ou espécie"
    autocomplete_fields = ("route", "after", "reward_item")
    fieldsets = (
        (None, {"fields": ("name", "id", "description", ("position", "is_retired"))}),
        ("O que pede", {"fields": ("goal", "route", "species", "target")}),
        ("Quando aparece", {"fields": ("after", ("shown_at_level", "shown_at_progress"))}),
        ("Prêmio", {"fields": ("reward_money", ("reward_item", "reward_quantity"), "honour")}),
    )

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Mission | None = None
    ) -> dict[str, Any]:
        return {} if obj else {"id": ("name",)}

    def get_changelist_instance(self, request: HttpRequest) -> Any:  # noqa: ANN401
        """Words each row's request as players would read it, from one reading of the draft."""
        changelist = super().get_changelist_instance(request)
        asks = outlook.asks(draft_status(request).draft)
        for mission in changelist.result_list:
            mission.ask = asks.get(mission.id, "")
        return changelist

    @admin.display(description="missão", ordering="name")
    def title(self, mission: Mission) -> str:
        return f"{mission.name}{' (aposentada)' if mission.is_retired else ''}"

    @admin.display(description="onde", ordering="route")
    def place(self, mission: Mission) -> str:
        route = mission.route
        return f"{route.region} {route.position}. {route.name}" if route else "Qualquer mapa"

    @admin.display(description="pedido")
    def demand(self, mission: Mission) -> str:
        return species_icons(mission.species, getattr(mission, "ask", ""))

    @admin.display(description="prêmio")
    def prize(self, mission: Mission) -> str:
        item = mission.reward_item
        parts = [
            money(mission.reward_money) if mission.reward_money else "",
            f"{mission.reward_quantity}× {item}" if item else "",
            mission.honour,
        ]
        caption = listed([part for part in parts if part] or ["Nenhum"])
        return pictures([(item.name, item_url(item.id))] if item else [], caption)
