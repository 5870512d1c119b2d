"""Disguises, forms and borrowed abilities, beyond what the oracle compares."""

import pytest

from games.pokerpg.engine.battle.api import Role, forecast, scene_of
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Gender
from games.pokerpg.engine.views.scene import Matchup
from tests.engine.battle.arena import damage, duel, lost, melee, pokemon
from tests.support.journeys import set_out


def against(lead):
    team = [lead, pokemon("onix"), pokemon("machamp")]
    return melee([pokemon("slowbro")], team, role=Role.HUNTER, fielded=1)


def zoroark(**traits):
    return pokemon("zoroark", ability="illusion", **traits)


def test_illusion_shows_nothing_of_its_holder():
    battle = against(zoroark())
    shown = [battle.beats, battle.turn("growl", "swordsdance").beats]
    shown.append(scene_of(battle.state, battle.state.ours))
    assert "Machamp inimigo usou Swords Dance!" in battle.lines
    assert not any(word in repr(shown).lower() for word in ("zoroark", "dark'", "illusion"))


def test_forecasts_take_an_illusion_at_face_value():
    fake, real = against(zoroark()), against(pokemon("machamp"))
    assert forecast(fake.state, fake.ours.uid, "confusion").matchup is Matchup.STRONG
    ranges = [forecast(each.state, each.ours.uid, "tackle") for each in (fake, real)]
    assert ranges[0] == ranges[1]
    assert lost(fake.turn("confusion").theirs) == 0


def test_an_illusion_keeps_its_name_until_the_blow_that_breaks_it():
    lines = against(zoroark()).turn("tackle", "leer").lines
    assert lines[1] == "Machamp inimigo usou Leer!"
    assert lines[-2].startswith("Machamp inimigo perdeu")
    assert lines[-1] == "A ilusão se desfez: era Zoroark inimigo!"


def test_an_illusion_leaves_the_field_unbroken():
    assert "Zoroark" not in "".join(against(zoroark()).turn(None, "uturn").lines)


def test_a_lone_illusion_mirrors_the_foe_and_never_fools_its_own_side():
    battle = duel(pokemon("eevee", nickname="Bolota"), zoroark())
    seen, own = (scene_of(battle.state, side) for side in battle.state.sides)
    assert (seen.theirs.fielded[0].name, own.ours.fielded[0].name) == ("Eevee", "Zoroark")


def test_a_wild_illusion_is_announced_as_what_it_looks_like():
    trip = set_out()
    trip.hero.gender = Gender.FEMALE
    trip.meet("zorua", 3)
    assert "Uma Charmander selvagem apareceu!" in trip.log
    assert "Zorua" not in trip.log + repr(trip.view.battle)


def test_neutralizing_gas_holds_back_entry_abilities_until_it_clears():
    team = [pokemon("koffing", 1, ability="neutralizinggas"), pokemon("onix")]
    battle = melee([pokemon("politoed", ability="drizzle")], team, role=Role.HUNTER, fielded=1)
    assert battle.state.weather is None
    assert battle.turn("swift").state.weather is Weather.RAIN


def test_a_primal_weather_yields_to_no_move_and_ends_with_its_holder():
    team = [pokemon("groudonprimal", 1, ability="desolateland"), pokemon("onix")]
    battle = melee([pokemon("lapras")], team, role=Role.HUNTER, fielded=1, weather=Weather.SNOW)
    assert lost(battle.turn("raindance").turn("surf").theirs) == 0
    assert battle.turn("swift").state.weather is Weather.SNOW


def test_receiver_inherits_a_fallen_allys_ability():
    party = [pokemon("passimian", ability="receiver"), pokemon("azurill", 1, ability="hugepower")]
    assert melee(party, [pokemon("eevee")]).turn(None, None, "swift").ours.ability.id == "hugepower"


@pytest.mark.parametrize(
    ("species", "ability", "raised"),
    [
        ("kartana", "beastboost", [Stat.ATTACK]),
        ("pheromosa", "beastboost", [Stat.SPEED]),
        ("calyrexshadow", "asonespectrier", [Stat.SP_ATTACK]),
        ("magearna", "soulheart", [Stat.SP_ATTACK]),
        ("greninja", "battlebond", [Stat.ATTACK, Stat.SP_ATTACK, Stat.SPEED]),
    ],
)
def test_a_knockout_raises_stats(species, ability, raised):
    team = [pokemon("rattata", 1), pokemon("onix")]
    battle = melee([pokemon(species, ability=ability)], team, role=Role.HUNTER, fielded=1)
    assert [stat for stat, stage in battle.turn("swift").ours.stages.items() if stage] == raised


@pytest.mark.parametrize(("ability", "toll"), [("aftermath", 130 // 4), ("innardsout", 7)])
def test_some_hurt_whoever_fells_them(ability, toll):
    battle = duel(pokemon("eevee"), pokemon("koffing", ability=ability, hp=7)).turn("tackle")
    assert lost(battle.ours) == toll


def test_power_construct_adds_hp_at_half():
    zygarde = (
        duel(pokemon("zygarde", ability="powerconstruct", hp=10), pokemon("eevee")).turn().ours
    )
    assert (zygarde.species_id, zygarde.hp) == ("zygardecomplete", 10 + 216 - 108)


def test_ice_face_mends_once_for_each_snowfall():
    battle = duel(pokemon("eiscue", ability="iceface"), pokemon("eevee"))
    turns = [(None, "tackle"), ("snowscape",), (None, "tackle"), ()]
    forms = [battle.turn(*each).ours.species_id for each in turns]
    assert (forms, lost(battle.ours)) == (
        ["eiscuenoice", "eiscue", "eiscuenoice", "eiscuenoice"],
        0,
    )


def test_parental_bonds_second_strike_stays_weak_when_the_first_costs_the_ability():
    dealt = [
        damage(pokemon("kangaskhan", ability="parentalbond"), "bite", pokemon("onix", ability=each))
        for each in ("mummy", "runaway")
    ]
    assert dealt[0] == dealt[1]
