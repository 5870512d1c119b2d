"""Where the CSV files come from: a folder, or PokéAPI's repository at a pinned commit."""

from collections.abc import Callable
from pathlib import Path

from django.conf import settings

from games.pokerpg.content.pokeapi.sheets import PokeapiError
from games.pokerpg.sprites.upstream.catalogue import CSV_FOLDER
from games.pokerpg.sprites.upstream.download import OutageError, UnusableError, fetch

#: File name → its bytes.
Source = Callable[[str], bytes]


def folder_source(folder: Path) -> Source:
    if not folder.is_dir():
        raise PokeapiError(f"“{folder}” não é uma pasta.")

    def read(file: str) -> bytes:
        try:
            return (folder / file).read_bytes()
        except FileNotFoundError as error:
            raise PokeapiError(f"{file}: o arquivo não está em “{folder}”.") from error
        except OSError as error:
            raise PokeapiError(f"{file}: não deu para ler ({error.strerror}).") from error

    return read


def upstream_source(file: str) -> bytes:
    if not settings.UPSTREAM_ENABLED:
        raise PokeapiError("FLIPERAMA_UPSTREAM=off proíbe baixar arquivos da PokéAPI.")
    try:
        return fetch(f"{CSV_FOLDER}/{file}")
    except (OutageError, UnusableError) as error:
        raise PokeapiError(f"{file}: não deu para baixar da PokéAPI ({error}).") from error
