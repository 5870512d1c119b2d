"""Which ending the story that ships gives, for every way of sharing out its nine choices."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.engine.saga.world.rehearsal import StandIns
from games.pokerpg.engine.saga.world.world import World, new_progress, replies
from games.pokerpg.saga.files import STORY, read_folder

ENDINGS = {"forja": "comportas", "mata": "mato-alto", "breu": "silencio"}
PLEAS = {"forja": "suplica_guardada", "mata": "suplica_solta", "breu": "suplica_desfeita"}


@pytest.fixture(scope="module")
def story():
    return read_story(read_folder(STORY).records)


def ending_after(story, choices, bridges):
    *_, plea, council = choices
    world = World(story, new_progress(), StandIns())
    world.carry_on()
    progress = world.progress
    progress.flags |= {f"rumo_{side}": count for side, count in Counter(choices).items()}
    progress.flags |= {PLEAS[plea]: 1, f"conselho_{council}": 1, "pontes": bridges}
    progress.quests["a-nascente"] = ["gota"]
    world.converse("nascente-resposta")
    world.carry_on()
    while progress.talk and not progress.ending:
        world.reply(replies(world)[0])
        world.carry_on()
    return progress.ending


def test_the_side_chosen_most_wins_and_the_council_then_the_plea_break_a_tie(story):
    for earlier, plea, council in product(
        combinations_with_replacement(ENDINGS, 7), ENDINGS, ENDINGS
    ):
        choices = [*earlier, plea, council]
        leader = max(ENDINGS, key=lambda side: (choices.count(side), side == council, side == plea))
        assert ending_after(story, choices, bridges=5) == ENDINGS[leader], choices


@pytest.mark.parametrize("side", ENDINGS)
def test_six_bridges_outweigh_any_side(story, side):
    assert ending_after(story, [side] * 9, bridges=6) == "confluencia"
