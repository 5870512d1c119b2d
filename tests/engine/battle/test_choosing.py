"""Forecasts for the player, and the enemy's choices."""

from collections import Counter

import pytest

from benchmarks.enemy import tally
from games.pokerpg.engine.battle.api import (
    Role,
    Team,
    Tier,
    choose_action,
    expected_damage,
    forecast,
)
from games.pokerpg.engine.dice import Dice
from tests.engine.battle.arena import Arena, ScriptedLuck, damage, duel, melee, pokemon


def picks(battle, tier):
    dice = Dice.seeded(1)
    return [choose_action(battle.state, battle.theirs.uid, tier, dice).move_id for _ in range(300)]


def test_a_forecast_knows_types_and_abilities():
    battle = duel(pokemon("pikachu"), pokemon("gyarados", ability="flashfire"))

    def label(move_id):
        return forecast(battle.state, battle.ours.uid, move_id).label

    assert [label(each) for each in ("spark", "bubble", "ember")] == [
        "Super efetivo ×4",
        "Pouco efetivo ×½",
        "Sem efeito",
    ]
    assert forecast(battle.state, battle.ours.uid, "growl") is None


def test_the_damage_range_is_what_the_lowest_and_highest_rolls_deal():
    battle = duel(pokemon("eevee"), pokemon("snorlax"))
    dealt = [
        damage(
            pokemon("eevee"), "doublekick", pokemon("snorlax"), luck=ScriptedLuck(damage_roll=roll)
        )
        for roll in (85, 100)
    ]
    expected = forecast(battle.state, battle.ours.uid, "doublekick").damage
    assert [expected.least, expected.most] == dealt


def test_expected_damage_counts_misses():
    battle = duel(pokemon("eevee"), pokemon("snorlax"))
    assert expected_damage(battle.state, battle.ours.uid, "sonicboom") == 18


def test_each_tier_picks_its_best_move_more_often_than_the_last():
    battle = duel(pokemon("charizard"), pokemon("blastoise", moves=["tackle", "surf"]))
    wild, hunter, boss = (picks(battle, tier).count("surf") for tier in Tier)
    assert 200 < wild < hunter < boss < 300


def test_a_boss_never_picks_a_move_that_cannot_work():
    boss = pokemon("raichu", moves=["thunderbolt", "thunderwave", "recover", "tackle"])
    assert set(picks(duel(pokemon("sandshrew"), boss), Tier.BOSS)) == {"tackle"}


def favourite(battle, tier):
    return Counter(picks(battle, tier)).most_common(1)[0][0]


def test_only_a_wild_pokemon_hits_its_friends_for_a_little_more_damage():
    digger = pokemon("dugtrio", moves=["earthquake", "slash"])
    battle = melee([pokemon("snorlax")], [digger, pokemon("pikachu")])
    assert [favourite(battle, tier) for tier in Tier] == ["earthquake", "slash", "slash"]


def test_a_hunter_aims_at_whom_it_can_knock_out():
    party = [pokemon("snorlax"), pokemon("chansey", hp=5)]
    battle = melee(party, [pokemon("eevee", moves=["tackle"])])
    dice = Dice.seeded(1)
    aims = [choose_action(battle.state, battle.theirs.uid, Tier.HUNTER, dice) for _ in range(100)]
    assert sum(aim.target == party[1].uid for aim in aims) > 75


def test_a_hunter_heals_when_hurt():
    for hp, move_id in ((None, "tackle"), (20, "recover")):
        battle = duel(pokemon("snorlax"), pokemon("starmie", moves=["tackle", "recover"], hp=hp))
        assert favourite(battle, Tier.HUNTER) == move_id


@pytest.mark.parametrize(
    ("threat", "preparation", "is_worth_it"),
    [
        ("tackle", "swordsdance", True),
        ("tackle", "nastyplot", False),
        ("doubleedge", "reflect", True),
        ("hypervoice", "reflect", False),
        ("flamethrower", "raindance", True),
        ("thunderbolt", "raindance", False),
    ],
)
def test_only_a_boss_prepares_and_only_where_it_pays(threat, preparation, is_worth_it):
    battle = duel(pokemon("snorlax", moves=[threat]), pokemon("mew", moves=["pound", preparation]))
    assert (favourite(battle, Tier.BOSS) == preparation) == is_worth_it
    assert favourite(battle, Tier.HUNTER) == "pound"


def test_a_boss_lays_hazards_only_for_reserves_and_helps_only_a_partner():
    boss = pokemon("onix", moves=["stealthrock", "helpinghand", "tackle"])
    assert set(picks(duel(pokemon("golem"), boss), Tier.BOSS)) <= {"tackle", "stealthrock"}
    assert favourite(duel(pokemon("golem"), boss), Tier.BOSS) == "tackle"
    party = Team([pokemon("golem") for _ in range(3)])
    assert favourite(Arena(party, Team([boss], role=Role.ALPHA)), Tier.BOSS) == "stealthrock"


def test_a_boss_beats_random_play_in_four_mirror_matches_out_of_five():
    assert tally(Tier.BOSS, 200)["won"] >= 160
