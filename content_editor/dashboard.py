"""What the dashboard shows, to whoever may see it."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from content_editor.navigation import Editor, editors_for
from games.packs.changes import Change, ChangeKind
from games.packs.models import Channel, ChannelName, Schedule
from games.packs.sections import all_sections
from games.packs.status import draft_status
from games.reports.queries import MAY_READ, new_reports

#: How many entries each list shows.
SHOWN = 8
FIELDS_NAMED = 4


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    detail: str
    url: str | None


def overview(request: HttpRequest) -> dict[str, object]:
    editors = editors_for(request)
    context: dict[str, object] = {"editors": editors}
    if editors or request.user.has_module_perms("packs"):
        context |= _draft(request, editors) | _channels()
    if request.user.has_perm(MAY_READ):
        context |= {"reports": new_reports()[:SHOWN], "report_count": new_reports().count()}
    return context


def _draft(request: HttpRequest, editors: list[Editor]) -> dict[str, object]:
    status = draft_status(request)
    return {
        "status": status,
        "problems": [
            Entry(
                each.row,
                each.message,
                _in_editor(editors, each.url, each.key, each.field) or each.link,
            )
            for each in status.problems
        ],
        "changes": [
            (section.title, [_entry(each, editors) for each in rows[:SHOWN]], len(rows[SHOWN:]))
            for section, rows in status.changes
        ],
        "notices": [each for s in all_sections() for each in s.notices(status.published)],
    }


def _entry(change: Change, editors: list[Editor]) -> Entry:
    detail = change.kind.value
    if change.kind is ChangeKind.EDITED:
        names = dict.fromkeys(change.table.field_label(each.field) for each in change.differences)
        detail = ", ".join(list(names)[:FIELDS_NAMED]) + ("…" if len(names) > FIELDS_NAMED else "")
    return Entry(change.label, detail, _in_editor(editors, change.url, change.key) or change.url)


def _in_editor(
    editors: list[Editor], admin_url: str | None, key: str | None, field: str | None = None
) -> str | None:
    """The same row in an editor, if one holds its table."""
    for editor in editors:
        for model, table in (editor.tables or {editor.model: ""}).items():
            rows = reverse(f"admin:{model.replace('.', '_')}_changelist")
            if key and admin_url and admin_url.startswith(rows):
                page = reverse("editor:editor", args=[editor.slug])
                return f"{page}#{'/'.join(filter(None, (table, key, field)))}"
    return None


def _channels() -> dict[str, object]:
    channels = Channel.objects.select_related("pack").defer("pack__document")
    packs = {channel.name: channel.pack for channel in channels}
    live, test = packs.get(ChannelName.LIVE), packs.get(ChannelName.TEST)
    return {
        "live": live,
        "test": test if test != live else None,
        "schedules": Schedule.objects.waiting(),
    }
