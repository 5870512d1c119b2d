"""Picks a species by search. A page holds only the chosen options, and makes no query for them."""

import re
import unicodedata
from typing import Any

from django import forms
from django.http import HttpRequest, JsonResponse
from django.urls import reverse_lazy

from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.validation import species_flaw
from games.pokerpg.sprites.addresses import pokemon_url

PAGE_SIZE = 30


def find_species(term: str) -> list[Species]:
    """By number or by part of the name, whatever its case, accents or punctuation."""
    wanted = re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", term).lower())
    if wanted.isdigit():
        return [each for each in SPECIES.values() if str(each.number) == wanted.lstrip("0")]
    found = [
        each for each in SPECIES.values() if wanted in each.id and (wanted or not term.strip())
    ]
    return sorted(found, key=lambda each: (not each.id.startswith(wanted), each.number))


def search_view(request: HttpRequest) -> JsonResponse:
    """Answers in the format of Select2."""
    found = find_species(request.GET.get("term", ""))
    found = [species for species in found if not species_flaw(species.id)]
    page = request.GET.get("page", "")
    end = PAGE_SIZE * (int(page) if re.fullmatch(r"[1-9][0-9]{0,3}", page) else 1)
    results = [
        {"id": species.id, "text": species.name, "icon": pokemon_url(species.id, "icon")}
        for species in found[end - PAGE_SIZE : end]
    ]
    return JsonResponse({"results": results, "pagination": {"more": end < len(found)}})


class SpeciesSelect(forms.Select):
    """Django's own autocomplete script, pointed at the dex."""

    class Media:
        js = (
            "admin/js/vendor/jquery/jquery.min.js",
            "admin/js/vendor/select2/select2.full.min.js",
            "admin/js/vendor/select2/i18n/pt-BR.js",
            "admin/js/jquery.init.js",
            "admin/js/autocomplete.js",
        )
        css = {  # noqa: RUF012
            "screen": ("admin/css/vendor/select2/select2.min.css", "admin/css/autocomplete.css")
        }

    def __init__(self) -> None:
        super().__init__(
            {
                "class": "admin-autocomplete",
                "lang": "pt-BR",
                "data-theme": "admin-autocomplete",
                "data-placeholder": "Nome ou número",
                "data-ajax--url": reverse_lazy("admin:pokerpg_species_search"),
                "data-ajax--delay": 150,
            }
        )

    def optgroups(
        self, name: str, value: list[str], attrs: dict[str, Any] | None = None
    ) -> list[tuple[str | None, list[dict[str, Any]], int | None]]:
        self.choices = [(key, SPECIES[key].name if key in SPECIES else key) for key in value]
        groups = super().optgroups(name, value, attrs)
        for _, (option,), _ in groups:
            if option["value"] in SPECIES:
                option["attrs"]["data-icon"] = pokemon_url(option["value"], "icon")
        return groups


class SpeciesSelectMultiple(SpeciesSelect, forms.SelectMultiple):
    pass


def _require_species(key: str) -> None:
    if flaw := species_flaw(key):
        raise forms.ValidationError(flaw)


class SpeciesField(forms.CharField):
    widget = SpeciesSelect
    default_validators = [_require_species]  # noqa: RUF012


class SpeciesListField(forms.MultipleChoiceField):
    widget = SpeciesSelectMultiple

    def valid_value(self, value: str) -> bool:
        _require_species(value)
        return True
