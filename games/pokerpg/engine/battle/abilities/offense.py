"""Abilities that make the holder's attacks hit harder, or reach further."""

from games.pokerpg.engine.battle.abilities.families import (
    POISONS,
    Applies,
    Heralded,
    flagged,
    is_physical,
    is_super_effective,
    of_type,
    scales_attack,
    scales_power,
)
from games.pokerpg.engine.battle.hooks.amounts import (
    X0_5,
    X0_8,
    X0_75,
    X1,
    X1_2,
    X1_3,
    X1_5,
    X1_25,
    X2,
    X2_25,
    Amount,
)
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power, Residual, StatBoost, When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import STRUGGLE, Move
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Gender, Status

_OVERLORD_FACTORS = (X1, 4506, X1_2, X1_3, 5734, X1_5)
_SLOW_TURNS = 5


def pinch_boost(ability_id: str, boosted: Type) -> None:
    scales_attack(ability_id, X1_5, lambda hit: hit.use.type is boosted and hit.user.is_down_to(3))


def scales_damage(ability_id: str, factor: int, applies: Applies) -> None:
    @ability(ability_id)
    class ScalesDamage(Ability):
        def modify_damage(self, hit: Hit, damage: Amount) -> None:
            if applies(hit):
                damage.times(factor)


def _hurts_its_user(hit: Hit) -> bool:
    return bool(hit.use.recoil) or hit.use.move.has_crash_damage


def _moves_last(hit: Hit) -> bool:
    return all(use.user is hit.user for use in hit.battle.queue)


def _is_on_newcomer(hit: Hit) -> bool:
    """Those who began the battle on the field are no newcomers."""
    turns = hit.target.stint.turns
    return turns <= 1 and turns < hit.battle.turn


def _is_poisoned_blow(hit: Hit) -> bool:
    return hit.use.is_physical and hit.user.status in POISONS


def _is_burning_blast(hit: Hit) -> bool:
    return hit.use.is_special and hit.user.status is Status.BURN


pinch_boost("overgrow", Type.GRASS)
pinch_boost("blaze", Type.FIRE)
pinch_boost("torrent", Type.WATER)
pinch_boost("swarm", Type.BUG)
scales_attack("dragonsmaw", X1_5, of_type(Type.DRAGON))
scales_attack("rockypayload", X1_5, of_type(Type.ROCK))
scales_attack("steelworker", X1_5, of_type(Type.STEEL))
scales_attack("transistor", X1_3, of_type(Type.ELECTRIC))
scales_attack("hugepower", X2, is_physical)
scales_attack("purepower", X2, is_physical)
scales_attack("defeatist", X0_5, lambda hit: hit.user.is_down_to(2))
scales_attack("stakeout", X2, _is_on_newcomer)
scales_power("ironfist", X1_2, Power.FIFTH_MORE, flagged("punch"))
scales_power("reckless", X1_2, Power.FIFTH_MORE, _hurts_its_user)
scales_power("toughclaws", X1_3, Power.THIRD_MORE, flagged("contact"))
scales_power("analytic", X1_3, Power.THIRD_MORE, _moves_last)
scales_power("sharpness", X1_5, Power.HALF_MORE, flagged("slicing"))
scales_power("strongjaw", X1_5, Power.HALF_MORE, flagged("bite"))
scales_power("megalauncher", X1_5, Power.HALF_MORE, flagged("pulse"))
scales_power("toxicboost", X1_5, Power.HALF_MORE, _is_poisoned_blow)
scales_power("flareboost", X1_5, Power.HALF_MORE, _is_burning_blast)
scales_damage("sniper", X1_5, lambda hit: hit.is_critical)
scales_damage("neuroforce", X1_25, is_super_effective)
scales_damage("tintedlens", X2, lambda hit: hit.effectiveness < 0)


@ability("technician")
class Technician(Ability):
    @hook(order=Power.WEAK_MOVES)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if power.value <= 60:
            power.times(X1_5)


@ability("rivalry")
class Rivalry(Ability):
    @hook(order=Power.RIVALRY)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        own, other = hit.user.pokemon.gender, hit.target.pokemon.gender
        if Gender.NONE not in (own, other):
            power.times(X1_25 if own is other else X0_75)


