"""In a Saga, each friend's calling, which stays as it was on the day that they joined."""

from games.pokerpg.engine.battle.saga.callings import Calling, calling_for
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.pokemon import Pokemon


def calling_of(journey: Journey, friend: Pokemon) -> Calling:
    return journey.callings.get(friend.uid) or calling_for(friend.species_id)


def fix_callings(journey: Journey) -> None:
    """Of whoever has just joined, before any of them can evolve."""
    friends = journey.party + journey.hideout
    journey.callings = {friend.uid: calling_of(journey, friend) for friend in friends}
