"""Conversations, their conditions and effects, quests, fights and endings."""

import pytest

from games.pokerpg.engine.journey.commands import LeaveShop, Reply, Walk
from games.pokerpg.engine.journey.score import score_of
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.views.journey import Phase, Result
from games.pokerpg.engine.views.saga import Marker, QuestState
from tests.support.saga import pichu_says, saga_content, wake_up


def after(script, **choices):
    saga = wake_up(pichu_says(script), **choices)
    saga.use("vila.pichu")
    saga.said = saga.read_on()
    return saga


@pytest.mark.parametrize(
    ("effects", "holds", "fails"),
    [
        ("set a", "a", "not a"),
        ("set a\nclear a", "not a", "a"),
        ("add a\nadd a 2", "a = 3", "a > 3"),
        ("give manivela", "has manivela", "has manivela >= 2"),
        ("give manivela\ntake manivela 5", "not has manivela", "has manivela"),
        ("take potion", "has potion = 2", "has potion = 3"),
        ("rep mata +4\nrep mata -6", "rep mata < -1", "rep mata >= 0"),
        ("quest poco voltar\nquest poco procurar", "quest poco = voltar", "quest poco < voltar"),
        ("quest poco procurar", "quest poco active", "quest poco done"),
        ("quest poco done\nquest poco failed", "quest poco >= voltar", "quest poco = failed"),
        ("quest ninho failed\nquest ninho done", "quest ninho failed", "quest ninho >= new"),
        ("don faro", "don faro", "don passo-leve"),
        ("money -9000", "money = 0", "money < 0"),
        ("train 7", "level = 7, type fire", "level = 7, type water"),
        ("xp 200", "level > 5", "level > 9"),
        ("recruit lairon\nrecruit lairon", "with lairon, ally forja, party = 2", "ally mata"),
        ("recruit lairon\ndismiss forja\nrecruit lairon", "party = 1", "with lairon"),
        ("travel casa.porta", "visited casa or visited bosque", "visited bosque or talked"),
    ],
)
def test_each_effect_is_seen_by_its_condition(effects, holds, fails):
    saga = after(f"{effects}\nif {fails}\n  > errado\nelif {holds}\n  > certo\nelse\n  > nada")
    assert saga.said[-1] == "certo"


def test_a_character_remembers_and_offers_only_the_answers_that_hold():
    saga = wake_up(species="pikachu", nickname="{alpha}")
    saga.use("vila.pichu")
    assert saga.lines == ["Alto lá!"]
    assert "conversa" in saga.refused(Walk(steps="E"))
    saga.say("Calma, primo.")
    saga.use("vila.pichu")
    assert saga.lines == ["Você de novo, {alpha}?"]
    assert saga.answers == ["O que houve com o poço?", "Até mais."]
    for answer in (None, 1, -1, 3):
        assert saga.refused(Reply(answer=answer))


def test_an_effect_waits_for_the_lines_before_it():
    saga = wake_up(pichu_says("pichu: Toma.\ngive manivela"))
    saga.use("vila.pichu")
    assert saga.world.journal.key_items == []
    assert saga.read_on() == ["Toma.", "Você recebeu Manivela."]
    assert [item.tag.label for item in saga.world.journal.key_items] == ["Manivela"]


def test_markers_and_the_journal_follow_a_quest_and_keep_a_secret_one_quiet():
    saga = wake_up()
    assert saga.thing("vila.pichu").marker is Marker.NEW_QUEST
    saga.use("vila.pichu")
    saga.say("O que houve com o poço?")
    saga.say("Até mais.")
    assert saga.thing("vila.pichu").marker is None
    saga.progress.quests["poco"].append("voltar")
    assert saga.thing("vila.pichu").marker is Marker.WAITING
    assert saga.world.objective.description == "Leve a manivela ao Pichu."
    saga.use("bosque.ninho")
    saga.read_on()
    saga.put("casa", 3, 2)
    assert saga.thing("casa.benta").marker is None
    assert [(quest.id, len(quest.past)) for quest in saga.world.journal.quests] == [
        ("ninho", 0),
        ("poco", 1),
    ]