@ability("punkrock")
class PunkRock(Ability):
    @hook(order=Power.SOUND)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if "sound" in hit.use.flags:
            power.times(X1_3)

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if "sound" in hit.use.flags:
            damage.times(X0_5)


@ability("supremeoverlord")
class SupremeOverlord(Ability):
    fallen: int = 0

    def on_start(self) -> None:
        self.fallen = min(self.holder.side.faints, len(_OVERLORD_FACTORS) - 1)
        if self.fallen:
            self.announce("arrives", self.holder)

    @hook(order=Power.THIRD_MORE)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        power.times(_OVERLORD_FACTORS[self.fallen])


@ability("guts")
class Guts(Ability):
    def modify_move(self, use: MoveUse) -> None:
        use.ignores_burn = True

    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_physical and self.holder.status:
            attack.times(X1_5)


@ability("hustle")
class Hustle(Ability):
    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_physical:
            attack.times_alone(X1_5)

    @hook(order=When.LATE)
    def modify_accuracy(self, hit: Hit, accuracy: Amount) -> None:
        if hit.use.is_physical:
            accuracy.times(X0_8)


@ability("gorillatactics")
class GorillaTactics(Ability):
    only_move: str | None = None

    def on_start(self) -> None:
        self.only_move = None

    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return self.only_move not in (None, move.id) and move.id != STRUGGLE and fighter.bulk == 1

    def prevents_move(self, use: MoveUse) -> bool:
        return not use.is_empowered and self.forbids_move(use.user, use.move)

    def modify_move(self, use: MoveUse) -> None:
        if self.only_move is None and self.holder.known(use.id) and not use.is_empowered:
            self.only_move = use.id

    @hook(order=StatBoost.ITEM)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_physical and self.holder.bulk == 1:
            attack.times(X1_5)


@ability("slowstart")
class SlowStart(Ability):
    slow_turns: int = 0

    def on_start(self) -> None:
        self.slow_turns = _SLOW_TURNS
        self.announce("arrives", self.holder)

    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        if self.slow_turns and self.holder.stint.turns:
            self.slow_turns -= 1
            if not self.slow_turns:
                self.announce("warms_up", self.holder)

    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if self.slow_turns and hit.use.is_physical:
            attack.times(X0_5)

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if self.slow_turns:
            speed.times(X0_5)


@ability("sheerforce")
class SheerForce(Ability):
    def modify_move(self, use: MoveUse) -> None:
        if use.secondaries and not use.move.counts_for_sheer_force:
            use.secondaries, use.on_user = (), None
            use.skips_aftermath = True
            use.marks += (self.id,)

    @hook(order=Power.THIRD_MORE)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if self.id in hit.use.marks or hit.use.move.counts_for_sheer_force:
            power.times(X1_3)


@ability("adaptability")
class Adaptability(Ability):
    def modify_stab(self, hit: Hit, stab: Amount) -> None:
        if hit.use.type in self.holder.types:
            stab.value = X2_25 if stab.value == X2 else X2


@ability("parentalbond")
class ParentalBond(Ability):
    def before_hits(self, use: MoveUse) -> None:
        is_single = use.is_attack and use.strikes == (1, 1) and not use.is_spread
        if is_single and use.flags.isdisjoint(("noparentalbond", "charge", "futuremove")):
            use.strikes = (2, 2)
            use.has_weak_echo = True


@ability("longreach")
class LongReach(Ability):
    def modify_move(self, use: MoveUse) -> None:
        use.flags -= {"contact"}


@ability("unseenfist")
class UnseenFist(Ability):
    def modify_move(self, use: MoveUse) -> None:
        if "contact" in use.flags:
            use.flags -= {"protect"}


@ability("infiltrator")
class Infiltrator(Ability):
    def modify_move(self, use: MoveUse) -> None:
        use.infiltrates = True


@ability("moldbreaker", "teravolt", "turboblaze")
class MoldBreaker(Heralded):
    def modify_move(self, use: MoveUse) -> None:
        use.ignores_ability = True
