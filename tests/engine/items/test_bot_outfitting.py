from itertools import islice

from games.pokerpg.engine.bot.run import entries
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey.play import play_in_place
from tests.support.journeys import set_out


def test_a_bot_with_money_evolves_by_stone_equips_learns_and_sells_its_junk():
    trip = set_out(species="growlithe", level=30)
    trip.grow_to(30, "ember", "leer", "howl", "roar")
    trip.journey.money = 40_000
    trip.journey.bag |= {"ironball": 3, "leafstone": 1}
    for entry in islice(entries(trip.journey, trip.content, seed=1), 60):
        play_in_place(trip.journey, entry, trip.content)
    assert (trip.hero.species_id, trip.hero.item) == ("arcanine", "leftovers")
    assert trip.journey.tally.discs_used
    assert sum(MOVES[move.id].power >= 70 for move in trip.hero.moves) >= 3
    assert not {"ironball", "leafstone"} & trip.journey.bag.keys()
