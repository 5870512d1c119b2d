"""Callings, skills, threat, Guard, Ruin and dons, in a bare battle."""

import pytest

from games.pokerpg.engine.battle.api import Role, forecast, scene_of
from games.pokerpg.engine.battle.saga.callings import Calling, Skill, calling_for
from games.pokerpg.engine.battle.saga.dons import Dons
from games.pokerpg.engine.battle.saga.muster import factor_of, muster
from games.pokerpg.engine.battle.saga.skills import Hitch, hitch, use_skill
from games.pokerpg.engine.births import ALPHA_MIGHT
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status
from tests.engine.battle.arena import ScriptedLuck, lost, melee, pokemon


def saga(party, *foes, dons=None, **options):
    """`party` maps each calling to the species, or the Pokémon, that has it."""
    ours = [pokemon(each) if isinstance(each, str) else each for each in party.values()]
    battle = melee(ours, list(foes), **options)
    muster(battle.state, {o.uid: Calling(c) for o, c in zip(ours, party, strict=True)}, dons)
    return battle


def guards(battle):
    return [foe.guard.value / 2 for foe in scene_of(battle.state, battle.state.ours).theirs.fielded]


def posts(battle):
    return [member.post for member in scene_of(battle.state, battle.state.ours).ours.fielded]


def wall(**traits):
    return pokemon("snorlax", 100, **traits)


def test_a_species_takes_the_calling_that_suits_it_and_every_calling_has_takers():
    expected = {"onix": "guardian", "chansey": "healer", "abra": "arcanist", "machop": "warrior"}
    assert {species: calling_for(species) for species in expected} == expected
    assert {calling_for(species) for species in SPECIES} == set(Calling)


def test_an_alpha_or_a_legend_has_twice_the_guard_of_a_minion():
    foes = pokemon("raticate", might=ALPHA_MIGHT), pokemon("zapdos"), pokemon("rattata")
    assert guards(saga({"warrior": "eevee"}, *foes, role=Role.ALPHA)) == [6, 6, 3]
    assert guards(saga({"warrior": "eevee"}, wall(), role=Role.WEEKLY)) == [10]


@pytest.mark.parametrize(
    ("move", "left"),
    [
        ("tackle", 3),
        ("rocksmash", 2),
        ("doublekick", 2),
        ("frostbreath", 2),
        ("stormthrow", 1),
        ("thunderwave", 2.5),
        ("nuzzle", 2.5),
        ("growl", 2.5),
    ],
)
def test_weakness_criticals_and_statuses_wear_guard_once_a_move(move, left):
    assert guards(saga({"warrior": "eevee"}, wall()).turn(move)) == [left]


def test_ruin_erases_boosts_and_costs_this_round_and_the_next_and_then_guard_is_back():
    battle = saga({"warrior": "jolteon"}, wall()).turn("rocksmash", "swordsdance")
    assert forecast(battle.state, battle.ours.uid, "stormthrow").guard == "Ruína!"
    battle.turn("stormthrow", "tackle")
    assert (guards(battle), battle.theirs.stages[Stat.ATTACK]) == ([0], 0)
    battle.turn(None, "tackle")
    assert (lost(battle.ours), guards(battle)) == (0, [3])
    assert lost(battle.turn(None, "tackle").ours) > 0


def test_ruin_and_dons_multiply_damage():
    def blow(*, in_ruin, dons=None):
        battle = saga({"warrior": pokemon("jolteon", 100)}, wall(might=ALPHA_MIGHT), dons=dons)
        for _ in range(3 * in_ruin):
            battle.theirs.pokemon.hp = battle.theirs.max_hp
            battle.turn("stormthrow")
        before = battle.theirs.hp
        return before - battle.turn("thunderbolt").theirs.hp

    def dons():
        return Dons(damage=factor_of([108, 105]), against_ruin=factor_of([120]))

    plain = blow(in_ruin=False)
    assert blow(in_ruin=True) == pytest.approx(1.5 * plain, abs=1)
    assert blow(in_ruin=False, dons=dons()) == pytest.approx(1.08 * 1.05 * plain, abs=1)
    assert blow(in_ruin=True, dons=dons()) == pytest.approx(1.8 * 1.08 * 1.05 * plain, abs=1)


