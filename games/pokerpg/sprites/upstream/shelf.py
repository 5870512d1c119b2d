"""The folder that holds fetched files, and remembers those that upstream lacks."""

import time
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

from django.conf import settings

from games.pokerpg.sprites.upstream.catalogue import Remote

FORMAT = 1
MISS_LASTS = timedelta(days=30)
OUTAGE_LASTS = timedelta(minutes=10)


def place_of(remote: Remote) -> Path:
    return _root() / remote.folder / f"{remote.name}.{remote.extension}"


def holds(remote: Remote) -> bool:
    """An empty file, which a power cut can leave behind, does not count."""
    file = place_of(remote)
    return file.is_file() and file.stat().st_size > 0


def keep(remote: Remote, body: bytes) -> None:
    _write(place_of(remote), body)


def note_missing(remote: Remote, reason: str) -> None:
    _write(_miss_of(remote), reason.encode())


def is_missing(remote: Remote) -> bool:
    return _is_recent(_miss_of(remote), MISS_LASTS)


def note_outage(reason: str) -> None:
    _write(_root() / "outage", reason.encode())


def is_in_outage() -> bool:
    return _is_recent(_root() / "outage", OUTAGE_LASTS)


def _root() -> Path:
    return Path(settings.DATA_DIR) / "upstream" / f"v{FORMAT}"


def _miss_of(remote: Remote) -> Path:
    return place_of(remote).with_suffix(".missing")


def _is_recent(file: Path, age: timedelta) -> bool:
    return file.is_file() and time.time() - file.stat().st_mtime < age.total_seconds()


def _write(file: Path, body: bytes) -> None:
    """Written aside and renamed, so that a request never reads half a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{uuid4().hex}.part")
    draft.write_bytes(body)
    draft.replace(file)
