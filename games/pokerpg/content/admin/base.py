"""What the pages of PokéRPG's admin share."""

from collections.abc import Iterable

from django.contrib.admin import AdminSite
from django.db import models
from django.http import HttpRequest
from django.template.loader import render_to_string
from unfold.admin import TabularInline
from unfold.widgets import UnfoldAdminTextareaWidget

from games.packs.admin import DraftAdmin
from games.packs.admin.numbers import read_thousands
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.sprites.addresses import pokemon_url


class ContentAdmin(DraftAdmin):
    def __init__(self, model: type[models.Model], admin_site: AdminSite) -> None:
        super().__init__(model, admin_site)
        # Every text here is a sentence or two.
        short_text = UnfoldAdminTextareaWidget({"rows": 3})
        self.formfield_overrides[models.TextField] = {"widget": short_text}


class ChildInline(TabularInline):
    """Children are part of their owner's row, so they ask for the owner's permission."""

    def __init__(self, parent_model: type[models.Model], admin_site: AdminSite) -> None:
        super().__init__(parent_model, admin_site)
        read_thousands(self)

    def has_view_permission(self, request: HttpRequest, obj: models.Model | None = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: models.Model | None = None) -> bool:
        owner, verb = self.parent_model._meta, "change" if obj else "add"
        return request.user.has_perm(f"{owner.app_label}.{verb}_{owner.model_name}")

    has_add_permission = has_delete_permission = has_change_permission


def pictures(named_urls: Iterable[tuple[str, str]], caption: str = "") -> str:
    context = {"pictures": list(named_urls), "caption": caption}
    return render_to_string("admin/pokerpg_content/sprites.html", context)


def species_icons(keys: Iterable[str], caption: str = "") -> str:
    known = (key for key in keys if key in SPECIES)
    return pictures(((SPECIES[key].name, pokemon_url(key, "icon")) for key in known), caption)
