"""The player commands the whole party, a round at a time."""

from games.pokerpg.engine.battle.saga.callings import Calling, Skill
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import (
    OfferSnack,
    Pick,
    PlayRound,
    SetAutomatic,
    UseItem,
)
from games.pokerpg.engine.journey.offers import legal_commands
from games.pokerpg.engine.pokemon import Might
from tests.support.company import face, join, someone
from tests.support.journeys import Trip, set_out
from tests.support.saga import saga_content, wake_up


def company(**options):
    trip = wake_up(**options)
    trip.grow_to(20, "scratch")
    friends = [
        join(trip, species, 20, "tackle", "growl") for species in ("onix", "chansey", "abra")
    ]
    return trip, *friends


def waiting(*members):
    return tuple(Pick(uid=member.uid) for member in members)


def test_each_does_what_was_picked_and_whoever_was_left_out_chooses_alone():
    trip, onix, chansey, abra = company()
    face(trip, someone(trip, "rattata", 25))
    growl, bulwark = Pick(uid=chansey.uid, move="growl"), Pick(uid=onix.uid, skill=Skill.BULWARK)
    trip.do(PlayRound(picks=(growl, bulwark, *waiting(trip.hero))))
    for line in ("Onix usou a Perícia Muralha!", "Chansey usou Growl!", "Abra usou Tackle!"):
        assert line in trip.log
    assert "Charmander usou" not in trip.log
    assert trip.refused(PlayRound(picks=(bulwark,))) == "Volta em 5 rodadas."
    assert "uma coisa só" in trip.refused(PlayRound(picks=(growl, growl)))
    assert "outro ofício" in trip.refused(PlayRound(picks=(Pick(uid=abra.uid, skill=Skill.MEND),)))
    assert "não está em campo" in trip.refused(PlayRound(picks=(Pick(uid=999),)))
    trip.do(SetAutomatic(uid=abra.uid, is_on=True))
    assert [each.is_settled for each in trip.view.battle.company.members] == [False] * 3 + [True]


def test_no_other_mode_has_rounds_or_guard():
    trip = set_out()
    face(trip, someone(trip, "rattata", 5))
    assert "Só na Saga" in trip.refused(PlayRound())
    assert trip.journey.encounter.battle.conditions == []


def test_the_party_fights_on_without_the_player_who_comes_to_after_a_win():
    trip, onix, chansey, abra = company()
    trip.grow_to(20, "memento")
    trip.journey.stow("potion")
    foe = face(trip, someone(trip, "rattata", 20))
    trip.do(
        PlayRound(picks=(Pick(uid=trip.hero.uid, move="memento"), *waiting(onix, chansey, abra)))
    )
    assert trip.hero.is_fainted
    abra.hp = 1
    trip.do(PlayRound(errand=UseItem(item="potion", target=abra.uid), picks=waiting(chansey, abra)))
    assert abra.hp > 1
    foe.hp = 1
    trip.do(PlayRound())
    assert (trip.journey.encounter, trip.hero.hp, trip.journey.tally.faints) == (None, 1, 0)


def test_a_snack_recruits_and_a_calling_outlasts_evolution():
    trip = wake_up()
    trip.journey.stow("wildhoney", 5)
    wild = face(trip, someone(trip, "caterpie", 3))
    while trip.journey.encounter:
        trip.do(PlayRound(errand=OfferSnack(item="wildhoney", target=wild.uid)))
    calling = trip.journey.callings[wild.uid]
    wild.species_id = "butterfree"
    assert trip.view.party[1].calling.tag.id == calling != Calling.ARCANIST


def test_dons_come_into_the_fight_and_are_told_there():
    don = {"name": "Casca", "text": "Dura.", "damage_taken": 0.9}
    taken = []
    for dons in ([], ["casca"]):
        trip = wake_up(saga_content(dons={"casca": don}))
        trip.grow_to(100, "harden")
        trip.progress.dons += dons
        face(trip, someone(trip, "tauros", 100, "tackle"))
        trip.do(PlayRound(picks=waiting(trip.hero)))
        taken.append(trip.hero.max_hp - trip.hero.hp)
    assert abs(taken[1] - 0.9 * taken[0]) <= 1
    assert "recebido ×0,9" in trip.view.battle.company.primer[-1].description


def test_a_fight_reloaded_before_every_round_goes_as_its_twin_does():
    trip, *_ = company()
    boss = someone(trip, "raticate", 20, "tackle", "swordsdance")
    boss.might = Might(hp=500)
    boss.restore()
    face(trip, boss, someone(trip, "pidgey", 12, "gust"))
    twin, dice, told = trip, Dice.seeded(1, "rounds"), ""
    while trip.journey.encounter and trip.journey.encounter.battle.turn < 12:
        twin = Trip(saves.load(saves.dump(twin.journey)), trip.content)
        legal = legal_commands(trip.journey, trip.content)
        picks = [pick for each in legal if isinstance(each, PlayRound) for pick in each.picks]
        by_uid = {each.uid: [p for p in picks if p.uid == each.uid] for each in trip.journey.party}
        chosen = [[p for p in own if p.skill] or own for own in by_uid.values() if own]
        command = PlayRound(picks=tuple(dice.pick(own) for own in chosen))
        assert trip.do(command).beats == twin.do(command).beats
        told += trip.log
    assert saves.dump(twin.journey) == saves.dump(trip.journey)
    assert "caiu em Ruína" in told