def test_foes_go_for_the_greatest_threat_and_stray_one_time_in_ten():
    party = {"warrior": "eevee", "guardian": "onix"}
    battle = saga(party, pokemon("pidgey")).turn(None, None, "tackle")
    assert [lost(each) > 0 for each in battle.state.ours.fighters] == [False, True]
    luck = ScriptedLuck(chance=True)
    battle = saga(party, pokemon("pidgey"), luck=luck).turn(None, None, "tackle")
    assert [lost(each) > 0 for each in battle.state.ours.fighters] == [True, False]
    assert luck.asked["chance"] == [(10,)]


def test_damage_draws_the_foes_from_the_next_round_and_a_provocation_at_once():
    battle = saga({"warrior": pokemon("jolteon", 100), "guardian": "onix"}, wall())
    warrior, guardian = battle.state.ours.fighters
    battle.turn("thunderbolt", None, "pound")
    assert (lost(warrior), posts(battle)[0].is_quarry) == (0, True)
    assert posts(battle)[0].threat == lost(battle.theirs) + warrior.max_hp // 10
    battle.turn(None, use_skill(guardian, Skill.PROVOKE), "pound")
    assert (lost(warrior), guardian.stages[Stat.DEFENSE]) == (0, 1)
    assert posts(battle)[1].threat == 3 * guardian.max_hp
    assert posts(battle.turn())[0].is_quarry


def test_a_bulwark_halves_one_round_and_is_five_rounds_in_coming_back():
    battle = saga({"guardian": wall()}, pokemon("machamp"))
    halved = lost(battle.turn(use_skill(battle.ours, Skill.BULWARK), "karatechop").ours)
    assert (lost(battle.turn(None, "karatechop").ours) - halved) // 2 == halved
    hitches = [hitch(battle.turn().ours, Skill.BULWARK) for _ in range(4)]
    assert hitches == [Hitch.COOLING] * 3 + [None]


def test_a_healer_mends_the_most_wounded_at_a_cost_in_threat_and_cleanses_everyone():
    patient = pokemon("eevee", hp=1, status=Status.PARALYSIS)
    battle = saga({"healer": pokemon("chansey", hp=200), "warrior": patient}, wall())
    battle.turn(use_skill(battle.ours, Skill.MEND))
    gained = patient.max_hp // 3
    assert (patient.hp, battle.ours.hp) == (1 + gained, 200)
    assert posts(battle)[0].threat == int(1.5 * 1.5 * gained + 0.2 * battle.ours.max_hp)
    battle.turn(use_skill(battle.ours, Skill.CLEANSE))
    assert patient.status is None


def test_a_rune_waits_for_one_attack_which_ignores_resistance_and_strips_two_more():
    battle = saga({"arcanist": "vulpix"}, pokemon("blastoise", 100))
    battle.turn(use_skill(battle.ours, Skill.RUNE)).turn("harden")
    pierced = lost(battle.turn("flamethrower").theirs)
    assert lost(battle.turn("flamethrower").theirs) - pierced == pierced // 2
    assert guards(battle) == [1]


def test_true_aim_makes_one_attack_hit_and_critical():
    battle = saga({"warrior": "eevee"}, wall(), luck=ScriptedLuck(hits=False))
    battle.turn(use_skill(battle.ours, Skill.TRUE_AIM)).turn("slam")
    assert "Acerto crítico!" in battle.lines
    assert "Snorlax selvagem desviou!" in battle.turn("slam").lines


def test_a_hex_adds_a_quarter_for_two_rounds_and_an_anthem_lifts_the_whole_party():
    battle = saga({"enchanter": "eevee", "bard": pokemon("jolteon", 70)}, wall())
    enchanter, bard = battle.state.ours.fighters
    battle.turn(use_skill(enchanter, Skill.HEX), use_skill(bard, Skill.ANTHEM))
    assert guards(battle) == [2.5]
    assert (enchanter.stages[Stat.ATTACK], enchanter.stages[Stat.SPEED]) == (1, 1)
    hexed = lost(battle.turn(None, "thunderbolt").theirs)
    plain = lost(battle.turn(None, "thunderbolt").theirs) - hexed
    assert hexed == pytest.approx(1.25 * plain, abs=1)
