"""The files that make one release. Each game names its own, in its `ready()`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

ICONS = ("site/icon.svg", "site/icon-192.png")


@dataclass(frozen=True, slots=True, kw_only=True)
class Build:
    """What `tools/offline/plugin.ts` tells of Vite's output."""

    files: list[str]
    python: list[str]
    worker: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    url: str
    #: Every address below it shows the same page.
    has_subpages: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Release:
    id: str
    pages: list[Page]
    files: list[str]
    #: Large files, kept only on a device that has asked for them.
    extras: list[str]


_pages: dict[str, bool] = {"home": False}
_extras: list[Callable[[], list[str]]] = []


def keep_page(url_name: str, *, has_subpages: bool = False) -> None:
    """The page is kept as a visitor with no cookies sees it."""
    _pages[url_name] = has_subpages


def offer_extras(urls: Callable[[], list[str]]) -> None:
    """An address must change whenever its content does."""
    _extras.append(urls)


@cache
def built() -> Build:
    listed = json.loads((settings.VITE_OUTPUT / "release.json").read_bytes())
    return Build(
        files=[static(name) for name in listed["files"]],
        python=[static(name) for name in listed["python"]],
        worker=listed["worker"],
    )


@cache
def current() -> Release:
    files = [*built().files, *map(static, ICONS)]
    extras = [url for urls in _extras for url in urls()]
    pages = [Page(url=reverse(name), has_subpages=below) for name, below in _pages.items()]
    digest = sha256(repr((files, extras, pages, built().worker)).encode()).hexdigest()
    return Release(id=digest[:16], pages=pages, files=files, extras=extras)
