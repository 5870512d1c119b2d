"""The routes by which a player sends reports and follows them."""

from dataclasses import dataclass
from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from django.middleware.csrf import get_token
from ninja import Field, File, Router, Schema, Status
from ninja.files import UploadedFile

from accounts.players import ensure_player, player_of
from accounts.rates import throttle
from games.reports import actions, texts
from games.reports.images import MAX_BYTES
from games.reports.models import TEXT_LIMIT, TITLE_LIMIT, Game, Kind, Report
from games.reports.queries import reports_by
from games.reports.saves import SaveReference
from games.site.problems import Problem

router = Router(tags=["Reports"])

LISTED = 50
Number = Annotated[int, Field(ge=0, lt=2**31)]


class Detail(Schema):
    label: str = Field(max_length=60)
    value: str = Field(max_length=TEXT_LIMIT)


class SaveOnScreen(Schema):
    id: UUID
    revision: Number | None = Field(description="Null for the latest.")


class NewReport(Schema):
    id: UUID = Field(description="Made up by the client. A retry sends the same one.")
    game: Game
    kind: Literal["bug", "suggestion"]
    title: str = Field(max_length=TITLE_LIMIT)
    description: str = Field(max_length=TEXT_LIMIT)
    details: list[Detail] = Field(default_factory=list, max_length=20)
    error: str = Field("", max_length=TEXT_LIMIT)
    save: SaveOnScreen | None = None


class Seen(Schema):
    numbers: list[Number] = Field(max_length=LISTED)


class Receipt(Schema):
    number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnReport:
    number: int
    created_at: datetime
    game: str
    kind: str
    title: str
    description: str
    images: list[str]
    status: str
    status_label: str
    reply: str
    has_news: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnReports:
    has_account: bool
    reports: list[OwnReport]


@router.get("", response=OwnReports)
def list_own_reports(request: HttpRequest) -> OwnReports:
    """Also sets the cookies that sending needs, so that a lost answer loses no author."""
    get_token(request)
    player = ensure_player(request)
    reports = [_as_its_author_sees_it(report) for report in reports_by(player)[:LISTED]]
    return OwnReports(has_account=not player.is_guest, reports=reports)


@router.post("", response={200: Receipt, **dict.fromkeys((401, 403, 422, 429), Problem)})
def send_report(
    request: HttpRequest, report: NewReport, images: File[list[UploadedFile] | None] = None
) -> Receipt:
    """A form of `report`, in JSON, and, from an account, up to two `images` of 2 MB."""
    if earlier := Report.objects.filter(client_id=report.id).first():
        return Receipt(number=earlier.pk)
    player = ensure_player(request)
    throttle(request, "report", player.pk)
    filed = actions.file_report(
        player,
        client_id=report.id,
        game=report.game,
        kind=Kind(report.kind),
        title=report.title,
        description=report.description,
        details=[(detail.label, detail.value) for detail in report.details],
        error=report.error,
        # One byte past the limit is enough to refuse a file of any size.
        images=[image.read(MAX_BYTES + 1) for image in images or ()],
        save=SaveReference(report.save.id, report.save.revision) if report.save else None,
    )
    return Receipt(number=filed.pk)


@router.post("/seen", response={204: None})
def mark_seen(request: HttpRequest, seen: Seen) -> Status[None]:
    """The caller has read the news on these reports of theirs."""
    if player := player_of(request):
        actions.mark_seen(player, seen.numbers)
    return Status(HTTPStatus.NO_CONTENT, None)


def _as_its_author_sees_it(report: Report) -> OwnReport:
    return OwnReport(
        number=report.pk,
        created_at=report.created_at,
        game=report.get_game_display(),
        kind=report.get_kind_display(),
        title=report.title,
        description=report.description,
        images=[picture.get_absolute_url() for picture in report.screenshots.all()],
        status=report.status,
        status_label=texts.STATUS_FOR_AUTHOR[report.status],
        reply=report.reply,
        has_news=report.has_news,
    )
