"""A route's encounters, as one inline for each role."""

from typing import Any, ClassVar, cast

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.formats import number_format
from unfold.forms import PaginationInlineFormSet

from games.packs.status import draft_status
from games.pokerpg.content.admin.base import ChildInline
from games.pokerpg.content.admin.picker import SpeciesField
from games.pokerpg.content.models import Encounter, Route
from games.pokerpg.content.outlook import spawns_on
from games.pokerpg.engine.validation import LEGENDARIES


class EncounterForm(forms.ModelForm[Encounter]):
    species = SpeciesField(label="Espécie")

    def __init__(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        super().__init__(*args, **kwargs)
        if weight := self.fields.get("weight"):
            weight.widget.attrs["placeholder"] = "auto"


class EncounterFormSet(PaginationInlineFormSet):
    role: Encounter.Role

    @classmethod
    def get_default_prefix(cls) -> str:
        return cls.role.value

    def clean(self) -> None:
        super().clean()
        seen = set()
        for form in self.forms:
            species = form.cleaned_data.get("species")
            if species and not form.cleaned_data.get("DELETE"):
                if species in seen:
                    form.add_error("species", "Esta espécie já está na lista.")
                seen.add(species)

    def save_new(self, form: EncounterForm, commit: bool = True) -> Encounter:
        """A new row goes to the end of its list."""
        form.instance.role = self.role
        form.instance.position = 1 + max(other.instance.position for other in self.forms)
        encounter: Encounter = super().save_new(form, commit)
        return encounter


class EncounterInline(ChildInline):
    model = Encounter
    form = EncounterForm
    formset = EncounterFormSet
    extra = 0
    hide_title = True
    template_before = "admin/pokerpg_content/inline_help.html"
    role: ClassVar[Encounter.Role]
    explanation: ClassVar[str]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Encounter]:
        return Encounter.objects.filter(role=self.role)

    def get_formset(
        self, request: HttpRequest, obj: Route | None = None, **kwargs: object
    ) -> type[EncounterFormSet]:
        made = super().get_formset(request, obj, validate_max=True, **kwargs)
        formset = cast(type[EncounterFormSet], made)
        formset.role = self.role
        return formset


class ResidentInline(EncounterInline):
    role = Encounter.Role.RESIDENT
    verbose_name = "morador"
    verbose_name_plural = "Moradores"
    explanation = (
        "Quem aparece ao explorar. Com o peso em branco, ele segue a taxa de captura. A aparição "
        "é recalculada ao salvar. No Santuário já vive a geração inteira: liste só quem deve ter "
        "outro peso."
    )
    fields = ("species", "weight", "share")
    readonly_fields = ("share",)

    def get_formset(
        self, request: HttpRequest, obj: Route | None = None, **kwargs: object
    ) -> type[EncounterFormSet]:
        # Django makes new inline objects for every request.
        self.request = request
        return super().get_formset(request, obj, **kwargs)

    @admin.display(description="aparição")
    def share(self, encounter: Encounter) -> str:
        draft = draft_status(self.request).draft
        spawns = spawns_on(draft, encounter.route_id) if encounter.pk else []
        weights = {each.species: each.weight for each in spawns}
        if not (weight := weights.get(encounter.species)):
            return "–"
        percent = round(100 * weight / sum(weights.values()), 1)
        return f"{number_format(percent, 1)}% (peso\xa0{weight})"


class AlphaInline(EncounterInline):
    role = Encounter.Role.ALPHA
    verbose_name = verbose_name_plural = "Alfa"
    explanation = "O chefe da rota. O costume é ficar 4 níveis acima do nível máximo dela."
    fields = ("species", "level")
    max_num = 1


class MythicalInline(EncounterInline):
    role = Encounter.Role.MYTHICAL
    verbose_name = "mítico"
    verbose_name_plural = "Míticos"
    explanation = "Aparecem muito raramente, e só nas duas últimas rotas antes do Santuário."
    fields = ("species",)


class LegendaryInline(EncounterInline):
    role = Encounter.Role.LEGENDARY
    verbose_name = "lendário"
    verbose_name_plural = "Lendários"
    explanation = "Só na rota final, de 1 a 4. Lutam nesta ordem, e o último é o principal."
    fields = ("species", "level")
    max_num = LEGENDARIES[-1]
