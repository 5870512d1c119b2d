"""What players read of a battle."""

import pytest

from games.pokerpg.engine.battle.api import Role, scene_of
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.registry import RULES, load_declarations
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.items.holdables import HOLDABLE
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.moves import describe_move
from tests.engine.battle.arena import duel, melee, pokemon
from tests.engine.battle.oracle.comparison import declared


@pytest.mark.parametrize(
    ("role", "name"),
    [(Role.WILD, "Pidgey selvagem"), (Role.HUNTER, "Pidgey inimigo"), (Role.ALPHA, "Pidgey Alfa")],
)
def test_a_foe_is_named_by_its_role(role, name):
    battle = duel(pokemon("eevee"), pokemon("pidgey"), role=role).turn(None, "growl")
    assert battle.lines == ["Turno 1", f"{name} usou Growl!", "O Ataque de Eevee caiu!"]


def test_the_scene_opens_before_entry_abilities_act():
    battle = duel(pokemon("eevee"), pokemon("growlithe", ability="intimidate"))
    assert battle.beats[0].cue.scene.ours.fielded[0].stages == []
    [stage] = scene_of(battle.state, battle.state.ours).ours.fielded[0].stages
    assert (stage.stat, stage.stage) == (Stat.ATTACK, -1)


def test_foes_of_one_species_are_told_apart_and_keep_their_numbers():
    herd = [pokemon("rattata", hp=1), pokemon("pidgey"), pokemon("rattata")]
    battle = melee([pokemon("jolteon")], herd).turn(("tackle", herd[0]), None, None, "harden")
    assert "Rattata selvagem 1 desmaiou!" in battle.lines
    assert "Rattata selvagem 2 usou Harden!" in battle.lines
    plates = scene_of(battle.state, battle.state.ours).theirs.fielded
    assert [each.name for each in plates] == ["Pidgey", "Rattata 2"]


def test_a_move_with_nobody_left_to_hit_says_so():
    team = [pokemon("jolteon"), pokemon("onix")]
    foes = [pokemon("pidgey", hp=1), pokemon("spearow")]
    battle = melee(team, foes, fielded=1).turn("tackle", "tackle")
    assert "Mas já não havia ninguém para acertar!" in battle.lines


@pytest.mark.parametrize(
    ("item", "mention"),
    [("leftovers", "os Restos"), ("lumberry", "a Fruta Lum"), ("everstone", "a Pedra Eterna")],
)
def test_an_item_is_mentioned_with_its_article(item, mention):
    battle = duel(pokemon("eevee"), pokemon("onix", item=item)).turn("thief")
    assert f"Eevee roubou {mention} de Onix selvagem!" in battle.lines


def test_a_nickname_is_only_text():
    battle = duel(pokemon("eevee", nickname="{who}"), pokemon("pidgey")).turn("focusenergy")
    assert battle.lines[-1] == "{who} se concentrou!"


@pytest.mark.parametrize(
    ("move_id", "description"),
    [
        ("ember", "Tem 10% de chance de queimar o alvo."),
        ("swordsdance", "Aumenta em 2 níveis o Ataque de quem usa."),
        ("spore", "Faz o alvo dormir."),
        ("torment", "Proíbe o alvo de usar o mesmo golpe duas vezes seguidas."),
        ("populationbomb", "Acerta até 10 vezes, e para no primeiro erro."),
        ("absorb", "Recupera 50% do dano causado."),
    ],
)
def test_a_move_is_described_from_its_data(move_id, description):
    assert describe_move(move_id) == description


def test_everything_implemented_has_a_description():
    load_declarations()
    own = [(kind, each) for kind in (Kind.ABILITY, Kind.ITEM) for each in declared(kind)]
    own += [(Kind.ITEM, each) for each in HOLDABLE]
    own += [(Kind.MOVE, each) for each in RULES]
    assert [each for each in own if not texts_of(*each).description] == []
    plain = [MOVES[each] for each in MOVES if describe_move(each) == describe_move("tackle")]
    assert [move.id for move in plain if move.payloads] == []
