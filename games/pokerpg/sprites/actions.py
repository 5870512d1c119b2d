"""Fills the shelf from upstream."""

import logging

from django.conf import settings

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.sprites.upstream import shelf
from games.pokerpg.sprites.upstream.catalogue import (
    FORM_TABLE,
    Remote,
    form_file_name,
    needs_form_table,
)
from games.pokerpg.sprites.upstream.download import OutageError, UnusableError, download

logger = logging.getLogger(__name__)


def may_fetch() -> bool:
    return settings.UPSTREAM_ENABLED and not shelf.is_in_outage()


def fetch_first(remotes: list[Remote]) -> None:
    """Shelves the first of these that upstream has, and notes the ones before it as missing."""
    if not may_fetch():
        return
    for remote in remotes:
        if shelf.holds(remote):
            return
        if shelf.is_missing(remote):
            continue
        try:
            shelf.keep(remote, download(_path(remote, _file_name(remote))))
        except UnusableError as error:
            shelf.note_missing(remote, str(error))
        except OutageError as error:
            logger.warning("PokéAPI is out of reach (%s): using the pictures at hand.", error)
            shelf.note_outage(str(error))
            return
        else:
            return


def _path(remote: Remote, file_name: str) -> str:
    return f"{remote.folder}/{file_name}.{remote.extension}"


def _file_name(remote: Remote) -> str:
    species = SPECIES[remote.name]
    if not needs_form_table(species):
        return str(species.number)
    if not shelf.holds(FORM_TABLE):
        try:
            shelf.keep(FORM_TABLE, download(_path(FORM_TABLE, FORM_TABLE.name)))
        except UnusableError as error:
            raise OutageError(f"table of forms: {error}") from error
    return form_file_name(species, shelf.place_of(FORM_TABLE).read_text())
