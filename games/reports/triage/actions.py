"""Every write that staff make to reports. Each leaves a line in the report's history."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player, User
from accounts.permissions import require
from games.reports import texts
from games.reports.actions import capture_save, keep_copy
from games.reports.models import CLOSED, TEXT_LIMIT, Activity, Report, SaveCopy, Status
from games.reports.queries import MAY_TRIAGE
from games.reports.refusals import ReportError
from games.reports.saves import KEEPERS, SaveReference
from games.reports.writing import within

Verb = Activity.Verb


@transaction.atomic
def mark_read(numbers: Collection[int], *, by: User) -> list[Report]:
    """Like each action that takes several reports, it returns those that it changed."""
    new = [report for report in _held(numbers, by) if report.status == Status.NEW]
    for report in new:
        _move(report, Status.READ, by)
    return new


@transaction.atomic
def close(numbers: Collection[int], status: Status, *, by: User, reply: str = "") -> list[Report]:
    """Resolves or archives the reports and their duplicates, with any reply for their authors."""
    assert status in CLOSED
    reply = within(TEXT_LIMIT, reply)
    return [
        report
        for report in _held(numbers, by, with_duplicates=True)
        if any([_answer(report, reply, by), _move(report, status, by)])
    ]


@transaction.atomic
def reopen(numbers: Collection[int], *, by: User) -> list[Report]:
    closed = [report for report in _held(numbers, by, with_duplicates=True) if not report.is_open]
    for report in closed:
        _move(report, Status.READ, by)
    return closed


@transaction.atomic
def assign(numbers: Collection[int], to: User | None, *, by: User) -> list[Report]:
    changed = [report for report in _held(numbers, by) if report.assignee != to]
    if to and not to.has_perm(MAY_TRIAGE):
        raise ReportError("not_a_triager", texts.NOT_A_TRIAGER.format(user=to))
    for report in changed:
        report.assignee = to
        _record(report, by, Verb.ASSIGNED if to else Verb.UNASSIGNED, str(to or ""))
    return changed


@transaction.atomic
def send_reply(number: int, text: str, *, by: User) -> None:
    """Replaces what the authors of the report and of its duplicates read."""
    for report in _held([number], by, with_duplicates=True):
        _answer(report, _message(text), by)
        if report.status == Status.NEW:
            _move(report, Status.READ, by)


@transaction.atomic
def add_note(number: int, text: str, *, by: User) -> None:
    (report,) = _held([number], by)
    _record(report, by, Verb.NOTED, _message(text))


@transaction.atomic
def merge(numbers: Collection[int], into: int, *, by: User) -> list[Report]:
    """Makes them duplicates, which take the original's status now and follow it afterwards."""
    (original,) = _held([into], by)
    if original.original_id:
        (original,) = _held([original.original_id], by)
    if original.pk in numbers:
        raise ReportError("own_duplicate", texts.DUPLICATE_OF_ITSELF)
    if original.status == Status.NEW:
        _move(original, Status.READ, by)
    joining = _held(numbers, by, with_duplicates=True)
    changed = [report for report in joining if report.original_id != original.pk]
    for report in changed:
        report.original = original
        _record(report, by, Verb.MERGED, f"#{original.pk}")
        # The reply stays behind: it was written for another person, and may name them.
        _move(report, Status(original.status), by)
    return changed


@transaction.atomic
def separate(number: int, *, by: User) -> None:
    (report,) = _held([number], by)
    if report.original_id:
        report.original = None
        _record(report, by, Verb.SEPARATED)


@transaction.atomic
def open_sandbox(number: int, *, by: User, player: Player) -> str:
    """The address of a throwaway copy of the reported moment.

    `player` is whom the triager's browser plays as, which for staff may well be a guest.
    """
    (report,) = _held([number], by)
    copy = SaveCopy.objects.filter(report=report).first()
    if copy is None:
        raise ReportError("no_save", texts.NO_SAVE)
    if not copy.is_exact:
        # A report written offline can reach us before the moves that led to it.
        wanted = SaveReference(copy.save_id, copy.reported_revision)
        capture = capture_save(report.author, report.game, wanted)
        if capture and capture.revision == wanted.revision:
            copy = keep_copy(report, wanted, capture)
    return KEEPERS[report.game].open(copy, player)


def _held(numbers: Collection[int], by: User, *, with_duplicates: bool = False) -> list[Report]:
    """The reports, locked in one order. A wrong number refuses the whole action."""
    require(by, MAY_TRIAGE)
    wanted = Q(pk__in=numbers) | Q(original__in=numbers) if with_duplicates else Q(pk__in=numbers)
    reports = list(Report.objects.select_for_update(no_key=True).filter(wanted).order_by("pk"))
    if missing := sorted(set(numbers) - {report.pk for report in reports}):
        listed = ", ".join(map(str, missing))
        raise ReportError("not_found", texts.NO_SUCH_REPORTS.format(numbers=listed))
    return reports


def _move(report: Report, status: Status, by: User) -> bool:
    if report.status == status:
        return False
    verb = Verb.REOPENED if status == Status.READ and not report.is_open else Verb(status.value)
    report.status = status
    report.closed_at = timezone.now() if status in CLOSED else None
    report.has_news |= status in CLOSED
    _record(report, by, verb)
    return True


def _answer(report: Report, reply: str, by: User) -> bool:
    if not reply or reply == report.reply:
        return False
    report.reply, report.has_news = reply, True
    _record(report, by, Verb.REPLIED, reply)
    return True


def _message(text: str) -> str:
    if message := within(TEXT_LIMIT, text):
        return message
    raise ReportError("empty", texts.EMPTY_MESSAGE)


def _record(report: Report, by: User, verb: Activity.Verb, text: str = "") -> None:
    report.save()
    report.history.create(by=by, verb=verb, text=text)
