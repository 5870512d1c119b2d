"""Calls every route of the API about one player, as people who are not that player."""

import pytest

from tests.support.members import Member, member
from tests.support.target import PUSH_SERVICE, Target

pytestmark = pytest.mark.django_db

PROFILE = "GET /api/pokerpg/profiles/{code}"


def test_no_route_shows_or_changes_what_is_private_to_another_player(settings):
    settings.PUSH_SERVICES = [PUSH_SERVICE]
    target = Target()
    guest, stranger, friend = Member(), member("Estranha"), member("Amiga")
    guest.start()
    friend.befriend(target.browser)

    for outsider in (Member(), guest, stranger):
        assert target.walk(outsider)[:2] == (set(), set())
    assert target.walk(friend)[:2] == ({(PROFILE, "knockouts")}, set())

    # The same calls do reach everything when the owner makes them.
    shown, changed, answered = target.walk(target.browser)
    assert {name for _, name in shown} == target.secrets.keys()
    assert "DELETE /api/pokerpg/journeys/{journey_id}" in changed
    assert {route for route, _ in target.calls if "{journey_id}" in route} <= answered
