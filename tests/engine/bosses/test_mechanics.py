"""Each mechanic of a weekly boss, and each raid item."""

from itertools import pairwise

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.api import (
    Battle,
    Intervene,
    Role,
    Tier,
    choose_action,
    play_turn,
    scene_of,
)
from games.pokerpg.engine.bosses.raid import embody, start_raid
from games.pokerpg.engine.bosses.supplies import Supply
from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dice import Dice
from tests.engine.battle.arena import duel, lost, pokemon
from tests.support.bosses import Raid, punching_bag

CALM = {"charged_move": ""}


def near(value):
    return pytest.approx(value, abs=2)


def unguarded(boss_id, move):
    twin = Raid(boss_id).theirs.pokemon
    return lost(duel(punching_bag(), twin, role=Role.LEGENDARY).turn(move).theirs)


def supply(raid, item):
    return Supply(item, raid.ours.uid, [each.uid for each in raid.state.ours.fighters])


def use(raid, item):
    assert supply(raid, item).refusal(raid.state) is None
    return Intervene(supply(raid, item).use)


def charged(boss_id, *team):
    raid = Raid(boss_id, *team)
    for _ in range(4):
        raid.turn(*[None] * len(raid.state.ours.fielded), "harden")
    assert raid.said("está carregando")
    return raid


def test_armour_breaks_into_three_actions_of_rupture_and_then_refills():
    raid, plain = Raid("calyrex", hp_percent=500, **CALM), unguarded("calyrex", "waterpulse")
    hits = []
    while "rupture" not in raid.signs:
        assert len(hits) < 15, "the armour never broke"
        hits.append(raid.dealt("waterpulse", "splash"))
    assert hits[0] == plain // 2
    assert sum(hits[:-1]) < raid.theirs.max_hp // 10 <= sum(hits)
    assert raid.dealt("waterpulse", "splash") == plain * 3 // 2
    assert "rupture" in raid.turn(None, "splash").signs
    armour = raid.turn(None, "splash").signs["bossarmour"].meter
    assert armour.value == armour.full == raid.theirs.max_hp // 10


def test_a_charge_comes_last_hits_everyone_even_in_the_air_and_needs_a_recharge():
    raid = charged("dialga", punching_bag("slowbro"), punching_bag("snorlax"))
    raid.turn("fly", "tackle")
    assert [line for line in raid.lines if " usou " in line][-1].endswith("Roar of Time!")
    assert all(lost(each) for each in raid.state.ours.fighters)
    assert not raid.turn(None, None, "flashcannon").said("Dialga Origem usou")


def test_seven_percent_of_its_hp_interrupts_a_charge():
    raid = charged("mewtwo", punching_bag("tyranitar"))
    limit = raid.signs["bosscharge"].meter.full
    assert limit == raid.theirs.max_hp * 7 // 100
    raid.ours.stages[Stat.ATTACK] = 6
    assert (
        raid.dealt("xscissor" if "Inseto" in raid.signs["weakpoint"].label else "crunch") >= limit
    )
    assert raid.said("interrompido")
    assert raid.said("perde a vez")
    assert "rupture" in raid.signs
    assert not lost(raid.ours)

    too_weak = charged("mewtwo").turn("pound")
    assert lost(too_weak.ours)


def test_zacian_is_exposed_for_one_action_after_its_release():
    raid = charged("zacian").turn()
    assert "rupture" in raid.signs
    assert "rupture" not in raid.turn(None, "harden").signs


def test_each_phase_ends_rupture_raises_stats_and_the_last_charges_sooner():
    raid = Raid("dialga")
    raid.turn(use(raid, "rupturecrystal"))
    raid.theirs.pokemon.hp = raid.theirs.max_hp * 66 // 100 + 1
    raid.turn("waterpulse")
    assert (raid.signs["bossphases"].label, raid.theirs.stages[Stat.SPEED]) == ("Fase 2 de 3", 2)
    assert raid.signs["bossarmour"].meter.value == raid.signs["bossarmour"].meter.full
    assert "4 turnos" in raid.signs["bosscharge"].label
    raid.theirs.pokemon.hp = raid.theirs.max_hp // 4
    assert "3 turnos" in raid.turn().signs["bosscharge"].label
    assert raid.theirs.stages[Stat.SP_ATTACK] == 1


