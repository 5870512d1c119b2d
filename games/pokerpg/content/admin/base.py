"""What the pages of PokéRPG's admin share."""

from collections.abc import Iterable

from django.contrib.admin import AdminSite
from django.db import models
from django.template.loader import render_to_string
from unfold.widgets import UnfoldAdminTextareaWidget

from games.packs.admin import DraftAdmin
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.sprites.addresses import pokemon_url


class ContentAdmin(DraftAdmin):
    #: The page of /editor/ that also edits these rows.
    editor: str | None = None
    change_form_outer_before_template = "admin/pokerpg_content/to_editor.html"

    def __init__(self, model: type[models.Model], admin_site: AdminSite) -> None:
        super().__init__(model, admin_site)
        # Every text here is a sentence or two.
        short_text = UnfoldAdminTextareaWidget({"rows": 3})
        self.formfield_overrides[models.TextField] = {"widget": short_text}


def pictures(named_urls: Iterable[tuple[str, str]], caption: str = "") -> str:
    context = {"pictures": list(named_urls), "caption": caption}
    return render_to_string("admin/pokerpg_content/sprites.html", context)


def species_icons(keys: Iterable[str], caption: str = "") -> str:
    known = (key for key in keys if key in SPECIES)
    return pictures(((SPECIES[key].name, pokemon_url(key, "icon")) for key in known), caption)
