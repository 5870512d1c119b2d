"""Abilities that depend on luck, which the oracle fixes."""

from collections import Counter

import pytest

from games.pokerpg.engine.battle.events import MoveUsed
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import Gender, Status
from tests.engine.battle.arena import ScriptedLuck, damage, duel, lost, melee, pokemon


def lucky_duel(ability, foe=None, **traits):
    holder = pokemon("snorlax", ability=ability, **traits)
    return duel(holder, foe or pokemon("eevee"), luck=ScriptedLuck(chance=True))


@pytest.mark.parametrize(
    ("ability", "status"),
    [("flamebody", Status.BURN), ("poisonpoint", Status.POISON), ("effectspore", Status.SLEEP)],
)
def test_touching_may_leave_a_status(ability, status):
    battle = lucky_duel(ability)
    assert battle.turn(None, "swift").theirs.status is None
    assert battle.turn(None, "tackle").theirs.status is status
    assert battle.luck.asked["chance"][0] == (30,)


def test_effect_spore_shares_its_chance_among_three_statuses_and_spares_grass():
    dice = Dice.seeded(1)
    statuses = Counter(
        duel(pokemon("snorlax", ability="effectspore"), pokemon("eevee"), luck=dice)
        .turn(None, "tackle")
        .theirs.status
        for _ in range(1000)
    )
    shares = [statuses[each] / 10 for each in (Status.SLEEP, Status.PARALYSIS, Status.POISON)]
    assert shares == pytest.approx([11, 10, 9], abs=2.5)
    assert lucky_duel("effectspore", pokemon("oddish")).turn(None, "tackle").theirs.status is None


@pytest.mark.parametrize(
    ("ability", "move", "foes_ability", "status"),
    [
        ("poisontouch", "tackle", "runaway", Status.POISON),
        ("poisontouch", "swift", "runaway", None),
        ("toxicchain", "swift", "runaway", Status.TOXIC),
        ("toxicchain", "swift", "shielddust", None),
        ("runaway", "ember", "shielddust", None),
    ],
)
def test_hitting_may_poison_unless_shield_dust_is_in_the_way(ability, move, foes_ability, status):
    battle = lucky_duel(ability, pokemon("chansey", 100, ability=foes_ability))
    assert battle.turn(move).theirs.status is status


@pytest.mark.parametrize(("gender", "is_charmed"), [(Gender.FEMALE, True), (Gender.MALE, False)])
def test_cute_charm_works_on_the_other_sex(gender, is_charmed):
    battle = lucky_duel("cutecharm", pokemon("eevee", gender=gender)).turn(None, "tackle")
    assert ("attract" in battle.theirs.volatiles) is is_charmed


def test_cursed_body_may_disable_the_move_that_hit_it():
    attacker, ghost = (
        pokemon("eevee", moves=["bite", "growl"]),
        pokemon("dusknoir", ability="cursedbody"),
    )
    battle = duel(attacker, ghost, luck=ScriptedLuck(chance=True)).turn("bite")
    assert [move for move, refusal in battle.choices().items() if refusal] == ["bite"]


def test_serene_grace_doubles_a_secondary_chance():
    assert lucky_duel("serenegrace").turn("ember").luck.asked["chance"] == [(20,)]


def test_stench_adds_a_flinch_only_to_moves_without_one():
    assert lucky_duel("stench").turn("tackle").luck.asked["chance"] == [(10,)]
    assert lucky_duel("stench").turn("bite").luck.asked["chance"] == [(30,)]


def test_inner_focus_never_flinches_and_steadfast_gains_by_it():
    assert lost(lucky_duel("innerfocus").turn("tackle", "bite").theirs) > 0
    assert lucky_duel("steadfast").turn("tackle", "bite").ours.stages[Stat.SPEED] == 1


def test_shed_skin_may_cure_its_holder():
    battle = lucky_duel("shedskin", status=Status.BURN).turn()
    assert (battle.ours.status, battle.luck.asked["chance"]) == (None, [(33,)])