def test_the_weak_point_goes_round_between_turns():
    raid, plain = Raid("rayquaza", **CALM), unguarded("rayquaza", "icebeam")
    dealt = [raid.dealt("icebeam", "splash") for _ in range(3)]
    assert dealt == [plain * 90 // 100, plain * 90 // 100, plain // 4]
    assert raid.signs["weakpoint"].type == "rock"


def test_arceus_draws_every_other_plate_and_a_weak_point_pierces_immunity():
    boss, dice = default_content().boss_by_id["arceus"], Dice.seeded(1)
    battle, _ = start_raid(boss, 0, [[punching_bag()]], dice)
    drawn = []
    for _ in range(150):
        drawn += [sign.type for sign in scene_of(battle, battle.ours).boss.signs if sign.type]
        play_turn(battle, {}, dice)
        play_turn(battle, {}, dice)
    assert len(set(drawn)) == 17
    assert all(before != after for before, after in pairwise(drawn))
    assert Raid("arceus", weak_types=boss.weak_types[12:14], is_weak_point_random=False).dealt(
        "hex"
    )


def test_groudon_keeps_its_sun_and_negates_water():
    raid = Raid("groudon", punching_bag(ability="drizzle")).turn("raindance")
    assert raid.state.weather == "sunnyday"
    assert raid.dealt("surf") == 0
    assert raid.said("anula os golpes do tipo Água")


def test_the_reverse_world_inverts_the_chart_but_not_immunities_and_a_mirror_undoes_it():
    raid = Raid("giratina", **CALM)
    dealt = [raid.dealt("icywind", "splash") for _ in range(4)]
    assert dealt[0] == dealt[2] == pytest.approx(4 * dealt[3], abs=5)
    raid.turn(use(raid, "reversemirror"), "splash")
    assert raid.dealt("icywind", "splash") == dealt[0]
    assert raid.dealt("tackle", "splash") == 0


def test_terapagos_adapts_to_the_last_type():
    raid = Raid("terapagos", **CALM)
    first, again, _, back = (raid.dealt(m, "splash") for m in ("surf", "surf", "ember", "surf"))
    assert (again, back) == (near(first * 0.35), first)


def test_ursaluna_drains_what_it_deals():
    raid = Raid("ursaluna")
    raid.theirs.pokemon.hp -= 300
    raid.turn(None, "earthpower")
    assert 300 - lost(raid.theirs) == lost(raid.ours) * 30 // 100


def test_zygarde_regenerates_unless_exposed_or_given_its_cell():
    raid = Raid("zygarde", **CALM)
    raid.theirs.pokemon.hp -= 500
    assert raid.dealt(None) == -(raid.theirs.max_hp * raid.boss.regeneration_percent // 100)
    assert raid.dealt(use(raid, "rupturecrystal")) == 0
    raid.turn(use(raid, "zygardecell"), "harden")
    assert [raid.dealt(None) for _ in range(4)] == [0] * 4


def test_slow_start_is_counted_on_screen():
    assert "4 turnos" in Raid("regigigas").turn().signs["slowstart"].label


def test_a_shield_halves_a_release_and_a_seal_cancels_it():
    plain, shielded, sealed = charged("kyurem").turn(), charged("kyurem"), charged("kyurem")
    assert lost(shielded.turn(use(shielded, "astralshield")).ours) == near(lost(plain.ours) / 2)
    assert not lost(sealed.turn(use(sealed, "interruptseal")).ours)
    assert "uma vez por luta" in supply(shielded, "astralshield").refusal(shielded.state)


def test_the_wards_halve_their_type_and_do_not_go_together():
    plain, raid = Raid("kyogre").turn(None, "surf"), Raid("kyogre")
    assert lost(raid.turn(use(raid, "abyssalscale"), "surf").ours) == near(lost(plain.ours) / 2)
    assert "já está sob" in supply(raid, "volcanicash").refusal(raid.state)


def test_an_item_that_would_do_nothing_is_refused():
    raid = Raid("zacian")
    for item in ("lightprism", "zygardecell", "interruptseal", "terashard", "potion", "revive"):
        assert supply(raid, item).refusal(raid.state), item
    raid.ours.spent.append("tera")
    raid.turn(use(raid, "terashard")).turn(use(raid, "hourglass"))
    assert (raid.ours.spent, raid.ours.stages[Stat.SPEED]) == ([], 2)


def test_each_player_has_three_revives_even_with_nobody_standing():
    raid = Raid("zacian", pokemon("caterpie", 1), punching_bag(), **CALM)
    own = Supply("revive", raid.ours.uid, [raid.ours.uid])
    for _ in range(3):
        raid.turn(None, None, ("ironhead", raid.ours))
        assert own.refusal(raid.state) is None
        own.now(raid.state, Dice.seeded(1))
        assert raid.ours.is_standing
    raid.turn(None, None, ("ironhead", raid.ours))
    assert "3 Revives" in own.refusal(raid.state)
    friend = raid.state.ours.fighters[1].uid
    assert Supply("revive", raid.ours.uid, [friend]).refusal(raid.state) is None


def test_level_and_hp_follow_the_challengers():
    boss = Raid("arceus", hp_percent=500).boss

    def against(players, each, level=100):
        return embody(boss, 0, [[pokemon("mew", level)] * each] * players)

    assert [against(1, 1, level).level for level in (5, 65, 95)] == [70, 77, 100]
    sizes = ((1, 1), (1, 3), (2, 1), (6, 3))
    assert [against(*size).might.hp for size in sizes] == [500, 740, 800, 3440]


@pytest.mark.parametrize("boss", default_content().bosses, ids=lambda boss: boss.id)
def test_a_fight_that_is_saved_every_turn_goes_as_one_that_is_not(boss):
    def fight(between):
        dice = Dice.seeded(3)
        team = [punching_bag(moves=["crunch", "icebeam"]), punching_bag(moves=["aurasphere"])]
        team[0].uid, team[1].uid = 1, 2
        battle, events = start_raid(boss, 0, [team], dice)
        while not battle.outcome and battle.turn < 12:
            actions = {f.uid: choose_action(battle, f.uid, Tier.WILD, dice) for f in battle.fielded}
            events += play_turn(battle, actions, dice)
            battle = between(battle)
        return events

    assert fight(lambda battle: decode(encode(battle, Battle), Battle)) == fight(lambda same: same)
