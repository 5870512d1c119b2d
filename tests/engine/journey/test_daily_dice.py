"""In a daily challenge, what a step brings depends on nothing that a player did before."""

import random

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.evolution.paths import species_by_item
from games.pokerpg.engine.journey.commands import Explore, Fight
from games.pokerpg.engine.journey.entries import Entry, Moment, Origin
from games.pokerpg.engine.journey.play import begin, can_adopt, play_in_place
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from tests.support.journeys import Trip


def daily(seed=5):
    setup = Setup(mode=Mode.ROGUELIKE, region="kanto", species="squirtle")
    origin = Origin(
        setup=setup,
        standing=Standing(),
        seed=seed,
        pack=1,
        moment=Moment(0, 12),
        daily="2027-03-01",
    )
    return Trip(begin(origin, default_content()).journey, default_content())


def met(trip, route, *, entropy, fights=False):
    """Whom forty steps bring. A fight, if there is one, lasts a turn."""
    journey, fresh, steps = trip.journey, random.Random(entropy), []
    trip.go_to(route)

    def do(command):
        play_in_place(journey, Entry(command, journey.moment, fresh.getrandbits(52)), trip.content)

    for _ in range(40):
        trip.grow_to(18, "tackle")
        do(Explore())
        foes = trip.foes if journey.encounter else []
        steps.append([(f.species_id, f.level, f.nature, f.ivs, f.is_shiny) for f in foes])
        if len(foes) == 1 and fights:
            do(Fight(move="tackle"))
        journey.encounter, journey.questions = None, []
    return steps


def test_each_step_is_the_same_however_one_fights_whatever_one_carries_and_wherever_one_has_been():
    plain, busy = daily(), daily()
    met(busy, 1, entropy=3, fights=True)
    for item in species_by_item():
        busy.journey.stow(item)
    steps = met(plain, 3, entropy=1)
    assert met(busy, 3, entropy=2) == steps
    assert met(daily(), 1, entropy=4, fights=True) == met(plain, 1, entropy=5)
    assert met(daily(seed=6), 3, entropy=1) != steps
    assert len({step[0][0] for step in steps if step}) > 2


def test_it_keeps_the_pack_that_everybody_started_on():
    trip = daily()
    assert not can_adopt(trip.journey, trip.content, trip.content)
