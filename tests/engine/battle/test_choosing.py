"""Forecasts for the player, and the enemy's choices."""

from games.pokerpg.engine.battle.api import Tier, choose_action, expected_damage, forecast
from games.pokerpg.engine.dice import Dice
from tests.engine.battle.arena import ScriptedLuck, damage, duel, pokemon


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
