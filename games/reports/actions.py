"""What a player does to reports. Staff have `triage.actions`."""

import hashlib
import logging
import re
from collections.abc import Sequence
from dataclasses import astuple
from http import HTTPStatus
from uuid import UUID, uuid4

from django.db import transaction

from accounts.models import Player
from games.reports import texts
from games.reports.images import IMAGE_LIMIT, reencoded
from games.reports.models import TEXT_LIMIT, TITLE_LIMIT, Game, Kind, Report, SaveCopy, Screenshot
from games.reports.refusals import ReportError
from games.reports.saves import KEEPERS, Capture, SaveReference
from games.reports.writing import printable, within

logger = logging.getLogger(__name__)

ROWS_FORMAT = 1


def file_report(
    author: Player,
    *,
    game: Game,
    kind: Kind,
    title: str,
    description: str = "",
    client_id: UUID | None = None,
    accused: Player | None = None,
    details: Sequence[tuple[str, str]] = (),
    error: str = "",
    images: Sequence[bytes] = (),
    save: SaveReference | None = None,
) -> Report:
    """A `client_id` that was filed before returns that report, and changes nothing."""
    title = within(TITLE_LIMIT, " ".join(printable(title).split()))
    if not title:
        raise ReportError("no_title", texts.NO_TITLE)
    rows = [[printable(label), printable(value)] for label, value in details]
    error = printable(error)
    columns = {
        "author": author,
        "accused": accused,
        "game": game,
        "kind": kind,
        "title": title,
        "description": within(TEXT_LIMIT, description),
        "details": {"format": ROWS_FORMAT, "rows": rows},
        "error": error,
        "fingerprint": _fingerprint(game, error),
    }
    pictures = _pictures(author, images)
    capture = capture_save(author, game, save) if save else None
    with transaction.atomic():
        report, is_new = Report.objects.get_or_create(
            client_id=client_id or uuid4(), defaults=columns
        )
        if not is_new:
            return report
        for position, webp in enumerate(pictures):
            Screenshot.objects.create(report=report, position=position, webp=webp)
        if save and capture:
            keep_copy(report, save, capture)
    return report


def mark_seen(author: Player, numbers: Sequence[int]) -> None:
    Report.objects.filter(author=author, pk__in=numbers, has_news=True).update(has_news=False)


def capture_save(author: Player, game: str, save: SaveReference) -> Capture | None:
    if game not in KEEPERS:
        return None
    try:
        return KEEPERS[game].capture(author, save)
    except Exception:
        # A broken save is a likely subject of a report, so it must not cost us the report.
        logger.exception("Save %s could not be copied into a report", save.id)
        return None


def keep_copy(report: Report, save: SaveReference, capture: Capture) -> SaveCopy:
    columns = {
        "save_id": save.id,
        "reported_revision": capture.revision if save.revision is None else save.revision,
        "revision": capture.revision,
        "state": capture.state,
        "steps": {"format": ROWS_FORMAT, "rows": [astuple(step) for step in capture.steps]},
    }
    return SaveCopy.objects.update_or_create(report=report, defaults=columns)[0]


def _pictures(author: Player, images: Sequence[bytes]) -> list[bytes]:
    if images and author.is_guest:
        raise ReportError("unauthorized", texts.IMAGES_NEED_ACCOUNT, HTTPStatus.UNAUTHORIZED)
    if len(images) > IMAGE_LIMIT:
        raise ReportError("bad_image", texts.TOO_MANY_IMAGES.format(limit=IMAGE_LIMIT))
    return [reencoded(image, number) for number, image in enumerate(images, start=1)]


def _fingerprint(game: Game, error: str) -> str:
    """Of the message without its figures: the stack below it changes with every build."""
    if not error:
        return ""
    message = re.sub(r"\d+", "0", error.splitlines()[0])
    return hashlib.sha256(f"{game} {message}".encode()).hexdigest()
