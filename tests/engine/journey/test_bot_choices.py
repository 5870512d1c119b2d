from games.pokerpg.engine.bot.player import Bot
from games.pokerpg.engine.journey.commands import Befriend, Fight, SendToHideout, UseItem
from games.pokerpg.engine.journey.friends.snacks import liked_snacks
from games.pokerpg.engine.pokemon import Gender
from tests.support.company import face, join, someone
from tests.support.journeys import set_out


def next_commands(trip, count):
    bot, played = Bot(seed=1), []
    for _ in range(count):
        played.append(bot.choose(trip.journey, trip.content))
        trip.do(played[-1])
    return played


def against_wobbuffet(*its_moves):
    trip = set_out(species="squirtle", level=50)
    trip.grow_to(50, "crunch", "watergun")
    face(trip, someone(trip, "wobbuffet", 30, *its_moves))
    return next_commands(trip, 1)


def test_the_bot_holds_back_a_blow_that_would_be_countered():
    assert against_wobbuffet("harden") == [Fight(move="crunch")]
    assert against_wobbuffet("counter") == [Fight(move="watergun")]


def courts_a_rattata(gender):
    trip = set_out(species="squirtle", level=30)
    for _ in range(4):
        join(trip, "rattata", 20).gender = Gender.MALE
    wild = someone(trip, "rattata", 5)
    wild.gender = gender
    trip.journey.money = 10_000
    trip.journey.bag |= dict.fromkeys(liked_snacks(wild.species), 5)
    face(trip, wild)
    return Befriend(target=wild.uid) in next_commands(trip, 3)


def test_with_a_full_party_the_bot_courts_only_a_mate_for_the_hideout():
    assert courts_a_rattata(Gender.FEMALE)
    assert not courts_a_rattata(Gender.MALE)


def test_the_bot_shelters_an_ally_far_below_its_level():
    trip = set_out(species="squirtle", level=30)
    baby = join(trip, "rattata", 5)
    assert next_commands(trip, 1) == [SendToHideout(uid=baby.uid)]


def test_the_bot_keeps_its_candies_until_they_reach_the_legendaries():
    trip = set_out(species="blastoise", level=50)
    candy = UseItem(item="rarecandy", target=trip.hero.uid)
    trip.journey.bag["rarecandy"] = 5
    assert next_commands(trip, 1) != [candy]
    trip = set_out(species="blastoise", level=50)
    trip.journey.bag["rarecandy"] = 40
    assert next_commands(trip, 1) == [candy]
