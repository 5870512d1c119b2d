"""Writes to PokéRPG's content that do not come from an admin form."""

from dataclasses import dataclass

from django.db import transaction

from games.packs.actions import amend
from games.packs.models import Pack
from games.pokerpg.content.pokeapi.figures import read_figures
from games.pokerpg.content.pokeapi.sources import Source
from games.pokerpg.content.records import figures_row
from games.pokerpg.content.sections import FIGURES
from games.pokerpg.content.tables import IMPORTED

NOTE = "Números das espécies importados da PokéAPI."


@dataclass(frozen=True, kw_only=True)
class Imported:
    read: int
    changed: int
    #: None when the live pack already had these figures.
    pack: Pack | None


def import_figures(source: Source) -> Imported:
    """Store PokéAPI's figures and release them, all or nothing.

    Staff's adjustments are neither touched nor released. Raises PokeapiError, or
    InvalidContentError if what is published cannot be released again.
    """
    rows = {key: figures_row(figures) for key, figures in read_figures(source).items()}
    with transaction.atomic():
        known = IMPORTED.read()
        changed = {key: row for key, row in rows.items() if known.get(key) != row}
        IMPORTED.write(changed)
        tables = {IMPORTED.name: known | changed}
        pack = amend(lambda edition: edition.with_tables(FIGURES, tables), note=NOTE)
    return Imported(read=len(rows), changed=len(changed), pack=pack)
