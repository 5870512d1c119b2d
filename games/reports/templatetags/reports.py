"""Counts the triagers' queues, in one query."""

from dataclasses import dataclass

from django import template
from django.db.models import Count
from django.http import HttpRequest

from accounts.permissions import staff_of
from games.reports.models import Report
from games.reports.triage.queues import PARAMETER, queues_of

register = template.Library()


@dataclass(frozen=True, slots=True)
class Tab:
    label: str
    query: str
    count: int
    is_current: bool


@register.simple_tag
def report_queues(request: HttpRequest) -> list[Tab]:
    queues, current = queues_of(staff_of(request)), request.GET.get(PARAMETER)
    counters = {name: Count("pk", filter=condition) for name, (_, condition) in queues.items()}
    counts = Report.objects.aggregate(total=Count("pk"), **counters)
    return [
        Tab("Todos", "", counts["total"], current not in queues),
        *(
            Tab(label, f"{PARAMETER}={name}", counts[name], name == current)
            for name, (label, _) in queues.items()
        ),
    ]
