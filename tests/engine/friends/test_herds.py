from collections import Counter
from fractions import Fraction

import pytest

from games.pokerpg.engine import odds
from games.pokerpg.engine.journey.battles.herds import meet_wilds
from games.pokerpg.engine.journey.game import Game
from tests.support.company import face, join, someone
from tests.support.journeys import set_out


def test_herds_follow_the_route_s_figure_and_a_few_wilds_hold_something():
    trip = set_out()
    trip.edit_route(herd_percent=30)
    groups = []
    for _ in range(600):
        meet_wilds(Game(trip.journey, trip.content), lambda: "rattata")
        groups.append(trip.foes)
    sizes = Counter(map(len, groups))
    assert [sizes[size] / 600 for size in (1, 2, 3)] == pytest.approx([0.7, 0.15, 0.15], abs=0.05)
    items = Counter(wild.item for group in groups for wild in group)
    assert 1 - items.pop(None) / sum(map(len, groups)) == pytest.approx(0.08, abs=0.025)
    assert items.most_common(1)[0][0] == "oranberry"


@pytest.mark.parametrize(("ally_hp", "fielded"), [(0, 2), (1, 3)])
def test_a_herd_outnumbers_those_standing_by_one_at_most(ally_hp, fielded):
    trip = set_out()
    join(trip, "caterpie", 5, hp=ally_hp)
    face(trip, *(someone(trip, "rattata", 3) for _ in range(3)))
    assert len(trip.view.battle.scene.theirs.fielded) == fielded


@pytest.mark.parametrize(("chance", "count"), [(0, 0), (1, 1)])
def test_a_beaten_wild_may_drop_what_it_holds(monkeypatch, chance, count):
    monkeypatch.setattr(odds, "HELD_ITEM_DROP", Fraction(chance))
    trip = set_out()
    trip.grow_to(30, "swift")
    face(trip, someone(trip, "rattata", 3, item="muscleband"))
    trip.fight_on("swift")
    assert trip.journey.bag.get("muscleband", 0) == count
