"""The admin of the weekly bosses: a group of fields for each mechanic."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django import forms
from django.contrib import admin
from django.utils.text import capfirst
from unfold.widgets import UnfoldAdminSelect2MultipleWidget, UnfoldAdminSelect2Widget

from games.pokerpg.content import labels
from games.pokerpg.content.admin.base import ContentAdmin, species_icons
from games.pokerpg.content.boss_models import Boss
from games.pokerpg.content.records import decode_row
from games.pokerpg.content.tables import BOSSES
from games.pokerpg.engine.battle.bosses.crowning import mechanics_of
from games.pokerpg.engine.bosses import boss as rules
from games.pokerpg.engine.bosses import checks
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.narration.battle.boss import explained
from games.pokerpg.engine.pokemon import MAX_MOVES

Choices = list[tuple[str, str]]
LISTS = ("moves", "phase_two", "phase_three", "weak_types")


def _by_name(choices: Iterable[tuple[str, str]]) -> Choices:
    return sorted(choices, key=lambda choice: choice[1])


@cache
def _choices() -> dict[str, Choices]:
    moves = [MOVES[key] for key in MOVES]
    stats = list(labels.STATS.items())
    abilities = ABILITIES.keys() - set(checks.BARRED_ABILITIES)
    return {
        "species": _by_name((key, SPECIES[key].name) for key in SPECIES),
        "ability": _by_name((key, ABILITIES[key].name) for key in abilities),
        "moves": _by_name((each.id, each.name) for each in moves if checks.is_fit_for_a_boss(each)),
        "charged_move": _by_name(
            (each.id, each.name) for each in moves if checks.can_be_charged(each)
        ),
        "phase_two": stats,
        "phase_three": stats,
        "weak_types": list(labels.TYPES.items()),
    }


class InOrder(UnfoldAdminSelect2MultipleWidget):
    """A browser sends its values in the options' order, which must not undo the saved one."""

    def optgroups(
        self, name: str, value: list[str], attrs: dict[str, Any] | None = None
    ) -> list[tuple[str | None, list[dict[str, Any]], int | None]]:
        self.choices = sorted(_choices()[name], key=lambda each: [*value, each[0]].index(each[0]))
        return super().optgroups(name, value, attrs)


def _picker(name: str) -> forms.ChoiceField:
    column = next(field for field in Boss._meta.fields if field.name == name)
    if name in LISTS:
        picker: forms.ChoiceField = forms.MultipleChoiceField(
            choices=lambda: _choices()[name], widget=InOrder
        )
    else:
        picker = forms.ChoiceField(
            choices=lambda: [("", "—"), *_choices()[name]], widget=UnfoldAdminSelect2Widget
        )
    picker.label, picker.help_text = capfirst(column.verbose_name), column.help_text
    picker.required = picker.widget.is_required = not column.blank
    return picker


class BossForm(forms.ModelForm[Boss]):
    """Whether the mechanics suit one another is checked on publishing."""

    species = _picker("species")
    ability = _picker("ability")
    moves = _picker("moves")
    charged_move = _picker("charged_move")
    phase_two = _picker("phase_two")
    phase_three = _picker("phase_three")
    weak_types = _picker("weak_types")

    def clean_moves(self) -> list[str]:
        moves: list[str] = self.cleaned_data["moves"]
        if len(moves) > MAX_MOVES:
            raise forms.ValidationError(f"Escolha no máximo {MAX_MOVES} golpes.")
        return moves


@admin.register(Boss)
class BossAdmin(ContentAdmin):
    form = BossForm
    autocomplete_fields = ("common_prize", "rare_prize")
    list_display = ("portrait", "position", "generation", "mechanics")
    list_filter = ("generation", "is_retired")
    search_fields = ("name", "id", "title")
    search_help_text = "Chefe ou título"
    fieldsets = (
        (None, {"fields": (("name", "id"), ("species", "generation"), "description")}),
        ("Corpo", {"fields": ("ability", "moves", ("hp_percent", "stats_percent"))}),
        ("Couraça e Ruptura", {"fields": (("armour_share", "armour_percent"),)}),
        (
            "Ponto fraco rotativo",
            {
                "fields": (
                    "weak_types",
                    ("weak_percent", "off_percent"),
                    ("weak_turns", "is_weak_point_random"),
                )
            },
        ),
        (
            "Golpe carregado",
            {"fields": (("charged_move", "charged_power"), "is_exposed_after_release")},
        ),
        (
            "Fases",
            {
                "description": "Sem nenhum atributo em nenhuma das duas, ele tem uma fase só.",
                "fields": (
                    ("phase_two", "phase_two_stages"),
                    ("phase_three", "phase_three_stages"),
                ),
            },
        ),
        (
            "Outras mecânicas",
            {
                "fields": (
                    ("weather", "negated_type"),
                    ("reverse_turns", "adaptation_percent"),
                    ("drain_percent", "regeneration_percent"),
                )
            },
        ),
        ("Prêmios", {"fields": ("title", ("common_prize", "rare_prize"))}),
        ("Calendário", {"fields": ("position", "is_retired")}),
    )

    @admin.display(description="chefe", ordering="name")
    def portrait(self, boss: Boss) -> str:
        retired = " (aposentado)" if boss.is_retired else ""
        return species_icons([boss.species], boss.name + retired)

    @admin.display(description="mecânicas")
    def mechanics(self, boss: Boss) -> str:
        row = forms.model_to_dict(boss)
        row |= {name: row[name] or None for name in BOSSES.OPTIONAL}
        composed = decode_row(boss.id, row, rules.Boss)
        return ", ".join(tag.label for tag in explained(composed)[: len(mechanics_of(composed))])
