"""Where a newcomer finds room: in the party, or else in the hideout."""

from enum import StrEnum

from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.pokemon import Pokemon

HIDEOUT_SIZE = 30


class Home(StrEnum):
    PARTY = "party"
    HIDEOUT = "hideout"


def most_allies(journey: Journey) -> int:
    return MODE_RULES[journey.mode].most_allies


def free_home(journey: Journey) -> Home | None:
    if len(journey.allies) < most_allies(journey):
        return Home.PARTY
    return Home.HIDEOUT if len(journey.hideout) < HIDEOUT_SIZE else None


def free_places(journey: Journey) -> int:
    return most_allies(journey) + HIDEOUT_SIZE - len(journey.allies) - len(journey.hideout)


def take_in(journey: Journey, newcomer: Pokemon) -> Home | None:
    """Outside a battle only. With no room anywhere, nothing changes."""
    home = free_home(journey)
    if home:
        (journey.party if home is Home.PARTY else journey.hideout).append(newcomer)
    return home


def move_out(journey: Journey, friend: Pokemon) -> None:
    """Out of the party or the hideout, wherever it is."""
    (journey.party if friend in journey.party else journey.hideout).remove(friend)
    journey.orders.pop(friend.uid, None)