def test_the_next_chapter_opens_fails_a_late_quest_and_changes_an_old_map():
    saga = after("quest ninho avisar\nfinish poco-seco\nfinish poco-seco")
    assert saga.world.chapter.number == 2
    states = {quest.id: quest.state for quest in saga.world.journal.quests}
    assert states == {"ninho": QuestState.FAILED, "comporta": QuestState.ACTIVE}
    assert saga.thing("vila.pichu") is None
    assert saga.thing("vila.pichu-molhado").label == "Pichu"


def test_a_conversation_goes_on_after_the_shop():
    saga = wake_up()
    saga.use("casa.benta")
    saga.say("Ver as prateleiras.")
    assert saga.view.shop
    saga.do(LeaveShop())
    assert saga.read_on() == ["Volte sempre."]


def test_a_defeat_that_the_script_provides_for_costs_nothing():
    saga = wake_up()
    saga.use("vila.lairon")
    saga.say("Vamos.")
    saga.lose()
    assert saga.read_on() == ["De pé. Outra hora."]
    assert (saga.journey.tally.faints, saga.journey.money) == (0, 500)
    saga.use("vila.lairon")
    saga.say("Vamos.")
    saga.win()
    saga.read_on()
    assert [ally.name for ally in saga.journey.allies] == ["Cabo Lairon"]
    assert saga.thing("vila.lairon") is None


def test_a_faint_wakes_the_party_where_it_last_rested_and_the_fourth_is_the_end():
    saga = wake_up()
    saga.use("casa.benta")
    saga.say("Descansar.")
    for _ in range(3):
        saga.use("bosque.bando")
        saga.lose()
        assert (saga.at, saga.journey.phase) == (("casa", 3, 2), Phase.EXPLORING)
    saga.use("bosque.bando")
    saga.lose()
    assert saga.view.ending.result is Result.LOST


def test_an_alpha_brings_two_minions():
    saga = after("fight alpha", companions=("eevee",) * 3)
    alpha = saga.region.routes[0].alpha
    assert saga.journey.encounter.kind is EncounterKind.ALPHA
    assert (saga.foes[0].species_id, saga.foes[0].level) == (alpha.species, alpha.level)
    assert len(saga.journey.encounter.battle.theirs.standing) == 3


def test_an_alpha_fights_under_its_byname_and_its_minions_are_plain_wilds():
    alfa = {"look": "alpha", "label": "Sacristão", "when": ""}
    script = {"script": "fight alpha, zubat 2"}
    content = saga_content(objects={"bosque.alfa": alfa}, conversations={"bosque.alfa": script})
    saga = wake_up(content)
    saga.use("bosque.alfa")
    foes = saga.view.battle.scene.theirs.fielded
    assert [(foe.name, foe.is_boss) for foe in foes] == [("Sacristão", True), ("Zubat", False)]
    saga.win()
    assert "Zubat selvagem" in saga.log
    assert "Alfa" not in saga.log


def test_a_decoration_with_no_label_goes_by_the_catalogues_name():
    saga = wake_up()
    saga.put("bosque", 2, 7)
    assert saga.thing("bosque.ninho").label == "Ninho de palha"


def test_a_fifth_waits_in_the_hideout():
    saga = after("recruit lairon", companions=("eevee",) * 3)
    assert [friend.name for friend in saga.journey.hideout] == ["Cabo Lairon"]


def test_an_ending_wins_the_journey_and_tells_only_the_paragraphs_that_hold():
    saga = after("quest ninho done\nending rio")
    assert saga.view.ending.result is Result.WON
    assert saga.world.epilogue.paragraphs == [
        "A água desce livre, e Charmander com ela.",
        "No bosque há um canto novo.",
    ]
    assert score_of(saga.journey).total == (500 + 120 + 200) * 3 // 2


def test_a_script_that_goes_round_in_circles_lets_go_of_the_player():
    assert after("== de-novo\nif not a\n  goto de-novo").journey.phase is Phase.EXPLORING
