"""What pages show of packs: to staff in the admin, and to testers in the games."""

from django.contrib.auth.context_processors import PermWrapper
from django.db.models import Model, Q
from django.http import HttpRequest
from django.template import Library

from games.packs.changes import Change, changes_between
from games.packs.models import ChannelName, Pack, Release, Schedule
from games.packs.permissions import PLAY_TEST, PUBLISH
from games.packs.published import channel_of, edition_of, pack_under_test
from games.packs.sections import all_sections, home_of
from games.packs.status import draft_status

register = Library()


@register.inclusion_tag("admin/packs/bar.html")
def publish_bar(
    request: HttpRequest, app_label: str | None = None, row: Model | None = None
) -> dict[str, object]:
    """Shows the notices of one app's sections, or of all; and with a `row`, its problems."""
    status = draft_status(request)
    url = home_of(type(row))[1].admin_url(row.pk) if row else None
    return {
        "status": status,
        "can_publish": request.user.has_perm(PUBLISH),
        "own_problems": [problem for problem in status.problems if url and problem.url == url],
        "notices": [
            notice
            for section in all_sections()
            if app_label in (None, *(table.model._meta.app_label for table in section.tables))
            for notice in section.notices(status.published)
        ],
    }


@register.inclusion_tag("admin/packs/channels.html")
def channels_board(request: HttpRequest) -> dict[str, object]:
    """A schedule that failed stays in sight until the next release."""
    latest = Release.objects.values("created_at")[:1]
    has_just_failed = Q(state=Schedule.State.FAILED, due_at__gte=latest)
    return {
        "perms": PermWrapper(request.user),
        "live": Pack.objects.defer("document").filter(channels=ChannelName.LIVE).first(),
        "tested": pack_under_test(),
        "schedules": Schedule.objects.filter(Q(state=Schedule.State.WAITING) | has_just_failed),
    }


@register.inclusion_tag("admin/packs/pack_story.html")
def pack_story(request: HttpRequest, pack: Pack) -> dict[str, object]:
    was_live = pack.releases.filter(channel=ChannelName.LIVE).exists()
    base = edition_of(pack.base_id) if pack.base_id else None
    return {
        "perms": PermWrapper(request.user),
        "pack": pack,
        "can_return": was_live and not pack.channels.filter(name=ChannelName.LIVE).exists(),
        "changes": changes_between(base, edition_of(pack.number)) if base else [],
    }


@register.filter
def link_to(change: Change, field: str) -> str:
    return f"{change.url}#{change.table.anchor(field)}"


@register.inclusion_tag("packs/test_channel.html")
def test_channel_tab(request: HttpRequest) -> dict[str, object]:
    """For a game's page. Only testers get anything."""
    if not request.user.has_perm(PLAY_TEST):
        return {}
    return {"is_tester": True, "channel": channel_of(request.user), "tested": pack_under_test()}
