"""The first three chapters of the story that ships."""

from dataclasses import replace

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bot.run import Fate, origin_for, play_journey
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga.files import STORY, read_folder


def test_the_bot_walks_talks_and_fights_through_the_first_three_chapters(tmp_path):
    for part in [STORY / "legend.yaml", *STORY.glob("comum/*"), *STORY.glob("0[123]-*/*")]:
        (tmp_path / f"{part.parent.name}-{part.name}").write_bytes(part.read_bytes())
    story = read_story(read_folder(tmp_path).records)
    content = replace(default_content(has_story=False), story=story)

    run = play_journey(origin_for(Mode.SAGA, content.regions[0], 1), content)

    assert run.fate is Fate.WON, run.trouble
    assert {"fonte-calada", "lacos", "arenas"} <= set(run.saga.quests)
    beaten = {boss.conversation for boss in run.saga.bosses if boss.is_won}
    assert beaten == {"gaspar", "candeia", "trovoada", "ferrolho"}
