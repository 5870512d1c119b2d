"""What every weekly boss is: immune to tricks, with one gate through which all its HP leaves."""

from dataclasses import field
from fractions import Fraction
from math import prod

from games.pokerpg.engine.battle.abilities.offense import SlowStart
from games.pokerpg.engine.battle.bosses.bearing import Bearing, BearingChanged
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, GameRule, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Affliction, HpChange
from games.pokerpg.engine.bosses.boss import EXACT_DAMAGE_PARTS, Boss

BOSS_RULE = GameRule("boss")
#: They would trade away what the boss is, or hand it something to be hurt or bound by.
_TAMPERING = (
    *("skillswap", "entrainment", "simplebeam", "worryseed", "gastroacid", "transform"),
    *("soak", "magicpowder", "trickortreat", "forestscurse", "trick", "switcheroo", "bestow"),
    *("powersplit", "guardsplit", "speedswap", "powerswap", "guardswap", "heartswap"),
    *("painsplit", "skydrop", "instruct", "spite"),
)
_DOOM = ("destinybond",)


class Mechanic(Volatile):
    """One of the things that a boss is composed of."""

    @property
    def body(self) -> "Body":
        body = self.holder.volatile(Body)
        assert body
        return body

    @property
    def boss(self) -> Boss:
        boss = self.body.definition
        assert boss
        return boss

    def percent_taken(self, hit: Hit | None) -> int:
        """How much of a loss it lets through. There is no hit for damage that is not a move's."""
        return 100

    def show(self, bearing: Bearing) -> None:
        """Fill in its part."""


@condition("bossbody")
class Body(Mechanic):
    #: Kept whole, so that a new pack changes no fight under way.
    definition: Boss | None = None
    shown: Bearing | None = None
    items_used: list[str] = field(default_factory=list)
    #: For each Revive used, the first of the Pokémon of the player who used it.
    revivers: list[int] = field(default_factory=list)

    @property
    def mechanics(self) -> list[Mechanic]:
        return [each for each in self.holder.volatiles.values() if isinstance(each, Mechanic)]

    @property
    def bearing(self) -> Bearing:
        bearing = Bearing()
        for mechanic in self.mechanics:
            mechanic.show(bearing)
        return bearing

    def show(self, bearing: Bearing) -> None:
        if isinstance(self.holder.ability, SlowStart):
            bearing.slow_turns = self.holder.ability.slow_turns

    @hook(order=When.LAST)
    def on_update(self) -> None:
        if self.holder.hp and (bearing := self.bearing) != self.shown:
            self.shown = bearing
            self.battle.events.append(BearingChanged(bearing))

    def guard_hp(self, harm: HpChange) -> None:
        if harm.cause.id in _DOOM:
            self.announce("blocks_hit", self.holder)
            harm.amount = 0
            return
        share = prod(Fraction(each.percent_taken(harm.hit), 100) for each in self.mechanics)
        harm.amount = max(1, int(self._at_common_scale(harm) * share))

    def _at_common_scale(self, harm: HpChange) -> int:
        """Damage that is a share of its HP, or an exact amount, gains nothing by its size."""
        if harm.hit and not harm.hit.is_exact:
            return harm.amount
        size = self.holder.pokemon.might.hp
        amount = harm.amount if harm.hit else harm.amount * 100 // size
        return min(amount, self.holder.max_hp * 100 // size // EXACT_DAMAGE_PARTS)

    def blocks_hit(self, hit: Hit) -> bool:
        return hit.use.id in _TAMPERING and not hit.is_on_self

    def blocks_status(self, affliction: Affliction) -> bool:
        return True

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return cause is not BOSS_RULE and cause.actor is not fighter

    def keeps_identity(self, fighter: Fighter) -> bool:
        return True


def body_in(battle: Battle) -> Body | None:
    """Of the weekly boss on the field, if there is one."""
    return next(filter(None, (each.volatile(Body) for each in battle.theirs.fielded)), None)
