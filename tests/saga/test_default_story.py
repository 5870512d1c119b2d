"""The story that ships. `benchmarks/saga_story.py` plays the whole of it."""

import json
from dataclasses import replace

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import bot_for, entries, origin_for
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.entries import AdoptPack, Entry
from games.pokerpg.engine.journey.play import begin, can_adopt, play_in_place
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga.files import STORY, read_folder

MOST_COMMANDS = 5000


def first_three_chapters(folder):
    for part in [STORY / "legend.yaml", *STORY.glob("comum/*"), *STORY.glob("0[123]-*/*")]:
        (folder / f"{part.parent.name}-{part.name}").write_bytes(part.read_bytes())
    story = read_story(read_folder(folder).records)
    return replace(default_content(has_story=False), story=story)


def bosses_beaten_until(quest, journey, content):
    bot = bot_for(journey, content, 1)
    for count, entry in enumerate(entries(journey, content, 1, bot)):
        play_in_place(journey, entry, content)
        assert count < MOST_COMMANDS
        if journey.saga.stage_of(quest) == "done" and not journey.saga.talk:
            break
    assert journey.saga.stage_of(quest) == "done"
    return {boss.conversation for boss in bot.wayfarer.bosses if boss.is_won}


def test_the_bot_finishes_three_chapters_and_its_save_goes_on_through_the_fourth(tmp_path):
    opening, whole = first_three_chapters(tmp_path), default_content()
    assert len(opening.story.maps) >= 13
    journey = begin(origin_for(Mode.SAGA, opening.regions[0], 1), opening).journey
    beaten = bosses_beaten_until("arenas", journey, opening)
    assert beaten == {"gaspar", "candeia", "trovoada", "ferrolho"}
    assert journey.saga.chapter == 3

    journey = saves.load(json.loads(json.dumps(saves.dump(journey))))
    assert can_adopt(journey, opening, whole)
    play_in_place(journey, Entry(AdoptPack(pack=2), journey.moment, None), whole)
    assert journey.saga.chapter == 4
    assert bosses_beaten_until("decima-segunda", journey, whole) == {"sinos-sacristao"}


def test_it_has_29_dons_and_quests_that_are_secret_or_can_fail():
    story = default_content().story
    assert len(story.dons) >= 29
    assert any(quest.is_secret for quest in story.quests.values())
    assert any(quest.fails_when for quest in story.quests.values())


def test_every_side_quest_is_remembered_in_the_epilogue():
    quests = default_content().story.quests
    assert [key for key, quest in quests.items() if not quest.is_main and not quest.epilogue] == []
