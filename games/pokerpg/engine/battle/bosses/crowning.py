"""Makes a boss of a fighter, by giving it the mechanics that staff composed it from."""

from games.pokerpg.engine.battle.bosses.armour import Armour, Phases
from games.pokerpg.engine.battle.bosses.body import BOSS_RULE, Body, Mechanic
from games.pokerpg.engine.battle.bosses.charge import Charge
from games.pokerpg.engine.battle.bosses.matchups import (
    Adaptation,
    NegatedType,
    ReverseWorld,
    WeakPoint,
)
from games.pokerpg.engine.battle.bosses.sustenance import Drain, OwnWeather, Regeneration
from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.bosses.boss import Boss


def mechanics_of(boss: Boss) -> list[type[Mechanic]]:
    switches: dict[type[Mechanic], object] = {
        Armour: boss.armour_share,
        WeakPoint: boss.weak_types,
        Charge: boss.charged_move,
        Phases: boss.has_phases,
        OwnWeather: boss.weather,
        NegatedType: boss.negated_type,
        ReverseWorld: boss.reverse_turns,
        Adaptation: boss.adaptation_percent < 100,
        Drain: boss.drain_percent,
        Regeneration: boss.regeneration_percent,
    }
    return [mechanic for mechanic, is_on in switches.items() if is_on]


def crown(fighter: Fighter, boss: Boss) -> None:
    body = add_volatile(fighter, Body, BOSS_RULE)
    assert body
    body.definition = boss
    for mechanic in mechanics_of(boss):
        add_volatile(fighter, mechanic, BOSS_RULE)
