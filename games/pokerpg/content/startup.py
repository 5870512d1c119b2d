"""What every start does for the species' figures."""

from games.packs.actions import InvalidContentError
from games.packs.published import edition_on
from games.pokerpg.content.actions import import_figures
from games.pokerpg.content.models import SpeciesSheet
from games.pokerpg.content.pokeapi.sheets import PokeapiError
from games.pokerpg.content.pokeapi.sources import upstream_source
from games.pokerpg.content.sections import FIGURES
from games.pokerpg.content.tables import add_missing_sheets
from games.site.bootstrap import Say


def prepare_figures(say: Say) -> None:
    # Only the first start waits for PokéAPI, so that a site with no internet starts quickly.
    if not SpeciesSheet.objects.exists():
        try:
            imported = import_figures(upstream_source)
        except (PokeapiError, InvalidContentError) as error:
            say(str(error))
        else:
            say(f"Números de {imported.read} espécies e formas importados da PokéAPI.")
    add_missing_sheets()
    for notice in FIGURES.notices(edition_on()):
        say(notice.summary)
        say(notice.advice)
