"""What moves leave behind: items, borrowed moves, PP, locks and tags."""

from collections import Counter

import pytest

from games.pokerpg.engine.battle.api import finish, flee_refusal, scene_of, winnings
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dice import Dice
from tests.engine.battle.arena import duel, melee, pokemon


def items_after(ours, theirs, *moves):
    battle = duel(pokemon("snorlax", item=ours), pokemon("chansey", item=theirs)).turn(*moves)
    during = (battle.ours.item, battle.theirs.item)
    finish(battle.state)
    return during, (battle.ours.item, battle.theirs.item)


@pytest.mark.parametrize(
    ("move_id", "theirs"), [("thief", "eviolite"), ("trick", "eviolite"), ("knockoff", None)]
)
def test_what_a_wild_takes_comes_back_when_the_battle_ends(move_id, theirs):
    assert items_after("eviolite", None, None, move_id) == ((None, theirs), ("eviolite", None))


def test_a_player_keeps_what_it_steals():
    assert items_after(None, "lumberry", "thief")[1] == ("lumberry", None)


def test_a_flung_item_is_picked_up_again_but_a_berry_is_not():
    assert items_after("ironball", None, "fling") == ((None, None), ("ironball", None))
    assert items_after("lumberry", None, "fling")[1] == (None, None)


def test_make_it_rain_scatters_coins_for_a_player_alone_and_still_costs_a_stage():
    battle = duel(pokemon("gholdengo"), pokemon("gholdengo")).turn("makeitrain", "makeitrain")
    assert [winnings(side, 0) for side in battle.state.sides] == [250, 0]
    assert battle.ours.stages[Stat.SP_ATTACK] == -1


def test_companions_who_swapped_items_swap_back():
    team = [pokemon("eevee", item="eviolite"), pokemon("onix", item="ironball")]
    battle = melee(team, [pokemon("pidgey")]).turn(("trick", team[1]))
    assert team[0].item == "ironball"
    finish(battle.state)
    assert [each.item for each in team] == ["eviolite", "ironball"]


@pytest.mark.parametrize(("by_ally", "by_foe"), [("fling", None), (None, "knockoff")])
def test_a_lent_item_that_is_lost_comes_back_once(by_ally, by_foe):
    team = [pokemon("eevee", item="leftovers"), pokemon("onix")]
    battle = melee(team, [pokemon("chansey")]).turn(("bestow", team[1]))
    battle.turn(None, by_ally, by_foe and (by_foe, team[1]))
    assert [each.item for each in team] == [None, None]
    finish(battle.state)
    assert [each.item for each in team] == ["leftovers", None]


def test_a_lent_berry_that_a_companion_eats_is_gone():
    team = [pokemon("eevee", item="sitrusberry"), pokemon("onix", hp=1)]
    battle = melee(team, [pokemon("chansey")]).turn(("bestow", team[1]))
    finish(battle.state)
    assert team[1].hp > 1
    assert [each.item for each in team] == [None, None]


@pytest.mark.parametrize(
    ("move_id", "kept"), [("transform", "transform"), ("mimic", "mimic"), ("sketch", "growl")]
)
def test_only_sketch_outlasts_the_battle(move_id, kept):
    copier = pokemon("smeargle")
    battle = duel(copier, pokemon("jolteon")).turn(move_id, "growl")
    assert list(battle.choices()) == ["growl"]
    finish(battle.state)
    assert (copier.species_id, [known.id for known in copier.moves]) == ("smeargle", [kept])


@pytest.mark.parametrize(("move_id", "drained"), [("spite", 4), ("eeriespell", 3)])
def test_the_targets_last_move_loses_pp(move_id, drained):
    growl = duel(pokemon("shuckle"), pokemon("jolteon")).turn(move_id, "growl").theirs.moves[0]
    assert growl.max_pp - growl.pp == 1 + drained


def test_grudge_empties_the_move_that_felled_its_user():
    battle = duel(pokemon("jolteon", hp=1), pokemon("snorlax")).turn("grudge", "tackle")
    assert battle.theirs.moves[0].pp == 0


def test_a_rampage_costs_one_pp():
    outrage = duel(pokemon("eevee"), pokemon("onix")).turn("outrage").turn().ours.moves[0]
    assert outrage.max_pp - outrage.pp == 1


@pytest.mark.parametrize(
    ("move_id", "allowed"),
    [("taunt", "tackle"), ("encore", "growl"), ("disable", "tackle"), ("torment", "tackle")],
)
def test_a_ban_greys_out_moves_and_says_why(move_id, allowed):
    battle = duel(pokemon("jolteon", moves=["tackle", "growl"]), pokemon("snorlax"))
    choices = battle.turn("growl", move_id).choices()
    assert [each for each, refusal in choices.items() if not refusal] == [allowed]


@pytest.mark.parametrize(("species", "can_flee"), [("eevee", False), ("gastly", True)])
def test_mean_look_keeps_all_but_ghosts_from_fleeing(species, can_flee):
    battle = duel(pokemon(species, ability="blaze"), pokemon("zubat")).turn(None, "meanlook")
    assert (flee_refusal(battle.state, battle.ours.uid) is None) == can_flee


def test_lasting_conditions_show_with_their_turns_and_layers():
    battle = duel(pokemon("jolteon"), pokemon("snorlax"))
    battle.turn("spikes").turn("spikes").turn("taunt", "tackle")
    theirs = scene_of(battle.state, battle.state.ours).theirs
    shown = theirs.conditions + theirs.fielded[0].conditions
    assert [(each.tag.label, each.turns_left) for each in shown] == [
        ("Spikes ×2", None),
        ("Provocado", 2),
    ]


def test_perish_song_fells_everyone_at_once():
    battle = duel(pokemon("lapras"), pokemon("jolteon")).turn("perishsong").turn().turn()
    assert battle.state.outcome is None
    assert (battle.turn().ours.hp, battle.theirs.hp) == (0, 0)


@pytest.mark.parametrize(("ability", "pays"), [("flashfire", True), ("damp", False)])
def test_mind_blown_costs_its_user_only_if_it_goes_off(ability, pays):
    battle = duel(pokemon("blacephalon"), pokemon("slowbro", ability=ability)).turn("mindblown")
    assert battle.ours.is_at_full_hp != pays


def test_however_items_change_hands_none_is_made_and_no_gear_of_ours_is_lost():
    moves = ("trick", "bestow", "thief", "fling", "recycle", "knockoff", "bugbite")
    abilities = ("pickup", "symbiosis", "magician", "pickpocket", "harvest", "runaway")
    items = (None, "leftovers", "ironball", "sitrusberry")
    for seed in range(150):
        dice = Dice.seeded(seed)
        everyone = [
            pokemon("chansey", ability=dice.pick(abilities), item=dice.pick(items))
            for _ in range(4)
        ]
        ours, in_all = [each.item for each in everyone[:2]], Counter(e.item for e in everyone)
        battle = melee(everyone[:2], everyone[2:])
        while battle.state.turn < 6 and not battle.state.outcome:
            battle.turn(*[(dice.pick(moves), dice.pick(everyone)) for _ in everyone])
        finish(battle.state)
        assert Counter(each.item for each in everyone if each.item) <= in_all, seed
        for owner, item in zip(everyone, ours, strict=False):
            assert item not in ("leftovers", "ironball") or owner.item == item, seed
