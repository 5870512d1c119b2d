"""What the stage is told to show, beside the lines."""

import pytest

from games.pokerpg.engine.battle.api import Role
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.journey.commands import Fight
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.staging import SPECTACLES
from games.pokerpg.engine.pokemon import Gender
from tests.engine.battle.arena import duel, melee, pokemon
from tests.support.journeys import set_out


def cues(beats, kind):
    return [beat.cue for beat in beats if beat.cue and beat.cue.kind == kind]


def test_a_move_names_itself_its_target_and_whether_it_touches():
    herd = [pokemon("rattata"), pokemon("pidgey")]
    battle = melee([pokemon("jolteon")], herd).turn(("tackle", herd[1]), "watergun")
    assert [(each.label, each.makes_contact) for each in cues(battle.beats, "acts")] == [
        ("Tackle", True),
        ("Water Gun", False),
    ]
    assert cues(battle.beats, "acts")[0].target == herd[1].uid


@pytest.mark.parametrize(("move", "is_critical"), [("stormthrow", True), ("tackle", False)])
def test_a_hit_says_whether_it_was_critical(move, is_critical):
    [hit] = cues(duel(pokemon("eevee"), pokemon("onix")).turn(move).beats, "hp")
    assert hit.is_critical is is_critical


@pytest.mark.parametrize(
    ("foe", "answer", "how"),
    [("gastly", None, "is_immune"), ("onix", "protect", "blocks"), ("jolteon", "dig", "dodges")],
)
def test_each_way_of_not_being_hit_has_its_cue(foe, answer, how):
    battle = duel(pokemon("eevee"), pokemon(foe)).turn("tackle", answer)
    assert [(each.uid, each.how) for each in cues(battle.beats, "avoids")] == [
        (battle.theirs.uid, how)
    ]


def test_an_ability_is_shown_on_its_owner_and_not_on_whom_it_affects():
    battle = duel(pokemon("eevee"), pokemon("growlithe", ability="intimidate"))
    [shown] = cues(battle.beats, "triggers")
    assert (shown.uid, shown.label) == (battle.theirs.uid, "Intimidate")


def test_the_weather_comes_and_goes_with_its_lines():
    battle = duel(pokemon("eevee"), pokemon("onix")).turn("raindance", "grassyterrain")
    changes = [(each.is_weather, each.tag.id) for each in cues(battle.beats, "field")]
    assert sorted(changes) == [(False, "grassyterrain"), (True, "raindance")]
    later = [each for _ in range(4) for each in cues(battle.turn().beats, "field")]
    assert [each.tag for each in later] == [None, None]


def test_a_condition_shows_as_it_starts():
    battle = duel(pokemon("eevee"), pokemon("onix")).turn("confuseray")
    [shown] = cues(battle.beats, "condition")
    assert (shown.uid, shown.tag.id, shown.is_on) == (battle.theirs.uid, "confusion", True)


def test_every_spectacle_belongs_to_a_line_that_exists():
    for effect, line in SPECTACLES:
        assert any(line in texts_of(kind, effect).lines for kind in Kind), (effect, line)


def test_a_fight_ends_in_a_decision_while_its_scene_is_still_open():
    trip = set_out()
    trip.grow_to(30, "ember")
    trip.meet("caterpie", 2)
    kinds = [beat.cue.kind for beat in trip.do(Fight(move="ember")).beats if beat.cue]
    assert kinds.index("leaves") < kinds.index("decided") < kinds.index("scene_closes")


@pytest.mark.parametrize(
    ("gender", "line"),
    [
        (Gender.FEMALE, "Pidgey inimiga ficou paralisada!"),
        (Gender.MALE, "Pidgey inimigo ficou paralisado!"),
    ],
)
def test_a_line_agrees_with_the_gender_of_whom_it_is_about(gender, line):
    battle = duel(pokemon("eevee"), pokemon("pidgey", gender=gender), role=Role.HUNTER)
    assert line in battle.turn("glare").lines


def test_agreement_does_not_give_a_disguise_away():
    zorua = pokemon("zorua", ability="illusion", gender=Gender.FEMALE)
    assert "Eevee selvagem ficou paralisado!" in duel(pokemon("eevee"), zorua).turn("glare").lines
