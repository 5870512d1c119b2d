"""Abilities that depend on switching or on life outside battle, as this game plays them."""

import pytest

from games.pokerpg.engine.battle.api import Outcome, Role, finish, flee_refusal
from games.pokerpg.engine.battle.turn.fleeing import FLEE_ODDS_OUT_OF, flee_odds
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.journey.events import FetchedBall, PickedUp
from games.pokerpg.engine.pokemon import Status
from tests.engine.battle.arena import duel, lost, melee, pokemon
from tests.support.journeys import set_out


def win_with(*party):
    battle = melee(list(party), [pokemon("rattata", 1)]).turn("swift")
    finish(battle.state)
    return battle


@pytest.mark.parametrize(("ability", "parts"), [("regenerator", 3), ("gluttony", 6)])
def test_a_victory_restores_hp(ability, parts):
    winner = pokemon("slowbro", ability=ability, hp=1)
    win_with(winner)
    assert winner.hp == 1 + winner.max_hp // parts


def test_honey_gather_feeds_the_whole_side():
    party = [pokemon("combee", ability="honeygather", hp=1), pokemon("eevee", hp=1)]
    win_with(*party)
    assert [each.hp for each in party] == [1 + each.max_hp // 8 for each in party]


def test_natural_cure_works_on_victory_and_on_stepping_out():
    winner, leaver = (pokemon("starmie", ability="naturalcure", status=Status.BURN) for _ in "ab")
    win_with(winner)
    melee([leaver, pokemon("eevee")], [pokemon("snorlax")]).turn("flipturn")
    assert (winner.status, leaver.status) == (None, None)


def wimpod():
    return pokemon("wimpod", ability="wimpout", hp=60)


def test_a_wild_wimp_flees_at_half_hp_but_an_alpha_stays():
    assert duel(pokemon("eevee"), wimpod()).turn("sonicboom").state.outcome is Outcome.FOE_LEFT
    assert duel(pokemon("eevee"), wimpod(), role=Role.ALPHA).turn("sonicboom").state.outcome is None


def test_a_hunter_trades_its_wimp_for_a_reserve():
    team = [wimpod(), pokemon("onix")]
    battle = melee([pokemon("eevee")], team, role=Role.HUNTER, fielded=1).turn("sonicboom")
    assert [each.species_id for each in battle.state.theirs.fielded] == ["onix"]


def test_an_allied_wimp_steps_out_but_the_player_stays_and_is_sure_to_escape():
    battle = melee([wimpod(), wimpod()], [pokemon("jolteon", 60), pokemon("electrode", 60)])
    player, ally = battle.state.ours.fielded
    assert flee_odds(player) < FLEE_ODDS_OUT_OF
    battle.turn(None, None, ("sonicboom", player), ("sonicboom", ally))
    assert battle.lines.count("Wimpod recuou até o fim da rodada!") == 1
    assert flee_odds(player) == FLEE_ODDS_OUT_OF


@pytest.mark.parametrize(
    ("ability", "caught", "free"),
    [
        ("shadowtag", "eevee", "gastly"),
        ("arenatrap", "eevee", "pidgey"),
        ("magnetpull", "aron", "eevee"),
    ],
)
def test_trappers_stop_some_from_fleeing(ability, caught, free):
    battles = [
        duel(pokemon(each, ability="keeneye"), pokemon("onix", ability=ability))
        for each in (caught, free)
    ]
    assert [bool(flee_refusal(each.state, each.ours.uid)) for each in battles] == [True, False]


def test_a_trapper_keeps_foes_from_slipping_away():
    trapper = pokemon("wobbuffet", ability="shadowtag")
    assert duel(trapper, wimpod()).turn("sonicboom").state.outcome is None
    battle = melee([trapper], [pokemon("scyther"), pokemon("onix")], role=Role.HUNTER, fielded=1)
    assert battle.turn(None, "uturn").theirs.is_fielded


@pytest.mark.parametrize("ability", ["suctioncups", "guarddog"])
def test_some_cannot_be_driven_out(ability):
    assert duel(pokemon("eevee"), pokemon("onix", ability=ability)).turn("roar").theirs.is_fielded


def test_palafin_turns_hero_on_stepping_out_or_at_half_hp():
    battle = melee(
        [pokemon("palafin", ability="zerotohero"), pokemon("eevee")], [pokemon("snorlax")]
    )
    assert battle.turn().ours.species_id == "palafin"
    assert battle.turn("flipturn").ours.species_id == "palafinhero"
    alone = duel(pokemon("palafin", ability="zerotohero", hp=10), pokemon("eevee")).turn()
    assert (alone.ours.species_id, alone.ours.pokemon.species_id) == ("palafinhero", "palafin")


def test_commander_spurs_dondozo_or_else_whoever_is_there():
    tatsugiri = pokemon("tatsugiri", ability="commander")
    dondozo = melee([pokemon("dondozo"), tatsugiri], [pokemon("eevee")]).ours
    assert list(dondozo.stages.values()) == [1, 1, 1, 1, 1, 0, 0]
    assert duel(tatsugiri, pokemon("eevee")).ours.stages[Stat.SPEED] == 1


def test_stakeout_doubles_only_a_newcomers_first_turn():
    team = [pokemon("rattata", 1), pokemon("snorlax")]
    battle = melee([pokemon("gumshoos", ability="stakeout")], team, role=Role.HUNTER, fielded=1)
    newcomer = battle.turn("tackle").state.theirs.fielded[0]
    battle.turn("tackle")
    first = lost(newcomer)
    battle.turn("tackle")
    assert first == pytest.approx(2 * (lost(newcomer) - first), abs=3)


@pytest.mark.parametrize(
    ("species", "ability"), [("arceus", "multitype"), ("silvally", "rkssystem")]
)
def test_a_plate_sets_the_form_and_cannot_be_taken(species, ability):
    battle = duel(
        pokemon(species, ability=ability, item="flameplate"), pokemon("eevee", ability="magician")
    )
    ours = battle.turn(None, "tackle").ours
    assert (ours.species_id, ours.item) == (f"{species}fire", "flameplate")


def finds_in_forty_victories(ability):
    trip = set_out()
    trip.hero.ability = ability
    for _ in range(40):
        trip.grow_to(100, "swift")
        trip.beat("rattata", 2)
    return trip, [each for each in trip.events if isinstance(each, PickedUp | FetchedBall)]


def test_pickup_sometimes_finds_an_item_after_a_victory():
    trip, finds = finds_in_forty_victories("pickup")
    assert 1 <= len(finds) <= 10
    assert all(trip.journey.bag[each.item] for each in finds)


def test_ball_fetch_sometimes_earns_money_after_a_victory():
    _, finds = finds_in_forty_victories("ballfetch")
    assert 2 <= len(finds) <= 16
    assert {each.money for each in finds} == {100}
