"""Outside Rupture a boss's defence only reduces damage, and nothing gets round it."""

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.api import Damaged, Role, UseMove, play_turn
from games.pokerpg.engine.battle.bosses.armour import is_exposed
from games.pokerpg.engine.battle.bosses.body import Body, Mechanic
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.state.snapshot import Snapshot
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES
from tests.engine.battle.arena import duel, lost, pokemon
from tests.support.bosses import BOSS_UID, Raid, punching_bag

BOSSES = [boss.id for boss in default_content().bosses]


def nature_of(boss):
    volatiles = [each.id for each in boss.volatiles.values() if not isinstance(each, Mechanic)]
    return boss.types, boss.ability.id, dict(boss.stats), boss.status, boss.item, volatiles


@pytest.mark.parametrize("boss_id", BOSSES)
def test_no_move_gets_round_a_boss(boss_id, monkeypatch):
    losses, guard = [], Body.guard_hp
    raid = Raid(boss_id, punching_bag(item="choiceband", hp=9000))
    boss, ours = raid.theirs, raid.ours
    nature, common_hp = nature_of(boss), boss.max_hp * 100 // boss.pokemon.might.hp

    def watched(body, harm):
        raw, was_exposed = harm.amount, is_exposed(boss)
        guard(body, harm)
        if not was_exposed:
            assert harm.amount <= raw
            if not harm.hit or harm.hit.use.rule.fixed_damage(harm.hit) is not None:
                assert harm.amount <= common_hp // 4
        losses.append(harm.amount)

    for listener in raid.state.hooks.index[Effect.guard_hp]:
        monkeypatch.setattr(listener, "call", watched.__get__(listener.effect))
    damaging = 0
    for move in MOVES:
        losses.clear()
        with Snapshot(raid.state):
            ours.pokemon.moves[:] = [fresh_move(move)]
            events = []
            # The turns after are for whatever lingers, charges or comes late.
            for actions in ({ours.uid: UseMove(move)}, {}, {}):
                if not raid.state.outcome:
                    actions[BOSS_UID] = UseMove(raid.boss.moves[0])
                    events += play_turn(raid.state, actions, raid.luck)
            taken = [e.amount for e in events if isinstance(e, Damaged) and e.uid == BOSS_UID]
            assert taken == [amount for amount in losses if amount], move
            assert 2 * boss.hp > boss.max_hp, move
            assert nature_of(boss) == nature, move
            assert not ours.is_transformed, move
            damaging += bool(taken)
    assert damaging > 350


@pytest.mark.parametrize("boss_id", BOSSES)
def test_at_its_weakest_a_boss_takes_less_than_its_body_alone_would(boss_id):
    raid = Raid(boss_id)
    weak = raid.signs.get("weakpoint")
    move = next(
        each.id
        for each in map(MOVES.__getitem__, MOVES)
        if each.type == (weak.type if weak else "ground" if boss_id == "groudon" else "dark")
        and each.power >= 60
        and not (each.needs_rule or each.on_user or "charge" in each.flags)
    )
    twin = Raid(boss_id).theirs.pokemon
    bare = duel(punching_bag(), twin, role=Role.LEGENDARY, weather=raid.boss.weather).turn(move)
    raid.turn(move)
    dealt = sum(each.amount for each in raid.events if isinstance(each, Damaged))
    assert 0 < dealt < lost(bare.theirs)


def test_no_ability_changes_a_boss_that_touches_it():
    for ability in ABILITIES:
        raid = Raid("zacian", punching_bag(ability=ability))
        nature = nature_of(Raid("zacian").theirs)
        raid.turn("tackle", "ironhead")
        assert nature_of(raid.theirs) == nature, ability
        assert not raid.ours.is_transformed, ability
        assert 20 * lost(raid.theirs) < raid.theirs.max_hp, ability


def test_a_boss_outlives_whoever_tries_to_take_it_along():
    bonded = Raid("regigigas", pokemon("gengar", 100, hp=1), punching_bag())
    bonded.turn("destinybond", None, ("knockoff", bonded.ours))
    assert (bonded.ours.hp, lost(bonded.theirs)) == (0, 0)

    sung = Raid("regigigas", punching_bag(), charged_move="").turn("perishsong")
    for _ in range(3):
        sung.turn()
    assert (sung.ours.hp, lost(sung.theirs)) == (0, 0)


def test_a_boss_cannot_be_sealed():
    raid = Raid("regigigas", punching_bag(moves=["knockoff"])).turn("imprison")
    assert lost(raid.turn(None, "knockoff").ours)
