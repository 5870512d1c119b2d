"""The admin of the balance: staff change figures, but each row is tied to code in the game."""

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

from games.packs.admin import DraftAdmin
from games.packs.sections import home_of
from games.space_hauler import models
from games.space_hauler.shipped import default_balance

COLUMNS: dict[type[models.Part], tuple[str, ...]] = {
    models.Ship: ("hull", "speed", "starting_scrap"),
    models.Hardpoint: ("x", "y", "facing", "arc"),
    models.Upgrade: ("cost", "levels"),
    models.Defence: ("cost", "range", "damage", "reload", "dps", "unlock_after"),
    models.Enemy: ("health", "approach", "damage", "scrap", "min_difficulty"),
    models.Ability: ("cooldown", "duration"),
    models.Stretch: ("risk", "arc_from", "arc_to", "rock_rate"),
    models.Voyage: ("length", "layers", "budget"),
    models.Asteroid: ("damage", "health", "scrap"),
}
FILTERS: dict[type[models.Part], tuple[str, ...]] = {
    models.Defence: ("unlock_after",),
    models.Enemy: ("min_difficulty",),
    models.Stretch: ("risk",),
}


class PartAdmin(DraftAdmin):
    search_fields = ("name", "id")
    search_help_text = "Nome"

    def get_fields(self, request: HttpRequest, obj: Model | None = None) -> tuple[str, ...]:
        _, table = home_of(self.model)
        return tuple(default_balance()[table.name].get(obj.pk if obj else "", ["name"]))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


for model, columns in COLUMNS.items():
    admin.site.register(
        model, PartAdmin, list_display=("name", *columns), list_filter=FILTERS.get(model, ())
    )
