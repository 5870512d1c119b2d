"""A Saga under way, and a pack that changes its story."""

import pytest

from games.pokerpg.engine.journey.entries import AdoptPack
from games.pokerpg.engine.journey.play import can_adopt
from games.pokerpg.engine.saga.checks.story import check_story
from tests.support.saga import saga_content, wake_up

TYPO_FIXED = {"conversations": {"vila.placa": {"script": "> Ao norte fica o bosque."}}}


def takes(saga, content):
    if not can_adopt(saga.journey, saga.content, content):
        return False
    saga.content = content
    saga.do(AdoptPack(pack=2))
    return True


def test_a_fix_waits_for_the_next_change_of_map():
    saga, fixed = wake_up(), saga_content(**TYPO_FIXED)
    saga.walk("NWW")
    assert takes(saga, saga_content())
    assert not takes(saga, fixed)
    saga.walk("N")
    assert takes(saga, fixed)


def test_a_map_that_was_redrawn_puts_the_party_by_its_door():
    saga = wake_up()
    saga.walk("NWWN")
    rows = "XXXXXXX\nX_1XXXX\nX__XXXX\nX2XXXXX"
    assert takes(saga, saga_content(maps={"casa": {"rows": rows}}))
    assert saga.at == ("casa", 1, 2)


def test_a_player_shut_in_by_a_fault_takes_the_fix_at_once():
    saga = wake_up(saga_content(objects={"casa.porta": {"to": "", "talk": "benta"}}))
    saga.put("casa", 3, 2)
    saga.walk("E")
    assert takes(saga, saga_content())


@pytest.mark.parametrize(
    "changes",
    [
        {"quests": {"poco": {"stages": [{"id": "voltar", "text": "Volte."}]}}},
        {"maps": {"casa": None}},
        {"key_items": {"manivela": None}},
    ],
)
def test_a_story_that_lacks_what_the_save_holds_is_not_taken(changes):
    saga = wake_up()
    saga.progress.quests["poco"] = ["procurar"]
    saga.progress.key_items["manivela"] = 1
    saga.walk("NWWN")
    assert not takes(saga, saga_content(**changes))


def test_a_story_that_asks_for_something_the_save_has_passed_is_not_taken():
    stricter = saga_content(
        conversations={"vila.bau": {"script": "set achou"}},
        objects={"vila.norte": {"when": "achou"}},
    )
    assert check_story(stricter) == []
    newcomer, veteran = wake_up(), wake_up()
    veteran.progress.spent.append("vila.bau")
    for saga in (newcomer, veteran):
        saga.walk("NWWN")
    assert takes(newcomer, stricter)
    assert not takes(veteran, stricter)


def test_a_save_at_the_end_of_the_last_chapter_continues_when_more_is_published():
    saga = wake_up(saga_content("1-vila"))
    saga.progress.quests["poco"] = ["voltar"]
    saga.use("vila.pichu")
    saga.say("A Forja precisa mais.")
    saga.walk("E")
    assert saga.world.chapter.to_be_continued
    assert takes(saga, saga_content())
    assert saga.read_on()[0] == "Capítulo 2 · A Serra"
    assert saga.world.chapter.to_be_continued is None
