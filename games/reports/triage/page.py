"""One report's page in the admin: what it shows, and what its buttons do."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest

from accounts.models import User
from accounts.players import ensure_player
from games.reports import texts
from games.reports.models import TEXT_LIMIT, Report, SaveCopy, Status
from games.reports.queries import MAY_TRIAGE, lookalikes, triagers
from games.reports.refusals import ReportError
from games.reports.triage import actions

LOOKALIKES_SHOWN = 10


class TriageForm(forms.Form):
    """All of a page is one form, so that no button drops what was typed beside it."""

    do = forms.CharField()
    reply = forms.CharField(required=False)
    note = forms.CharField(required=False)
    assignee = forms.ModelChoiceField(User.objects.all(), required=False)
    original = forms.RegexField(r"^#?[0-9]{1,9}$", required=False, strip=True)


def context_of(request: HttpRequest, report: Report) -> dict[str, object]:
    return {
        "report": report,
        "may_triage": request.user.has_perm(MAY_TRIAGE),
        "screenshots": report.screenshots.defer("webp"),
        "copy": SaveCopy.objects.defer("state").filter(report=report).first(),
        "history": report.history.select_related("by"),
        "duplicates": report.duplicates.order_by("id"),
        "lookalikes": lookalikes(report)[:LOOKALIKES_SHOWN],
        "triagers": triagers(),
        "text_limit": TEXT_LIMIT,
    }


def press(request: HttpRequest, report: Report, by: User) -> tuple[str, dict[str, str]]:
    """Does what the pressed button says. Returns where to go, and the texts that it left unused."""
    typed = {name: request.POST.get(name, "") for name in ("reply", "note")}
    form = TriageForm(request.POST)
    form.is_valid()
    given, number = form.cleaned_data, report.pk
    try:
        match given.get("do"):
            case "read":
                actions.mark_read([number], by=by)
            case "resolved" | "archived" as status:
                actions.close([number], Status(status), by=by, reply=typed["reply"])
                del typed["reply"]
            case "reopen":
                actions.reopen([number], by=by)
            case "reply":
                actions.send_reply(number, typed["reply"], by=by)
                del typed["reply"]
            case "note":
                actions.add_note(number, typed["note"], by=by)
                del typed["note"]
            case "assign" if "assignee" in given:
                actions.assign([number], given["assignee"], by=by)
            case "merge":
                if not given.get("original"):
                    raise ReportError("invalid", texts.WHICH_ORIGINAL)
                actions.merge([number], int(given["original"].lstrip("#")), by=by)
            case "separate":
                actions.separate(number, by=by)
            case "sandbox":
                return actions.open_sandbox(number, by=by, player=ensure_player(request)), typed
            case _:
                raise ReportError("invalid", texts.UNKNOWN_BUTTON)
    except ReportError as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, texts.UPDATED)
    return report.get_absolute_url(), typed
