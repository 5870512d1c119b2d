"""The engine as a browser downloads it, with the Python that runs it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import mashumaro
import typing_extensions
from django.urls import reverse

from games.pokerpg import engine
from games.pokerpg.engine.version import rules_version
from games.site.installing.release import built


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime:
    """What a page needs to know, to run its own release's engine and no other."""

    rules: str
    engine: str
    #: Pyodide's files, its loader first.
    python: list[str]


def runtime() -> Runtime:
    engine_url = reverse("pokerpg_engine", args=[rules_version()])
    return Runtime(rules=rules_version(), engine=engine_url, python=built().python)


def runtime_files() -> list[str]:
    return [*runtime().python, runtime().engine]


@cache
def engine_archive() -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, file in _sources():
            # With no dates in it, every process makes the same bytes.
            zipped.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)
    return archive.getvalue()


def _sources() -> Iterator[tuple[str, Path]]:
    yield "typing_extensions.py", Path(typing_extensions.__file__)
    for package in (engine, mashumaro):
        root, folder = Path(package.__path__[0]), package.__name__.replace(".", "/")
        for file in sorted(root.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                yield f"{folder}/{file.relative_to(root).as_posix()}", file
