"""How the draft stands against what is published, worked out once per request."""

from functools import cached_property
from weakref import WeakKeyDictionary

from django.http import HttpRequest

from games.packs.changes import Change, changes_between
from games.packs.editions import problems_by_section
from games.packs.models import ChannelName
from games.packs.published import edition_on
from games.packs.sections import Problem, Section, all_sections


class DraftStatus:
    def __init__(self, channel: ChannelName = ChannelName.LIVE) -> None:
        self.published = edition_on(channel)
        self.draft = self.published.with_draft(all_sections())

    @cached_property
    def changes(self) -> list[tuple[Section[object], list[Change]]]:
        return changes_between(self.published, self.draft)

    @property
    def change_count(self) -> int:
        return sum(len(changes) for _, changes in self.changes)

    @cached_property
    def problems(self) -> list[Problem]:
        return self.draft.problems()

    @property
    def problems_of(self) -> dict[Section[object], list[Problem]]:
        return self.draft.derive(problems_by_section)


_statuses: WeakKeyDictionary[HttpRequest, DraftStatus] = WeakKeyDictionary()


def draft_status(request: HttpRequest) -> DraftStatus:
    """For drawing a page: it does not see what the request saves after the first call."""
    if request not in _statuses:
        _statuses[request] = DraftStatus()
    return _statuses[request]
