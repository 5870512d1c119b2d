from dataclasses import replace

import pytest

from games.pokerpg.engine.battle.api import Earned, Gimmick
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.commands import Fight, UseGimmick, UseItem
from games.pokerpg.engine.room.commands import Forfeit, JoinSquad, Kick, RoomMode, Squad
from tests.support.company import join
from tests.support.rooms import Gathering, trained


def duel(ours, theirs, **settings):
    room = Gathering(mode=RoomMode.PVP, **settings)
    people = room.arrive("Ana", ours), room.arrive("Bia", theirs), room.arrive("Caio")
    room.start()
    return room, *people


def test_nobody_sees_anything_of_a_pending_choice_but_that_it_was_made():
    seen = []
    for move in ("ember", "growl"):
        _, ana, bia, caio = duel(trained("charmander", 9, "ember", "growl"), "squirtle")
        ana.use(move)
        seen.append([(each.view, each.ring, each.beats) for each in (bia, caio)])
        assert [order.label.lower() for order in ana.view.turn.orders] == [move]
        assert bia.view.members[0].readiness == "chosen"
    assert seen[0] == seen[1]


def test_a_choice_can_change_until_the_last_player_chooses():
    _, ana, bia, caio = duel(
        trained("charmander", 9, "ember", "growl"), trained("eevee", 9, "growl")
    )
    ana.use("ember")
    late = ana.choice(Fight(move="ember"))
    ana.use("growl")
    assert "Turno 1" not in caio.heard
    bia.use("growl")
    assert "Charmander de Ana usou Growl!" in caio.heard
    assert "Ember" not in caio.heard
    assert "já passou" in ana.refused(late)


def test_orders_for_what_is_not_ones_own_are_refused():
    _, ana, bia, caio = duel(trained("charmander", 9, "ember"), "squirtle")
    mine = ana.choice(Fight(move="ember"))
    assert "não é seu" in bia.refused(mine)
    assert "não está nesta luta" in caio.refused(mine)
    assert ana.refused(ana.choice(Fight(move="hyperbeam")))
    assert ana.refused(ana.choice(Fight(move="ember", target=999)))
    assert ana.refused(ana.choice(UseItem(item="maxpotion", target=mine.uid)))
    assert "luta acabar" in ana.refused(Kick(seat=bia.seat))


def test_each_side_sees_only_its_own_abilities_and_a_spectator_none():
    _, ana, bia, caio = duel("bulbasaur", "squirtle")

    def known(person):
        scene = person.ring.scene
        return [each.name for each in scene.ours.fielded + scene.theirs.fielded if each.ability]

    assert (known(ana), known(bia), known(caio)) == (["Bulbasaur"], ["Squirtle"], [])
    opening = next(beat.cue.scene for beat in caio.beats if beat.cue)
    assert [each.owner for each in opening.ours.fielded + opening.theirs.fielded] == ["Ana", "Bia"]


def test_each_side_is_shown_its_own_result_and_a_spectator_none():
    strong, weak = trained("charmander", 50, "slash"), trained("eevee", 2, "growl")
    _, ana, bia, caio = duel(strong, weak, is_balanced=False)
    ana.use("slash")
    bia.use("growl")

    def results(person):
        cues = [beat.cue for beat in person.beats if beat.cue]
        return [cue.has_won for cue in cues if cue.kind == "decided"]

    assert (results(ana), results(bia), results(caio)) == ([True], [False], [])


def test_a_friendly_costs_no_hp_or_pp_but_spends_items_and_counts_the_result():
    strong = trained("charmander", 50, "dragonrage", "flamethrower")
    weak = trained("squirtle", 20, "growl", item="oranberry")
    weak.hero.hp = 3
    room, ana, bia, _ = duel(strong, weak, is_balanced=False)
    assert bia.fighters[0].is_at_full_hp
    ana.use("dragonrage")
    bia.use("growl")
    ana.use("flamethrower")
    bia.order(UseItem(item="potion", target=bia.fighters[0].uid))

    assert "Squirtle de Bia usou Poção" in ana.heard or "Squirtle de Bia usou Potion" in ana.heard
    assert (ana.view.verdict.id, bia.view.verdict.id) == ("won", "lost")
    assert room.duels == [("Ana", True), ("Bia", False)]
    assert (weak.hero.hp, weak.hero.item, weak.journey.bag["potion"]) == (3, None, 2)
    assert not strong.hero.needs_care
    assert (strong.hero.xp, strong.journey.money) == (0, 500)


