"""The ten consumables that work only against a weekly boss, each once a fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from games.pokerpg.engine.battle.bosses.armour import expose, is_exposed
from games.pokerpg.engine.battle.bosses.body import BOSS_RULE, body_in
from games.pokerpg.engine.battle.bosses.charge import Charge
from games.pokerpg.engine.battle.bosses.matchups import WeakPoint
from games.pokerpg.engine.battle.bosses.sustenance import Regeneration
from games.pokerpg.engine.battle.changes.conditions import (
    add_side_condition,
    add_volatile,
    remove_volatile,
)
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.hooks.amounts import X0_5, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import SideCondition, Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

REVIVES_A_FIGHT = 3
_WARDED_TYPES = {"volcanicash": Type.FIRE, "abyssalscale": Type.WATER}


class Obstacle(StrEnum):
    NO_BOSS = auto()
    USED = auto()
    NOT_STANDING = auto()
    EXPOSED = auto()
    NOT_CHARGED = auto()
    NO_CHARGE = auto()
    NO_WEAK_POINT = auto()
    WARDED = auto()
    FASTEST = auto()
    TERA_UNSPENT = auto()
    NO_REGENERATION = auto()
    NO_REVIVES_LEFT = auto()


@condition(*_WARDED_TYPES)
class Ward(SideCondition):
    duration = 3

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if hit.use.type is _WARDED_TYPES[self.id]:
            damage.times(X0_5)


@condition("reversemirror")
class Mirrored(Volatile):
    duration = 3

    @hook(Hears.OTHER_END)
    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        return doublings if hit.target.side is self.holder.side else -doublings


@dataclass(frozen=True, slots=True)
class Aid:
    boss: Fighter
    target: Fighter
    #: The Pokémon of the player who uses the item.
    team: Sequence[Fighter]


class RaidItem:
    #: It works on one Pokémon, who must be chosen.
    is_aimed = False

    def obstacle(self, aid: Aid) -> Obstacle | None:
        return None

    def use(self, aid: Aid) -> None:
        raise NotImplementedError


class RuptureCrystal(RaidItem):
    def obstacle(self, aid: Aid) -> Obstacle | None:
        return Obstacle.EXPOSED if is_exposed(aid.boss) else None

    def use(self, aid: Aid) -> None:
        expose(aid.boss)


class LightPrism(RuptureCrystal):
    def obstacle(self, aid: Aid) -> Obstacle | None:
        return super().obstacle(aid) if aid.boss.volatile(WeakPoint) else Obstacle.NO_WEAK_POINT


class InterruptSeal(RaidItem):
    def obstacle(self, aid: Aid) -> Obstacle | None:
        charge = aid.boss.volatile(Charge)
        return None if charge and charge.is_charged else Obstacle.NOT_CHARGED

    def use(self, aid: Aid) -> None:
        if charge := aid.boss.volatile(Charge):
            charge.interrupt()


class AstralShield(RaidItem):
    def obstacle(self, aid: Aid) -> Obstacle | None:
        return None if aid.boss.volatile(Charge) else Obstacle.NO_CHARGE

    def use(self, aid: Aid) -> None:
        if charge := aid.boss.volatile(Charge):
            charge.is_shielded = True
            charge.announce("shielded", aid.boss)


@dataclass(frozen=True)
class Warding(RaidItem):
    ward: str

    def obstacle(self, aid: Aid) -> Obstacle | None:
        is_warded = any(isinstance(each, Ward) for each in aid.target.side.conditions)
        return Obstacle.WARDED if is_warded else None

    def use(self, aid: Aid) -> None:
        add_side_condition(aid.target.side, self.ward, BOSS_RULE)


class ReverseMirror(RaidItem):
    def obstacle(self, aid: Aid) -> Obstacle | None:
        return None if any(each.is_standing for each in aid.team) else Obstacle.NOT_STANDING

    def use(self, aid: Aid) -> None:
        for fighter in aid.team:
            add_volatile(fighter, Mirrored, BOSS_RULE)


class Hourglass(RaidItem):
    is_aimed = True

    def obstacle(self, aid: Aid) -> Obstacle | None:
        return Obstacle.FASTEST if aid.target.stages[Stat.SPEED] == MAX_STAGE else None

    def use(self, aid: Aid) -> None:
        boost(aid.target, {Stat.SPEED: 2}, BOSS_RULE)


class TeraShard(RaidItem):
    is_aimed = True

    def obstacle(self, aid: Aid) -> Obstacle | None:
        return None if Gimmick.TERA in aid.target.spent else Obstacle.TERA_UNSPENT

    def use(self, aid: Aid) -> None:
        aid.target.spent.remove(Gimmick.TERA)
        BOSS_RULE.announce("restores_tera", aid.target)


class ZygardeCell(RaidItem):
    def obstacle(self, aid: Aid) -> Obstacle | None:
        return None if aid.boss.volatile(Regeneration) else Obstacle.NO_REGENERATION

    def use(self, aid: Aid) -> None:
        remove_volatile(aid.boss, Regeneration)


RAID_ITEMS: dict[str, RaidItem] = {
    "rupturecrystal": RuptureCrystal(),
    "interruptseal": InterruptSeal(),
    "astralshield": AstralShield(),
    **{ward: Warding(ward) for ward in _WARDED_TYPES},
    "lightprism": LightPrism(),
    "reversemirror": ReverseMirror(),
    "hourglass": Hourglass(),
    "terashard": TeraShard(),
    "zygardecell": ZygardeCell(),
}


def obstacle_to(battle: Battle, item: str, target: int, team: Sequence[int]) -> Obstacle | None:
    body = body_in(battle)
    if body is None:
        return Obstacle.NO_BOSS
    if item in body.items_used:
        return Obstacle.USED
    if RAID_ITEMS[item].is_aimed and not battle.fighter(target).is_standing:
        return Obstacle.NOT_STANDING
    return RAID_ITEMS[item].obstacle(_aid(body.holder, target, team))


def use_raid_item(battle: Battle, item: str, target: int, team: Sequence[int]) -> None:
    """It is trusted: ask `obstacle_to` first."""
    body = body_in(battle)
    assert body
    body.items_used.append(item)
    RAID_ITEMS[item].use(_aid(body.holder, target, team))


def revives_left(battle: Battle, team: Sequence[int]) -> int:
    body = body_in(battle)
    return REVIVES_A_FIGHT - body.revivers.count(team[0]) if body else 0


def count_revive(battle: Battle, team: Sequence[int]) -> None:
    if body := body_in(battle):
        body.revivers.append(team[0])


def _aid(boss: Fighter, target: int, team: Sequence[int]) -> Aid:
    return Aid(boss, boss.battle.fighter(target), [boss.battle.fighter(uid) for uid in team])
