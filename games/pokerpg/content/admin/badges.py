"""The admin of badges."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.pokerpg.content import labels
from games.pokerpg.content.admin.base import ChildInline, ContentAdmin, pictures
from games.pokerpg.content.models import Badge, BadgeGift
from games.pokerpg.engine.narration.journey.wording import listed, money, number
from games.pokerpg.sprites.addresses import item_url


class BadgeForm(forms.ModelForm[Badge]):
    def clean(self) -> dict[str, Any] | None:
        """Whether the target can be reached is checked on publishing."""
        pair = ("second_gauge", "second_target")
        blank = [name for name in pair if not self.cleaned_data.get(name)]
        if len(blank) == 1 and not self.has_error(blank[0]):
            self.add_error(blank[0], "Preencha a medida e a meta, ou deixe as duas em branco.")
        return super().clean()


class GiftInline(ChildInline):
    model = BadgeGift
    autocomplete_fields = ("item",)
    extra = 0


@admin.register(Badge)
class BadgeAdmin(ContentAdmin):
    form = BadgeForm
    editor = "badges"
    inlines = (GiftInline,)
    list_display = ("title", "family", "demand", "perk")
    list_filter = ("family", "gauge", "is_retired")
    search_fields = ("name", "id", "description", "family")
    search_help_text = "Badge ou família"
    fieldsets = (
        (
            None,
            {
                "fields": (
                    ("name", "symbol"),
                    "id",
                    "description",
                    "family",
                    ("position", "is_retired"),
                )
            },
        ),
        (
            "O que pede",
            {"fields": (("gauge", "target"), "boss", ("second_gauge", "second_target"))},
        ),
        ("Vantagem em cada jornada nova", {"fields": (("money", "boon"),)}),
    )

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Badge | None = None
    ) -> dict[str, Any]:
        return {} if obj else {"id": ("name",)}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Badge]:
        return Badge.objects.prefetch_related("gifts__item")

    @admin.display(description="badge", ordering="name")
    def title(self, badge: Badge) -> str:
        return f"{badge.symbol} {badge.name}{' (aposentada)' if badge.is_retired else ''}"

    @admin.display(description="pedido", ordering="gauge")
    def demand(self, badge: Badge) -> str:
        demands = [(badge.gauge, badge.target), (badge.second_gauge, badge.second_target)]
        return "; ".join(
            f"{labels.GAUGES[gauge]}: {number(target)}"
            for gauge, target in demands
            if gauge and target
        )

    @admin.display(description="vantagem")
    def perk(self, badge: Badge) -> str:
        gifts = badge.gifts.all()
        parts = [
            *([money(badge.money)] if badge.money else []),
            *map(str, gifts),
            *([labels.BOONS[badge.boon]] if badge.boon else []),
        ]
        icons = [(gift.item.name, item_url(gift.item_id)) for gift in gifts]
        return pictures(icons, listed(parts or ["Nenhuma"]))
