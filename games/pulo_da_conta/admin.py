"""The admin of the tuning: its rows can be edited, but neither added nor deleted."""

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

from games.packs.admin import DraftAdmin
from games.pulo_da_conta.models import NUMBERS, NumberRange, Tuning


class FixedRowsAdmin(DraftAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(Tuning)
class TuningAdmin(FixedRowsAdmin):
    list_display = ("__str__", "points", "streak_bonus", "jump_height", "gravity", "top_speed")
    fieldsets = (
        ("Pontuação", {"fields": ("points", "streak_bonus")}),
        ("Pulo", {"fields": ("row_spacing", "jump_height", "gravity")}),
        ("Corrida", {"fields": ("top_speed", "acceleration", "braking")}),
    )


@admin.register(NumberRange)
class NumberRangeAdmin(FixedRowsAdmin):
    list_display = ("id", *NUMBERS)
    fields = ("id", *NUMBERS)
