import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.journey.viewing import creation_view
from games.pokerpg.engine.refusal import Refusal
from tests.support.journeys import set_out


def test_a_journey_starts_at_level_5_with_500_three_potions_and_a_full_heal():
    trip = set_out(Mode.ROGUELIKE)
    assert (trip.hero.level, trip.journey.money) == (5, 500)
    assert trip.journey.bag == {"potion": 3, "fullheal": 1}
    assert trip.hero.hp == trip.hero.max_hp


def test_easy_lets_the_player_choose_everything():
    trip = set_out(level=30, nature="timid", ability="solarpower", nickname="  Brasa  Viva ")
    hero = trip.hero
    assert (hero.level, hero.nature, hero.ability) == (30, "timid", "solarpower")
    assert hero.name == "Brasa Viva"


@pytest.mark.parametrize(
    ("mode", "choices", "reason"),
    [
        (Mode.HARD, {"level": 15}, "nível 5"),
        (Mode.ROGUELIKE, {"level": 50}, "nível 5"),
        (Mode.EASY, {"level": 6}, "5, 15, 30 ou 50"),
        (Mode.HARDCORE, {"nature": "timid"}, "sorteadas"),
        (Mode.RANDOMIZER, {"region": "kanto"}, "sorteados"),
        (Mode.EASY, {"species": "mewtwo"}, "não está liberada"),
        (Mode.EASY, {"ability": "levitate"}, "habilidade da sua espécie"),
        (Mode.EASY, {"nature": "grumpy"}, "não existe"),
        (Mode.EASY, {"region": "orre"}, "não existe"),
        (Mode.EASY, {"nickname": "x" * 13}, "até 12"),
        (Mode.EASY, {"nickname": "a\x00b"}, "visíveis"),
        (Mode.ROGUELIKE, {"region": "johto"}, "Vença a Gen 1"),
    ],
)
def test_a_choice_that_the_mode_does_not_offer_is_refused(mode, choices, reason):
    with pytest.raises(Refusal, match=reason):
        set_out(mode, standing=Standing(), **choices)


def test_only_roguelike_closes_regions():
    view = creation_view(default_content(), Standing(generations_open=2))
    closed = {mode.id: len(mode.closed_regions) for mode in view.modes if mode.closed_regions}
    assert closed == {Mode.ROGUELIKE: 7}


def test_the_starters_are_those_of_nine_regions_pikachu_and_eevee():
    starters = creation_view(default_content(), Standing()).starters
    assert len(starters) == 29
    assert [starter.id for starter in starters if not starter.region] == ["pikachu", "eevee"]


def test_the_randomizer_draws_map_and_species_and_always_gives_an_attack():
    trips = [set_out(Mode.RANDOMIZER, seed=seed) for seed in range(60)]
    assert len({trip.journey.region for trip in trips}) == 9
    assert len({trip.hero.species_id for trip in trips}) > 50
    assert all(any(MOVES[move.id].power for move in trip.hero.moves) for trip in trips)
