"""The held items that the oracle does not draw, or whose luck it fixes."""

import pytest

from games.pokerpg.engine.battle.api import Kind, Outcome, Role
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from tests.engine.battle.arena import ScriptedLuck, damage, duel, lost, pokemon
from tests.engine.battle.oracle.comparison import declared


def test_every_held_item_has_a_name_and_a_description():
    texts = [texts_of(Kind.ITEM, item) for item in declared(Kind.ITEM)]
    assert len(texts) >= 76
    assert all(each.label and each.description for each in texts)


@pytest.mark.parametrize(
    ("dealer_item", "move", "taker_item", "ratio"),
    [
        ("flameplate", "flamethrower", None, 1.2),
        ("flameplate", "surf", None, 1),
        ("silkscarf", "strength", None, 1.2),
        ("eternamaxcore", "dragonpulse", None, 1.2),
        ("crownemblem", "surf", None, 1.15),
        (None, "strength", "eternamaxcore", 1.25),
        (None, "airslash", "skyscale", 0.75),
        (None, "psychic", "psychiccrystal", 0.6),
        (None, "icebeam", "icecrystal", 0.5),
        (None, "surf", "icecrystal", 1),
    ],
)
def test_an_item_scales_damage(dealer_item, move, taker_item, ratio):
    plain = damage(pokemon("mewtwo", 100), move, pokemon("snorlax", 100))
    held = damage(
        pokemon("mewtwo", 100, item=dealer_item), move, pokemon("snorlax", 100, item=taker_item)
    )
    assert held / plain == pytest.approx(ratio, abs=0.025)


def test_the_moon_fang_gives_back_a_tenth():
    battle = duel(pokemon("machamp", item="moonfang", hp=1), pokemon("snorlax")).turn("strength")
    assert battle.ours.hp == 1 + lost(battle.theirs) // 10


def test_a_choice_item_allows_only_the_first_move():
    hero = pokemon("eevee", moves=["tackle", "growl"], item="choiceband")
    choices = duel(hero, pokemon("snorlax")).turn("tackle").choices()
    assert choices["tackle"] is None
    assert "Faixa Escolha" in choices["growl"]


@pytest.mark.parametrize(
    ("role", "outcome", "item"),
    [(Role.WILD, Outcome.FOE_LEFT, None), (Role.ALPHA, None, "redcard")],
)
def test_a_red_card_sends_off_a_wild_pokemon_but_not_a_boss(role, outcome, item):
    battle = duel(pokemon("snorlax", item="redcard"), pokemon("eevee"), role=role)
    battle.turn(None, "tackle")
    assert (battle.state.outcome, battle.ours.item) == (outcome, item)


def test_a_quick_claw_goes_first_one_time_in_five():
    luck = ScriptedLuck(chance=True)
    battle = duel(pokemon("slowpoke", item="quickclaw"), pokemon("jolteon"), luck=luck)
    lines = battle.turn("tackle", "tackle").lines
    assert lines.index("Slowpoke usou Tackle!") < lines.index("Jolteon selvagem usou Tackle!")
    assert luck.asked["chance"] == [(20,)]


def test_a_kings_rock_makes_flinch_one_time_in_ten():
    luck = ScriptedLuck(chance=True)
    battle = duel(pokemon("jolteon", item="kingsrock"), pokemon("slowpoke"), luck=luck)
    assert lost(battle.turn("tackle", "tackle").ours) == 0
    assert luck.asked["chance"] == [(10,)]


def test_a_scope_lens_raises_the_critical_rate():
    luck = ScriptedLuck(is_critical=False)
    duel(pokemon("eevee", item="scopelens"), pokemon("snorlax"), luck=luck).turn("tackle")
    assert luck.asked["is_critical"] == [(8,)]
