from dataclasses import astuple, replace
from itertools import islice

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import Fate, entries, origin_for, play_journey
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.offers import legal_commands
from games.pokerpg.engine.journey.play import begin, play, play_in_place
from games.pokerpg.engine.journey.setup import ROUTE_MODES, Mode
from games.pokerpg.engine.journey.viewing import journey_view
from tests.support.journeys import Trip
from tests.support.monkey import offers_in


def test_the_bot_beats_kanto_s_legendaries_in_easy_and_uses_every_system_on_the_way():
    content = default_content()
    run = play_journey(origin_for(Mode.EASY, content.regions[0], seed=1), content)
    assert (run.fate, run.trouble) == (Fate.WON, None)
    assert all(astuple(run.uses)), run.uses


def test_a_journey_that_does_not_end_is_reported_as_stuck():
    content = default_content()
    run = play_journey(origin_for(Mode.EASY, content.regions[0], seed=1), content, limit=5)
    assert (run.fate, run.commands) == (Fate.STUCK, 5)


@pytest.mark.parametrize(("seed", "mode"), list(enumerate(ROUTE_MODES)))
def test_the_view_offers_exactly_the_legal_commands_and_its_refusals_are_the_engine_s(seed, mode):
    content = default_content()
    journey = begin(origin_for(mode, content.regions[seed], seed), content).journey
    for step, entry in enumerate(islice(entries(journey, content, seed), 200)):
        offers = list(offers_in(journey_view(journey, content)))
        shown = {offer.command for offer in offers if offer.refusal is None}
        assert shown == set(legal_commands(journey, content))
        # The list has one of each purchase and sale, whatever the quantity.
        wish = entry.input
        assert (replace(wish, quantity=1) if hasattr(wish, "quantity") else wish) in shown
        for offer in offers[step % 7 :: 7]:
            if offer.refusal:
                assert Trip(journey, content).refused(offer.command) == offer.refusal
        play_in_place(journey, entry, content)


def test_play_leaves_the_journey_that_it_was_given_alone():
    content = default_content()
    journey = begin(origin_for(Mode.EASY, content.regions[0], 1), content).journey
    for entry in islice(entries(journey, content, 1), 30):
        before = saves.dump(journey)
        copy = play(journey, entry, content).journey
        assert saves.dump(journey) == before
        play_in_place(journey, entry, content)
        assert saves.dump(copy) == saves.dump(journey) != before
