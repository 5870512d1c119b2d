"""What a journey's play adds to the career."""

from games.pokerpg.engine.career.counters import fold
from games.pokerpg.engine.career.deeds import admitted
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.journey.commands import (
    ChallengeLegendaries,
    EndJourney,
    Fight,
    VisitCentre,
)
from games.pokerpg.engine.journey.entries import Entry, Moment
from games.pokerpg.engine.journey.friends.housing import free_places
from games.pokerpg.engine.journey.play import play_in_place
from games.pokerpg.engine.journey.setup import Mode
from tests.support.careers import marks
from tests.support.company import face, join, someone
from tests.support.journeys import set_out


def counted(trip):
    return Ledger({Mode.HARD: fold(trip.events)}).anywhere


def test_the_player_s_finishing_blow_counts_its_types_its_move_and_the_hp_that_it_took():
    trip = set_out(Mode.HARD)
    trip.grow_to(40, "ember")
    face(trip, someone(trip, "pidgey", 3, hp=7))
    trip.fight_on("ember")
    totals = counted(trip)
    assert totals["type_finished"] == {"normal": 1, "flying": 1}
    assert (totals["finished_with_move"], totals["finished_with_type"]) == (
        {"ember": 1},
        {"fire": 1},
    )
    assert (totals["knockouts_as"], totals["damage"].total()) == ({"charmander": 1}, 7)


def test_an_ally_s_blow_and_poison_count_only_for_the_species_that_the_player_is():
    trip = set_out(Mode.HARD)
    trip.grow_to(40, "harden", "toxic")
    face(trip, someone(trip, "pidgey", 3, hp=1))
    trip.fight_on("toxic")
    join(trip, "machop", 40, "aerialace")
    face(trip, someone(trip, "pidgey", 3))
    trip.fight_on("harden")
    totals = counted(trip)
    assert totals["knockouts_as"] == {"charmander": 2}
    assert not {"type_finished", "finished_with_move", "damage"} & totals.keys()


def test_a_turn_that_fells_nobody_adds_nothing():
    trip = set_out(Mode.HARD)
    trip.grow_to(5, "swift")
    foe = face(trip, someone(trip, "chansey", 50))
    assert not fold(trip.do(Fight(move="swift")).events)
    assert foe.hp < foe.max_hp


def test_level_fifty_counts_once_a_journey_and_not_for_merely_starting_there():
    trip = set_out(Mode.MEDIUM, level=50)
    trip.hero.hp = 1
    trip.journey.money = 9999
    trip.do(VisitCentre())
    assert not counted(trip)["veteran_as"]
    trip.grow_to(50, "swift")
    for _ in range(2):
        face(trip, someone(trip, "caterpie", 2))
        trip.fight_on("swift")
        trip.journey.questions.clear()
    assert counted(trip)["veteran_as"] == {"charmander": 1}


def test_wealth_follows_the_highest_balance_and_a_tenth_of_it_is_saved_at_the_end():
    trip = set_out(Mode.HARD)
    trip.beat("caterpie", 2)
    richest = trip.journey.money
    trip.journey.spend(400)
    trip.beat("caterpie", 2)
    trip.do(EndJourney())
    totals = counted(trip)
    assert (totals["wealth"].total(), totals["savings"].total()) == (richest - 500, richest // 10)


def test_each_ally_lost_raises_the_journey_s_count():
    trip = set_out(Mode.ROGUELIKE)
    trip.grow_to(9, "swift")
    trip.journey.tally.allies_lost = 13
    allies = [join(trip, "rattata", 2, hp=1) for _ in range(2)]
    face(trip, someone(trip, "caterpie", 2, hp=1))
    for ally in allies:
        ally.hp = 0
    trip.fight_on("swift")
    assert counted(trip)["allies_lost"] == {"14": 1, "15": 1}


def ways_of_winning(trip):
    trip.grow_to(100, "swift")
    trip.go_to(10)
    trip.do(ChallengeLegendaries())
    for foe in trip.foes:
        foe.hp, foe.moves = 1, someone(trip, "metapod", 5).moves
    trip.fight_on("swift")
    return {measure for measure in counted(trip) if measure.startswith("won_")}


def test_a_win_records_how_it_was_won():
    assert ways_of_winning(set_out(Mode.HARD)) == {"won_without_centre", "won_without_recruits"}
    crowded = set_out(Mode.HARD)
    while free_places(crowded.journey):
        join(crowded, "rattata", 50)
    crowded.journey.tally.friends = crowded.journey.tally.centre_visits = 1
    assert ways_of_winning(crowded) == {"won_with_full_house"}


def test_a_daily_win_opens_no_generation():
    journey, counts = set_out().journey, marks(generation_won={"5": 1}, knockouts=1)
    assert admitted(counts, journey) == counts
    journey.daily = object()
    assert admitted(counts, journey) == marks(knockouts=1)


def test_a_long_absence_is_not_time_played():
    trip = set_out()
    for now, command in ((30, VisitCentre()), (90_000, EndJourney())):
        trip.hero.hp = 1
        play_in_place(trip.journey, Entry(command, Moment(now, 12), None), trip.content)
    assert trip.journey.tally.seconds_played == 150
