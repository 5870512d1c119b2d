"""The bot, in rehearsal and in real journeys."""

import json

import pytest

from games.pokerpg.engine.bot.run import Fate, entries, origin_for, play_journey
from games.pokerpg.engine.bot.saga.rehearsing import rehearse, steer, tour
from games.pokerpg.engine.bot.saga.wants import Aim
from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.viewing import journey_view
from games.pokerpg.engine.saga.checks.story import check_story
from games.pokerpg.engine.saga.story.model import Story
from tests.support.saga import saga_content

WHIMS = Aim(is_whimsical=True)


def origin(content, seed):
    return origin_for(Mode.SAGA, content.regions[0], seed)


@pytest.mark.parametrize("ending", ["rio", "represa"])
def test_it_is_steered_to_each_ending_by_a_choice_made_a_chapter_before(ending):
    content = saga_content()
    run = play_journey(origin(content, 1), content, limit=1500, aim=Aim(ending=ending))
    assert (run.fate, run.saga.ending) == (Fate.WON, ending), run.trouble
    assert run.saga.quests == ["comporta", "ninho", "poco"]
    assert [boss.conversation for boss in run.saga.bosses if boss.is_won] == [
        "bosque.alfa",
        "comporta",
    ]


def test_random_answers_defeats_and_flights_never_dead_end():
    story = saga_content().story
    runs = [rehearse(story, WHIMS, seed) for seed in range(25)]
    assert not any(run.is_dead_end for run in runs)
    assert {run.progress.ending for run in runs} == set(story.endings)
    assert all(run for _, run in tour(story, 1))


def test_rehearsals_find_a_dead_end_that_only_a_choice_leads_to():
    lever = "* [not quebrada] Puxar.\n  set grade_aberta\n* Chutar.\n  set quebrada"
    content = saga_content(conversations={"alavanca": {"script": lever}})
    assert check_story(content) == []
    assert any(rehearse(content.story, WHIMS, seed).is_dead_end for seed in range(10))
    assert steer(content.story, Aim(ending="rio"), 1)


def test_it_trains_for_a_strong_boss_and_buys_what_the_story_asks_for():
    gate = "if not has ether\n  end\nfight boss pidgey 17\nquest comporta done\nending rio"
    content = saga_content(conversations={"comporta": {"script": gate}})
    run = play_journey(origin(content, 2), content, limit=1500)
    assert run.fate is Fate.WON, run.trouble
    assert run.saga.bosses[-1].level >= 15
    assert run.saga.bosses[-1].training_fights > 0


def test_a_story_with_no_ending_yet_is_won_at_the_end_of_its_last_chapter():
    content = saga_content("1-vila")
    run = play_journey(origin(content, 3), content, limit=1500, aim=WHIMS)
    assert (run.fate, run.saga.chapter, run.saga.ending) == (Fate.WON, 1, ""), run.trouble


def test_a_saga_reloaded_at_every_command_equals_its_twin_and_always_has_a_view():
    content = saga_content()
    assert decode(json.loads(json.dumps(encode(content.story, Story))), Story) == content.story
    journey = begin(origin(content, 4), content).journey
    for entry in entries(journey, content, 4):
        twin = saves.load(json.loads(json.dumps(saves.dump(journey), sort_keys=True)))
        beats = play_in_place(journey, entry, content).beats
        assert play_in_place(twin, entry, content).beats == beats
        assert twin == journey
        assert journey_view(twin, content).saga == journey_view(journey, content).saga
    assert journey.saga.ending
