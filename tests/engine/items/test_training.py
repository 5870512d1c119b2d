import pytest

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.journey.commands import Answer, Buy, EnterShop, SwapMoves, UseItem
from games.pokerpg.engine.pokemon import PERFECT_IVS
from tests.support.journeys import set_out

FOUR_MOVES = ("scratch", "growl", "ember", "smokescreen")


def moves(trip):
    return [move.id for move in trip.hero.moves]


def on_offer(trip):
    return {choice.offer.command.choice for choice in trip.view.question.choices}


def refusal(trip, item):
    trip.journey.stow(item)
    return trip.refused(UseItem(item=item, target=trip.hero.uid))


def test_a_mochi_clears_the_evs_and_the_stats_fall():
    trip = set_out(level=50)
    untrained = trip.hero.stats
    trip.hero.evs = Stats(hp=252, speed=252)
    trip.hero.restore()
    trip.use("freshstartmochi")
    assert (trip.hero.stats, trip.hero.hp) == (untrained, untrained.hp)
    assert refusal(trip, "freshstartmochi") == "Não há EVs para zerar."


def test_six_bottle_caps_make_any_pokemon_perfect():
    trip = set_out()
    trip.hero.ivs = Stats()
    for perfect in range(1, 7):
        trip.use("bottlecap")
        assert trip.hero.ivs.count(31) == perfect
    assert trip.hero.ivs == PERFECT_IVS
    assert refusal(trip, "bottlecap") == "Todos os IVs já estão no máximo."


def test_a_capsule_swaps_to_the_chosen_ability_even_the_hidden_one():
    trip = set_out()
    trip.use("abilitycapsule")
    assert trip.view.question.choices[0].label == "Solar Power (oculta)"
    trip.answer("solarpower")
    assert (trip.hero.ability, "abilitycapsule" in trip.journey.bag) == ("solarpower", False)
    assert "outra habilidade" in refusal(set_out(species="gastly"), "abilitycapsule")


@pytest.mark.parametrize(
    "item", ["freshstartmochi", "bottlecap", "abilitycapsule", "heartscale", "technicaldisc"]
)
def test_training_waits_for_the_end_of_a_battle(item):
    trip = set_out()
    trip.meet("rattata", 2)
    assert refusal(trip, item) == "Não funciona em batalha."


def test_a_heart_scale_recalls_only_what_its_level_has_reached():
    trip = set_out()
    assert refusal(trip, "heartscale") == "Não há golpe para relembrar."
    trip.grow_to(12, "scratch", "growl")
    trip.use("heartscale")
    assert on_offer(trip) == {"ember", "smokescreen", "dragonbreath", "decline"}
    assert trip.refused(Answer(choice="flamethrower")) == "Essa não é uma das opções."
    trip.answer("ember")
    assert (moves(trip), trip.journey.bag["heartscale"]) == (["scratch", "growl", "ember"], 1)


def test_a_disc_teaches_machine_and_inherited_moves_but_none_that_levels_bring():
    trip = set_out(species="charmeleon")
    trip.use("technicaldisc")
    assert {"dragonclaw", "bite"} <= on_offer(trip)
    assert not {"flamethrower", "surf"} & on_offer(trip)


@pytest.mark.parametrize("answers", [["decline"], ["dragonclaw", "decline"]])
def test_cancelling_a_disc_at_any_step_spends_nothing(answers):
    trip = set_out()
    trip.grow_to(10, *FOUR_MOVES)
    trip.use("technicaldisc")
    for answer in answers:
        trip.answer(answer)
    assert (trip.journey.bag["technicaldisc"], trip.journey.tally.discs_used) == (1, 0)
    assert (moves(trip), trip.journey.questions) == (list(FOUR_MOVES), [])


def test_each_disc_makes_the_next_dearer_however_they_are_bought():
    trip = set_out()
    trip.grow_to(10, *FOUR_MOVES)
    trip.journey.money = 50_000
    trip.do(EnterShop())
    trip.do(Buy(item="technicaldisc"))
    trip.do(UseItem(item="technicaldisc", target=1))
    trip.answer("dragonclaw")
    trip.answer("growl")
    assert moves(trip) == ["scratch", "dragonclaw", "ember", "smokescreen"]
    wares = [ware for division in trip.view.shop.divisions for ware in division.items]
    disc = next(ware for ware in wares if ware.item.id == "technicaldisc")
    assert (disc.price, disc.most, disc.totals) == (12_000, 2, [12_000, 28_000])
    assert trip.refused(Buy(item="technicaldisc", quantity=3)) == "Faltam ₽6.000."
    trip.do(Buy(item="technicaldisc", quantity=2))
    assert trip.journey.money == 50_000 - 8000 - 28_000


def test_moves_are_reordered_in_battle_without_taking_the_turn():
    trip = set_out()
    trip.grow_to(10, *FOUR_MOVES)
    trip.do(SwapMoves(target=1, position=2))
    trip.meet("rattata", 2)
    battle = trip.journey.encounter.battle
    turn = battle.turn
    trip.do(SwapMoves(target=1, position=0))
    shown = [button.move.id for button in trip.view.battle.moves]
    assert (shown, battle.turn) == (["growl", "scratch", "smokescreen", "ember"], turn)
    for position in (-1, 3):
        assert "posição" in trip.refused(SwapMoves(target=1, position=position))


def test_a_mimicked_move_travels_with_the_move_that_it_covers():
    trip = set_out()
    trip.grow_to(10, "mimic", "scratch")
    trip.meet("rattata", 2)
    fighter = trip.journey.encounter.battle.fighter(1)
    fighter.copied_moves = [fresh_move("tackle")]
    trip.do(SwapMoves(target=1, position=0))
    assert [move.id for move in fighter.moves] == ["scratch", "tackle"]
