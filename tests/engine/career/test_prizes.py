"""What a career's counters win."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.career import gauges
from games.pokerpg.engine.career.badges import Gauge, Gift
from games.pokerpg.engine.career.checks import check_badges
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.prizes import may_have_won, prizes_won
from games.pokerpg.engine.career.viewing.achievements import achievements_view, unlocks_view
from games.pokerpg.engine.career.viewing.pokedex import species_page
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.setup import Mode
from tests.support.careers import marks, past, won

NINE = dict.fromkeys("123456789", 1)


@pytest.mark.parametrize(
    ("measure", "subject", "target", "kind", "prize"),
    [
        ("defeated", "pidgey", 10, "species", "pidgey"),
        ("recruited", "pidgey", 5, "species", "pidgey"),
        ("evolved_into", "charmeleon", 5, "species", "charmeleon"),
        ("evolved_into", "charizard", 10, "species", "charizard"),
        ("knockouts_as", "charizard", 1000, "mega", "charizard"),
        ("knockouts_as", "greninja", 1000, "battle_bond", "greninja"),
        ("type_finished", "fire", 200, "tera", "fire"),
        ("finished_with_move", "ember", 250, "z_move", "ember"),
        ("finished_with_type", "fire", 500, "z_type", "fire"),
        ("veteran_as", "pidgey", 25, "gigantamax", "pidgey"),
        ("wealth", "", 100_000_000, "elusive", "gholdengo"),
        ("knockouts", "", 180_000, "elusive", "spiritomb"),
        ("type_finished", "steel", 50_000, "elusive", "melmetal"),
        ("hatched", "pichu", 100, "elusive", "shedinja"),
    ],
)
def test_a_prize_comes_at_its_figure_and_easy_counts_only_for_mission_pokemon(
    measure, subject, target, kind, prize
):
    assert won(past(**{measure: {subject: target - 1}}), kind) == set()
    assert won(past(**{measure: {subject: target}}), kind) == {prize}
    assert bool(won(past(Mode.EASY, **{measure: {subject: target}}), kind)) == (kind == "elusive")
    assert bool(won(past(Mode.HARD, **{measure: {subject: target}}), kind)) == (kind != "species")


def test_only_a_species_with_a_mega_earns_one_and_only_roguelike_wins_bring_arceus():
    assert won(past(knockouts_as={"charmander": 5000}), "mega") == set()
    assert won(past(generation_won=NINE), "elusive") == {"arceus"}
    assert won(past(Mode.HARDCORE, generation_won=NINE), "elusive") == set()
    assert won(past(generation_won={"1": 9}), "elusive") == set()


def test_a_mission_pokemon_neither_unlocks_nor_completes_its_generation_before_its_mission():
    hoenn = {each.id: 1 for each in gauges.national_dex() if each.generation == 3}
    totals = {"seen": hoenn, "evolved_into": {"shedinja": 10}}
    before, after = past(**totals), past(**totals, hatched={"ralts": 100})
    assert (won(before, "species"), won(before, "badge")) == (set(), set())
    assert won(after, "species") == {"shedinja"}
    assert "guia-da-regiao" in won(after, "badge")
    assert species_page(before, "shedinja", default_content()).habitats == []
    assert species_page(after, "shedinja", default_content()).habitats


def test_the_almost_list_puts_the_nearest_first_by_its_best_way_and_skips_starters():
    ledger = past(defeated={"pidgey": 7, "rattata": 3, "pikachu": 9}, recruited={"rattata": 4})
    almost = unlocks_view(ledger, [], default_content()).almost
    shown = [(each.name, each.tracks[0].label, each.tracks[0].meter.value) for each in almost]
    assert shown == [("Rattata", "Amizades", 4), ("Pidgey", "Derrotados", 7)]


def test_every_default_badge_can_be_earned_over_the_39_measures():
    everyone = dict.fromkeys((each.id for each in gauges.national_dex()), 1000)
    plenty = marks(
        **dict.fromkeys(("seen", "defeated", "recruited", "recruited_shiny"), everyone),
        **dict.fromkeys(("hatched", "knockouts_as"), everyone),
        **dict.fromkeys(("knockouts", "damage", "wealth", "won_without_centre"), 10**8),
        **dict.fromkeys(("won_with_full_house", "won_without_recruits"), 1),
        type_finished=dict.fromkeys(Type, 50_000),
        generation_won=NINE,
        allies_lost={"15": 1},
        boss_beaten=dict.fromkeys(default_content().boss_by_id, 1),
    )
    ledger, content = Ledger({Mode.ROGUELIKE: plenty, Mode.HARDCORE: plenty}), default_content()
    readings = gauges.read(ledger, content)
    assert len(Gauge) == 39
    assert all(readings[gauge] for gauge in Gauge)
    assert won(ledger, "badge") == {badge.id for badge in content.badges}
    assert not list(check_badges(content))
    assert not prizes_won(Ledger({}), content)
    view = achievements_view(ledger, set(prizes_won(ledger, content)), content)
    assert "₽56.500" in view.perks


def test_a_badge_with_two_demands_needs_both():
    assert won(past(recruited_shiny={"rayquaza": 1}), "badge") == {
        "cometa-negro",
        "amizade-brilhante",
    }
    assert won(past(knockouts_as={"rayquaza": 1000}), "badge") == {"ascensao"}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"gauge": Gauge.TERAS, "target": 19}, "entre 1 e 18"),
        ({"second_gauge": Gauge.MEGAS}, "segunda condição"),
        ({"gifts": (Gift("nothing"),)}, "não existe"),
    ],
)
def test_a_badge_that_cannot_be_earned_or_paid_is_a_flaw(changes, fault):
    content = default_content()
    (flaw,) = check_badges(replace(content, badges=(replace(content.badges[0], **changes),)))
    assert fault in flaw.message


def test_the_quick_look_misses_no_prize_and_spares_most_reviews():
    dice, content = random.Random(7), default_content()
    steps = [
        *((Mark(Measure.DEFEATED, "pidgey"), 1), (Mark(Measure.KNOCKOUTS), 170)),
        *((Mark(Measure.TYPE_FINISHED, "steel"), 60), (Mark(Measure.DAMAGE), 70_000)),
        *((Mark(Measure.KNOCKOUTS_AS, "rayquaza"), 90), (Mark(Measure.WEALTH), 5_000_000)),
    ]
    career = {mode: Counter() for mode in (Mode.ROGUELIKE, Mode.EASY, Mode.HARD)}
    held, reviews = set(), 0
    for _ in range(400):
        mark, count = dice.choice(steps)
        career[dice.choice(list(career))][mark] += count
        touched = Ledger({mode: {mark: counts[mark]} for mode, counts in career.items()})
        if may_have_won({mark: count}, touched, content):
            held, reviews = set(prizes_won(Ledger(career), content)), reviews + 1
        assert held == set(prizes_won(Ledger(career), content))
    assert len(held) >= 7
    assert reviews < 40


def test_a_species_page_says_where_it_lives_and_is_kept_from_strangers():
    ledger, content = past(seen={"pidgey": 3, "mewtwo": 1}), default_content()
    first = species_page(ledger, "pidgey", content).habitats[0]
    assert (first.route, first.ways[0][-1]) == (content.regions[0].routes[0].name, "%")
    ways = [way for each in species_page(ledger, "mewtwo", content).habitats for way in each.ways]
    assert any(way.startswith("Luta final") for way in ways)
    assert species_page(ledger, "rattata", content) is None
