"""The reports that somebody wants to see."""

from django.contrib.auth.models import Permission
from django.db.models import Prefetch, Q, QuerySet

from accounts.models import Player, User
from games.reports.models import Report, Screenshot, Status

MAY_READ = "reports.view_report"
MAY_TRIAGE = "reports.change_report"


def new_reports() -> QuerySet[Report]:
    """Those that nobody has read, newest first. Show them only to whoever has `MAY_READ`."""
    return Report.objects.filter(status=Status.NEW).select_related("author").order_by("-id")


def reports_by(author: Player) -> QuerySet[Report]:
    pictures = Prefetch("screenshots", Screenshot.objects.defer("webp"))
    return Report.objects.filter(author=author).prefetch_related(pictures).order_by("-id")


def lookalikes(report: Report) -> QuerySet[Report]:
    """Reports of the same error or title that are not yet grouped with this one."""
    alike = Q(game=report.game, title__iexact=report.title)
    if report.fingerprint:
        alike |= Q(fingerprint=report.fingerprint)
    group = report.original_id or report.pk
    return Report.objects.filter(alike, original=None).exclude(pk=group).order_by("id")


def triagers() -> QuerySet[User]:
    granted = Permission.objects.filter(content_type__app_label="reports", codename="change_report")
    may = (
        Q(is_superuser=True) | Q(groups__permissions__in=granted) | Q(user_permissions__in=granted)
    )
    return User.objects.filter(may, is_active=True, is_staff=True).distinct().order_by("username")