def test_two_pokemon_cannot_both_use_the_last_potion():
    trip = trained("charmander", 9, "ember")
    join(trip, "pidgey", 9)
    trip.journey.bag = {"potion": 1}
    _, ana, _, _ = duel(trip, "squirtle", size=2)
    for fighter in ana.fighters:
        fighter.pokemon.hp = 1
    first, second = (UseItem(item="potion", target=each.uid) for each in ana.fighters)
    assert "quem o usa" in ana.refused(ana.choice(second))
    ana.order(first)
    assert "último" in ana.refused(ana.choice(second, place=1))


def test_a_stolen_item_stays_with_its_owner_even_one_who_gives_up():
    thief, victim = trained("eevee", 9, "thief"), trained("eevee", 50, "growl", item="leftovers")
    _, ana, bia, _ = duel(thief, victim, is_balanced=False)
    ana.use("thief")
    bia.use("growl")
    assert ana.fighters[0].item == "leftovers"
    bia.do(Forfeit())
    assert (thief.hero.item, victim.hero.item) == (None, "leftovers")
    assert (ana.view.verdict.id, bia.view.verdict.id) == ("won", "forfeited")


@pytest.mark.parametrize("is_balanced", [True, False])
def test_balancing_gives_all_the_mean_level_and_the_smaller_team_more_hp(is_balanced):
    room = Gathering(mode=RoomMode.PVP, is_balanced=is_balanced)
    people = [room.arrive(str(level), trained("eevee", level, "growl")) for level in (10, 50, 30)]
    room.start()
    pokemon = [person.fighters[0].pokemon for person in people]
    assert room.room.contest.title == "PvP · 2×1"
    assert [each.level for each in pokemon] == ([30] * 3 if is_balanced else [10, 50, 30])
    assert pokemon[1].max_hp == (
        2 * pokemon[0].max_hp if is_balanced else people[1].trip.hero.max_hp
    )


def test_a_team_plays_on_when_one_of_it_gives_up_and_holds_three_at_most():
    room = Gathering(mode=RoomMode.PVP)
    a1, b1, a2, b2, a3 = (room.arrive(name, "eevee") for name in "VWXYZ")
    assert "no máximo 3" in b1.refused(JoinSquad(squad=Squad.A))
    room.start()
    for person in (a1, a2, b1, b2):
        person.use("tackle", target=2 if person is b1 else 0)
    a3.do(Forfeit())
    assert b1.card.readiness == "thinking", "its target has left"
    b1.use("tackle")
    assert room.room.contest.battle.turn == 2
    assert room.duels == [("Z", False)]


def test_a_double_knockout_is_a_draw():
    room, ana, bia, _ = duel(
        trained("electrode", 50, "explosion"), trained("eevee", 5, "growl"), is_balanced=False
    )
    ana.use("explosion")
    bia.use("growl")
    assert (ana.view.verdict.id, bia.view.verdict.id, room.duels) == ("drawn", "drawn", [])


def test_there_are_no_gimmicks():
    trip = trained("charmander", 9, "ember")
    trip.journey.standing = replace(trip.journey.standing, gimmicks=Earned(tera_types=(Type.FIRE,)))
    _, ana, _, _ = duel(trip, "squirtle")
    assert ana.ring.hands[0].gimmicks == []
    assert "co-op" in ana.refused(ana.choice(UseGimmick(gimmick=Gimmick.TERA, variant="fire")))


def test_wimp_out_spares_every_players_hero_and_not_just_the_first():
    room = Gathering(mode=RoomMode.PVP, is_balanced=False, size=2)
    wimps = trained("wimpod", 30, "harden")
    wimps.hero.ability = join(wimps, "wimpod", 30).ability = "wimpout"
    ana = room.arrive("Ana", trained("eevee", 30, "harden"))
    bia = room.arrive("Bia", trained("eevee", 30, "superfang"))
    caio = room.arrive("Caio", wimps)
    room.start()
    for target, leaves in ((1, False), (2, True)):
        fighter = caio.fighters[target - 1]
        fighter.pokemon.hp = fighter.max_hp // 2 + 1
        caio.beats.clear()
        while caio.fighters[target - 1].hp > fighter.max_hp // 2:
            ana.use("harden")
            caio.use("harden")
            caio.use("harden", place=1)
            bia.use("superfang", target=target)
        assert any(beat.cue and beat.cue.kind == "leaves" for beat in caio.beats) == leaves
