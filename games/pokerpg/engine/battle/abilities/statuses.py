"""Abilities that keep off, cure, spread or profit from statuses and states of mind."""

from typing import ClassVar

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.abilities.families import (
    POISONS,
    Applies,
    Heralded,
    Resists,
    Unailing,
    Undaunted,
    always,
    flagged,
    is_born,
    refuse_drops,
)
from games.pokerpg.engine.battle.changes.conditions import add_volatile, remove_volatile
from games.pokerpg.engine.battle.changes.health import heal, hurt
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import cure, inflict
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.amounts import X2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Cause
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Residual, Survival
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Affliction, HpChange, StageChange
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

_MIND_GAMES = ("attract", "disable", "encore", "healblock", "taunt", "torment")


class StatusProof(Ability):
    """It also cures one that got past it, as under Mold Breaker."""

    refused: ClassVar[tuple[Status, ...]]

    def blocks_status(self, affliction: Affliction) -> bool:
        return affliction.status in self.refused

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "yawn" and Status.SLEEP in self.refused

    def on_update(self) -> None:
        if self.holder.pokemon.status in self.refused:
            cure(self.holder, self)


def proof_against(ability_id: str, *statuses: Status) -> None:
    @ability(ability_id)
    class ProofAgainst(StatusProof):
        refused = statuses


proof_against("immunity", *POISONS)
proof_against("limber", Status.PARALYSIS)
proof_against("insomnia", Status.SLEEP)
proof_against("vitalspirit", Status.SLEEP)
proof_against("waterveil", Status.BURN)
proof_against("magmaarmor", Status.FREEZE)


@ability("waterbubble")
class WaterBubble(StatusProof, Resists):
    refused = (Status.BURN,)
    resisted = (Type.FIRE,)

    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.type is Type.WATER:
            attack.times(X2)


@ability("thermalexchange")
class ThermalExchange(StatusProof):
    refused = (Status.BURN,)

    def after_damaged(self, hit: Hit) -> None:
        if hit.use.type is Type.FIRE:
            boost(self.holder, {Stat.ATTACK: 1}, self)


@ability("pastelveil")
class PastelVeil(StatusProof):
    refused = POISONS

    @hook(Hears.ALLIES)
    def blocks_status(self, affliction: Affliction) -> bool:
        return super().blocks_status(affliction)

    def on_start(self) -> None:
        for fighter in self.holder.side.standing:
            if fighter.status in POISONS:
                cure(fighter, self)

    @hook(Hears.ANYONE)
    def on_entry(self, fighter: Fighter) -> None:
        self.on_start()


@ability("sweetveil")
class SweetVeil(Ability):
    @hook(Hears.ALLIES)
    def blocks_status(self, affliction: Affliction) -> bool:
        return affliction.status is Status.SLEEP

    @hook(Hears.ALLIES)
    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "yawn"


@ability("aromaveil")
class AromaVeil(Ability):
    @hook(Hears.ALLIES)
    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id in _MIND_GAMES


@ability("flowerveil")
class FlowerVeil(Ability):
    @hook(Hears.ALLIES)
    def guard_stages(self, change: StageChange) -> None:
        if Type.GRASS in change.target.types:
            refuse_drops(self, change)

    @hook(Hears.ALLIES)
    def blocks_status(self, affliction: Affliction) -> bool:
        is_imposed = affliction.is_from_another and affliction.cause.id != "yawn"
        return is_imposed and Type.GRASS in affliction.target.types

    @hook(Hears.ALLIES)
    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "yawn" and Type.GRASS in fighter.types


@ability("purifyingsalt")
class PurifyingSalt(Unailing, Resists):
    resisted = (Type.GHOST,)


@ability("comatose")
class Comatose(Unailing, Heralded):
    """Whatever asks whether it sleeps also asks for this ability."""


@ability("earlybird")
class EarlyBird(Ability):
    """Sleep looks for it as it counts down."""


@ability("innerfocus")
class InnerFocus(Undaunted):
    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "flinch"


@ability("owntempo")
class OwnTempo(Undaunted):
    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "confusion"

    def on_update(self) -> None:
        remove_volatile(self.holder, "confusion")


@ability("oblivious")
class Oblivious(Undaunted):
    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        return hazard == "attract"

    def blocks_hit(self, hit: Hit) -> bool:
        return hit.use.id in ("attract", "captivate", "taunt")

    def on_update(self) -> None:
        remove_volatile(self.holder, "attract")
        remove_volatile(self.holder, "taunt")


@ability("shedskin")
class ShedSkin(Ability):
    @hook(order=Residual.RECOVERY)
    def end_of_turn(self) -> None:
        if self.holder.status and self.battle.luck.chance(chances.OF_ABILITY[self.id]):
            cure(self.holder, self)


@ability("poisonheal")
class PoisonHeal(Ability):
    @hook(order=Survival.DECOY)
    def modify_harm(self, harm: HpChange) -> None:
        if harm.cause.id in POISONS:
            harm.amount = 0
            heal(self.holder, self.holder.share(8), self)


@ability("synchronize")
class Synchronize(Ability):
    def after_status(self, affliction: Affliction) -> None:
        source, status = affliction.source, affliction.status
        is_catching = status not in (Status.SLEEP, Status.FREEZE)
        is_personal = affliction.is_from_another and affliction.cause.id != "toxicspikes"
        if source and source.is_standing and is_catching and is_personal:
            inflict(source, status, self)


@ability("corrosion")
class Corrosion(Ability):
    def pierces_status_immunity(self, affliction: Affliction) -> bool:
        return affliction.status in POISONS


def poisons_on_hit(ability_id: str, status: Status, applies: Applies) -> None:
    @ability(ability_id)
    class PoisonsOnHit(Ability):
        def after_damaging(self, hit: Hit) -> None:
            is_shielded = hit.target.has_ability("shielddust")
            if (
                applies(hit)
                and not is_shielded
                and self.battle.luck.chance(chances.OF_ABILITY[self.id])
            ):
                inflict(hit.target, status, self)


poisons_on_hit("poisontouch", Status.POISON, flagged("contact"))
poisons_on_hit("toxicchain", Status.TOXIC, always)


@ability("poisonpuppeteer")
class PoisonPuppeteer(Ability):
    @hook(Hears.OTHER_END)
    def after_status(self, affliction: Affliction) -> None:
        is_by_move = affliction.is_from_another and affliction.cause.kind is Kind.MOVE
        if is_by_move and affliction.status in POISONS and is_born(self.holder, "pecharunt"):
            add_volatile(affliction.target, "confusion", self)


@ability("baddreams")
class BadDreams(Ability):
    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        for foe in self.holder.foes:
            if foe.status is Status.SLEEP or foe.has_ability("comatose"):
                hurt(foe, foe.share(8), self)
