"""Whatever legal commands are played, from whatever state, a journey stays whole and playable."""

import json
from random import Random

import pytest

from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import EndJourney
from games.pokerpg.engine.journey.entries import AdoptPack, Entry, Moment, TimePasses
from games.pokerpg.engine.journey.friends.housing import HIDEOUT_SIZE
from games.pokerpg.engine.journey.modes import MAX_ALLIES, MODE_RULES, Fainting
from games.pokerpg.engine.journey.offers import legal_commands
from games.pokerpg.engine.journey.play import play_in_place
from games.pokerpg.engine.journey.setup import ROUTE_MODES
from games.pokerpg.engine.pokemon import MAX_MOVES
from games.pokerpg.engine.views.journey import Phase
from tests.support.journeys import set_out
from tests.support.monkey import offers_in, pick, scramble

COMMANDS = 100
#: In each phase, one of these takes the journey forward.
WAYS_ON = {
    Phase.EXPLORING: {"explore", "travel"},
    Phase.BATTLE: {"fight", "watch"},
    Phase.SHOPPING: {"leave_shop"},
    Phase.QUESTION: {"answer"},
}


def check_state(journey):
    everyone = [*journey.party, *journey.hideout, *(egg.baby for egg in journey.eggs)]
    assert len({pokemon.uid for pokemon in everyone}) == len(everyone)
    assert len(journey.allies) <= MAX_ALLIES
    assert len(journey.hideout) <= HIDEOUT_SIZE
    assert journey.money >= 0
    assert all(count > 0 for count in journey.bag.values())
    if journey.encounter or journey.result:
        return
    for pokemon in everyone:
        assert 0 <= pokemon.hp <= pokemon.max_hp
        assert 1 <= len({move.id for move in pokemon.moves}) == len(pokemon.moves) <= MAX_MOVES
    is_final = MODE_RULES[journey.mode].fainting is Fainting.FINAL
    assert not any(pokemon.is_fainted for pokemon in (everyone if is_final else [journey.hero]))


@pytest.mark.parametrize("seed", range(len(ROUTE_MODES)))
def test_random_legal_play_never_crashes_sticks_or_differs_after_a_reload(seed):
    random, mode = Random(seed), ROUTE_MODES[seed % len(ROUTE_MODES)]
    trip = set_out(mode, seed=seed, has_missions=True)
    trip.journey.region = random.choice(trip.content.regions).id
    scramble(trip, random)
    journey, content = trip.journey, trip.content
    for _ in range(COMMANDS):
        check_state(journey)
        legal = legal_commands(journey, content)
        assert {each.command for each in offers_in(trip.view) if not each.refusal} == set(legal)
        if journey.result:
            assert legal == []
            return
        assert WAYS_ON[journey.phase] & {command.kind for command in legal}
        assert journey.phase is not Phase.EXPLORING or EndJourney() in legal

        given = pick(random, legal)
        if random.random() < 0.04:
            given = random.choice([TimePasses(), AdoptPack(pack=journey.pack + 1)])
        moment = Moment(journey.moment.now + random.choice([1, 600]), random.randrange(24))
        entry = Entry(given, moment, None)
        twin = saves.load(json.loads(json.dumps(saves.dump(journey))))
        beats = play_in_place(journey, entry, content).beats
        assert play_in_place(twin, entry, content).beats == beats
        assert saves.dump(twin) == saves.dump(journey)
