"""The triagers' queue, with its bulk actions."""

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from unfold.admin import ModelAdmin

from accounts.permissions import require, staff_of
from games.reports import texts
from games.reports.models import TEXT_LIMIT, Report, SaveCopy, Screenshot, Status
from games.reports.queries import MAY_READ
from games.reports.refusals import ReportError
from games.reports.triage import actions, page
from games.reports.triage.queues import PARAMETER, queues_of

#: In the session: the report whose page has texts that were typed and not yet sent, and those.
UNSENT = "reports.unsent"


class QueueFilter(admin.SimpleListFilter):
    title = "fila"
    parameter_name = PARAMETER

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(name, label) for name, (label, _) in queues_of(staff_of(request)).items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        queue = queues_of(staff_of(request)).get(self.value() or "")
        return queryset.filter(queue[1]) if queue else queryset


@admin.register(Report)
class ReportAdmin(ModelAdmin):
    change_list_template = "admin/reports/list.html"
    list_display = ("summary", "standing", "game", "repeats", "assignee", "created_at")
    list_filter = (
        *(QueueFilter, "status", "kind", "game", "created_at"),
        ("assignee", admin.RelatedOnlyFieldListFilter),
    )
    search_fields = ("=id", "title", "description", "error", "author__nickname")
    search_help_text = "Número, texto, erro ou apelido"
    ordering = ("-id",)
    list_per_page = 50
    actions = ("mark_read", "resolve", "archive", "reopen", "take", "merge")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        reports = Report.objects.select_related("author", "assignee").annotate(
            repeat_count=Count("duplicates"),
            has_save=Exists(SaveCopy.objects.filter(report=OuterRef("pk"))),
            has_images=Exists(Screenshot.objects.filter(report=OuterRef("pk"))),
        )
        return reports.order_by("-id")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="relato", ordering="id")
    def summary(self, report: Report) -> str:
        return render_to_string("admin/reports/summary.html", {"report": report})

    @admin.display(description="situação", ordering="status")
    def standing(self, report: Report) -> str:
        return render_to_string("admin/reports/status.html", {"report": report})

    @admin.display(description="duplicatas", ordering="repeat_count")
    def repeats(self, report: Report) -> int:
        return getattr(report, "repeat_count", 0)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: object = None
    ) -> HttpResponse:
        require(request.user, MAY_READ)
        report = self.get_object(request, object_id)
        if report is None:
            raise Http404
        if request.method == "POST":
            address, typed = page.press(request, report, staff_of(request))
            request.session[UNSENT] = [report.pk, typed]
            return redirect(address)
        number, typed = request.session.pop(UNSENT, (None, {}))
        context = page.context_of(request, report) | {"typed": typed if number == report.pk else {}}
        return self._page(request, "report.html", f"Relato #{report.pk}", context)

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: object = None
    ) -> HttpResponse:
        return redirect("admin:reports_report_change", object_id)

    @admin.action(description="Marcar como lidos", permissions=["change"])
    def mark_read(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        _tell(request, actions.mark_read(_numbers(chosen), by=staff_of(request)))

    @admin.action(description="Resolver…", permissions=["change"])
    def resolve(self, request: HttpRequest, chosen: QuerySet[Report]) -> HttpResponse | None:
        return self._close(request, chosen, Status.RESOLVED, "Resolver")

    @admin.action(description="Arquivar…", permissions=["change"])
    def archive(self, request: HttpRequest, chosen: QuerySet[Report]) -> HttpResponse | None:
        return self._close(request, chosen, Status.ARCHIVED, "Arquivar")

    @admin.action(description="Reabrir", permissions=["change"])
    def reopen(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        _tell(request, actions.reopen(_numbers(chosen), by=staff_of(request)))

    @admin.action(description="Atribuir a mim", permissions=["change"])
    def take(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        _tell(request, actions.assign(_numbers(chosen), staff_of(request), by=staff_of(request)))

    @admin.action(description="Juntar como duplicatas do mais antigo", permissions=["change"])
    def merge(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        oldest, *others = _numbers(chosen)
        try:
            if not others:
                raise ReportError("invalid", texts.MERGE_NEEDS_TWO)
            _tell(request, actions.merge(others, oldest, by=staff_of(request)))
        except ReportError as refusal:
            messages.error(request, str(refusal))

    def _close(
        self, request: HttpRequest, chosen: QuerySet[Report], status: Status, verb: str
    ) -> HttpResponse | None:
        """Asks for the reply first."""
        reply = request.POST.get("reply")
        if reply is not None:
            try:
                closed = actions.close(_numbers(chosen), status, by=staff_of(request), reply=reply)
            except ReportError as refusal:
                messages.error(request, str(refusal))
            else:
                _tell(request, closed)
                return None
        context = {
            "reports": chosen,
            "action": request.POST["action"],
            "checkbox": ACTION_CHECKBOX_NAME,
            "reply": reply or "",
            "text_limit": TEXT_LIMIT,
        }
        return self._page(request, "close.html", verb, context)

    def _page(
        self, request: HttpRequest, template: str, title: str, context: dict[str, object]
    ) -> HttpResponse:
        frame = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/reports/{template}", frame | context)


def _numbers(chosen: QuerySet[Report]) -> list[int]:
    return sorted(chosen.values_list("pk", flat=True))


def _tell(request: HttpRequest, changed: list[Report]) -> None:
    messages.success(request, texts.changed(report.pk for report in changed))
