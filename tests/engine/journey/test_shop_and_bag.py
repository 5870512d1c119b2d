import pytest

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.journey.commands import Buy, EnterShop, Explore, Fight, UseItem
from games.pokerpg.engine.pokemon import Status
from tests.support.journeys import set_out


def test_buying_moves_money_into_the_bag():
    trip = set_out()
    trip.do(EnterShop())
    trip.do(Buy(item="potion", quantity=2))
    assert (trip.journey.money, trip.journey.bag["potion"]) == (100, 5)
    assert trip.refused(Explore()) == "Saia da loja primeiro."


@pytest.mark.parametrize(
    ("item", "quantity", "reason"),
    [
        ("potion", 0, "de 1 a 99"),
        ("potion", -1, "de 1 a 99"),
        ("potion", 10**30, "de 1 a 99"),
        ("potion", 3, "Faltam ₽100"),
        ("rarecandy", 1, "não vende"),
        ("masterball", 1, "não vende"),
    ],
)
def test_a_bad_purchase_is_refused(item, quantity, reason):
    trip = set_out()
    trip.do(EnterShop())
    assert reason in trip.refused(Buy(item=item, quantity=quantity))


@pytest.mark.parametrize(
    ("item", "healed"), [("potion", 20), ("superpotion", 60), ("hyperpotion", 120)]
)
def test_a_potion_heals_its_amount(item, healed):
    trip = set_out()
    trip.grow_to(100)
    trip.hero.hp = 1
    trip.use(item)
    assert trip.hero.hp == 1 + healed


def test_a_mega_potion_heals_half_and_a_full_restore_everything():
    trip = set_out()
    trip.grow_to(100)
    trip.hero.hp, trip.hero.status = 1, Status.TOXIC
    trip.use("megapotion")
    assert (trip.hero.hp, trip.hero.status) == (1 + trip.hero.max_hp // 2, Status.TOXIC)
    trip.use("fullrestore")
    assert not trip.hero.needs_care


def test_an_ether_gives_ten_pp_to_every_move():
    trip = set_out()
    trip.grow_to(5, "scratch", "ember")
    trip.hero.moves[0].pp, trip.hero.moves[1].pp = 0, 22
    trip.use("ether")
    assert [move.pp for move in trip.hero.moves] == [10, 25]


@pytest.mark.parametrize("item", ["potion", "antidote", "fullheal", "ether", "revive", "xattack"])
def test_an_item_that_would_do_nothing_is_not_spent(item):
    trip = set_out()
    trip.journey.stow(item)
    assert trip.refused(UseItem(item=item, target=trip.hero.uid))


def test_an_item_must_be_in_the_bag_and_its_target_in_the_party():
    trip = set_out()
    trip.hero.hp = 1
    assert "não tem" in trip.refused(UseItem(item="maxpotion", target=trip.hero.uid))
    assert "equipe" in trip.refused(UseItem(item="potion", target=99))


def test_in_battle_an_item_acts_first_and_takes_the_turn():
    trip = set_out()
    foe = trip.meet("rattata", 5)
    foe.moves = [fresh_move("quickattack")]
    trip.hero.hp = 1
    trip.do(UseItem(item="potion", target=trip.hero.uid))
    assert 1 < trip.hero.hp < trip.hero.max_hp
    assert (trip.journey.bag["potion"], foe.hp) == (2, foe.max_hp)


def test_an_x_item_raises_two_stages_until_the_top():
    trip = set_out()
    trip.meet("metapod", 5).moves = [fresh_move("harden")]
    for _ in range(3):
        trip.use("xattack")
    (fighter,) = trip.view.battle.scene.ours.fielded
    assert [(stage.stat, stage.stage) for stage in fighter.stages] == [("atk", 6)]
    trip.journey.stow("xattack")
    assert "efeito" in trip.refused(UseItem(item="xattack", target=trip.hero.uid))


def test_a_full_heal_clears_confusion():
    trip = set_out()
    foe = trip.meet("zubat", 50)
    foe.moves = [fresh_move("confuseray")]
    trip.do(Fight(move="growl"))
    assert trip.view.battle.scene.ours.fielded[0].conditions
    foe.moves[0].id = "harden"
    trip.use("fullheal")
    assert not trip.view.battle.scene.ours.fielded[0].conditions