def test_healer_may_cure_an_ally_but_not_itself():
    party = [pokemon("audino", ability=each, status=Status.BURN) for each in ("healer", "runaway")]
    melee(party, [pokemon("eevee")], luck=ScriptedLuck(chance=True)).turn()
    assert [each.status for each in party] == [Status.BURN, None]


def test_harvest_may_regrow_a_berry():
    battle = lucky_duel("harvest", item="lumberry").turn(None, "thunderwave")
    assert (battle.ours.status, battle.ours.item) == (None, "lumberry")
    assert battle.luck.asked["chance"] == [(50,)]


def test_quick_draw_may_let_the_slower_attack_first():
    battle = lucky_duel("quickdraw").turn("tackle", "tackle")
    assert next(each.uid for each in battle.events if isinstance(each, MoveUsed)) == battle.ours.uid


def test_moody_raises_one_stat_sharply_and_lowers_another():
    dice, swings = Dice.seeded(1), set()
    for _ in range(30):
        stages = (
            duel(pokemon("bidoof", ability="moody"), pokemon("eevee"), luck=dice).turn().ours.stages
        )
        assert sorted(filter(None, stages.values())) == [-1, 2]
        swings |= {stat for stat, stage in stages.items() if stage}
    assert swings == set(Stat) - {Stat.HP}


@pytest.mark.parametrize(
    ("ours", "theirs", "move", "weather", "accuracy"),
    [
        ("compoundeyes", "runaway", "stoneedge", None, 104),
        ("victorystar", "runaway", "stoneedge", None, 88),
        ("hustle", "runaway", "tackle", None, 80),
        ("hustle", "runaway", "ember", None, 100),
        ("runaway", "sandveil", "tackle", Weather.SAND, 80),
        ("runaway", "sandveil", "tackle", None, 100),
        ("runaway", "snowcloak", "tackle", Weather.SNOW, 80),
        ("runaway", "wonderskin", "growl", None, 50),
        ("noguard", "runaway", "stoneedge", None, None),
        ("runaway", "noguard", "stoneedge", None, None),
    ],
)
def test_abilities_change_the_chance_to_hit(ours, theirs, move, weather, accuracy):
    pair = pokemon("eevee", ability=ours), pokemon("snorlax", ability=theirs)
    battle = duel(*pair, luck=ScriptedLuck(hits=True), weather=weather).turn(move)
    assert battle.luck.asked["hits"] == ([(accuracy,)] if accuracy else [])


def test_tangled_feet_dodges_while_confused():
    battle = duel(pokemon("eevee"), pokemon("spinda", ability="tangledfeet")).turn("confuseray")
    battle.luck = ScriptedLuck(hits=True)
    assert battle.turn("tackle").luck.asked["hits"] == [(50,)]


def test_keen_eye_ignores_evasion():
    battle = duel(pokemon("pidgey", ability="keeneye"), pokemon("onix")).turn(None, "doubleteam")
    battle.luck = ScriptedLuck(hits=True)
    assert battle.turn("tackle").luck.asked["hits"] == [(100,)]


def test_super_luck_raises_the_critical_stage():
    luck = ScriptedLuck(is_critical=False)
    duel(pokemon("absol", ability="superluck"), pokemon("onix"), luck=luck).turn("tackle")
    assert luck.asked["is_critical"] == [(8,)]


def test_a_critical_hit_is_worth_more_to_sniper_and_enrages_anger_point():
    luck = ScriptedLuck(is_critical=True)
    plain = damage(pokemon("machamp"), "tackle", pokemon("snorlax"), luck=luck)
    sniper, angry = pokemon("machamp", ability="sniper"), pokemon("snorlax", ability="angerpoint")
    battle = duel(sniper, angry, luck=luck).turn("tackle")
    assert (lost(battle.theirs), battle.theirs.stages[Stat.ATTACK]) == (plain * 3 // 2, 6)


def test_early_bird_sleeps_half_as_long():
    battle = duel(
        pokemon("natu", ability="earlybird"), pokemon("paras"), luck=ScriptedLuck(duration=3)
    )
    battle.turn(None, "spore")
    assert [battle.turn("agility").ours.stages[Stat.SPEED] for _ in range(2)] == [0, 2]
