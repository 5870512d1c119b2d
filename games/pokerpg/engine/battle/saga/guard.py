"""Each foe's Guard, and the Ruin that it falls into when that is gone."""

from dataclasses import field

from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.changes.stages import set_stages
from games.pokerpg.engine.battle.changes.statuses import is_main_effect
from games.pokerpg.engine.battle.events import GuardChanged, Kind
from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, FieldCondition, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Prevention
from games.pokerpg.engine.battle.state.battle import Battle, Role
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import Affliction
from games.pokerpg.engine.dex.species import Rarity
from games.pokerpg.engine.pokemon import Might

#: Guard is counted in halves of a point.
POINT = 2
ORDINARY_GUARD, MIGHTY_GUARD, WEEKLY_GUARD = 3 * POINT, 6 * POINT, 10 * POINT
BY_WEAKNESS = BY_CRITICAL = POINT
BY_STATUS = POINT // 2
RUIN_DAMAGE = X1_5


def full_guard(foe: Fighter) -> int:
    if foe.side.role is Role.WEEKLY:
        return WEEKLY_GUARD
    is_legend = foe.pokemon.species.rarity in (Rarity.LEGENDARY, Rarity.MYTHICAL)
    return MIGHTY_GUARD if is_legend or foe.pokemon.might != Might() else ORDINARY_GUARD


def guards_in(battle: Battle) -> "Guards | None":
    found = battle.condition(Guards.id)
    return found if isinstance(found, Guards) else None


def wear_guard(foe: Fighter, amount: int) -> None:
    if guards := guards_in(foe.battle):
        guards.wear(foe, amount)


def is_first_time(hit: Hit, what: str) -> bool:
    """So that a move counts once against each target, however many times it strikes."""
    mark = f"{what}:{hit.target.uid}"
    if mark in hit.use.marks:
        return False
    hit.use.marks += (mark,)
    return True


class _Collapse(Cause):
    """Ruin is the foe's own doing, so it fells even a boss that nothing else can afflict."""

    kind = Kind.RULE
    id = "collapse"

    def __init__(self, foe: Fighter) -> None:
        self._foe = foe

    @property
    def actor(self) -> Fighter:
        return self._foe


@condition("guards")
class Guards(FieldCondition):
    #: By uid.
    worn: dict[int, int] = field(default_factory=dict)

    def left(self, foe: Fighter) -> int:
        return full_guard(foe) - self.worn.get(foe.uid, 0)

    def wear(self, foe: Fighter, amount: int) -> None:
        if foe.side is self.battle.ours or not foe.is_standing or foe.volatile(Ruin):
            return
        self._set(foe, max(0, self.left(foe) - amount))
        if not self.left(foe):
            add_volatile(foe, Ruin, _Collapse(foe))

    def refill(self, foe: Fighter) -> None:
        self._set(foe, full_guard(foe))

    def _set(self, foe: Fighter, left: int) -> None:
        full = full_guard(foe)
        if change := left - self.left(foe):
            self.worn[foe.uid] = full - left
            self.battle.events.append(GuardChanged(foe.uid, change, left, full))

    def after_damaged(self, hit: Hit) -> None:
        if hit.user.side is hit.target.side:
            return
        is_weak = hit.effectiveness > 0 and is_first_time(hit, "weakness")
        is_critical = hit.is_critical and is_first_time(hit, "critical")
        self.wear(hit.target, is_weak * BY_WEAKNESS + is_critical * BY_CRITICAL)

    def after_struck(self, hit: Hit) -> None:
        if not hit.use.is_attack and not hit.has_failed and hit.user.side is not hit.target.side:
            self.wear(hit.target, BY_STATUS)

    def after_status(self, affliction: Affliction) -> None:
        """A status move has counted already, and so has a Yawn that tells as the round ends."""
        is_side_effect = self.battle.active_move and not is_main_effect(affliction.cause)
        if affliction.is_from_foe and is_side_effect:
            self.wear(affliction.target, BY_STATUS)


@condition("ruin")
class Ruin(Volatile):
    duration = 2

    def start(self, cause: Cause) -> None:
        raised = [stat for stat, stage in self.holder.stages.items() if stage > 0]
        set_stages(self.holder, dict.fromkeys(raised, 0), self)

    @hook(order=Prevention.CARRIED_OFF)
    def prevents_move(self, use: MoveUse) -> bool:
        return True

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        damage.times(RUIN_DAMAGE)

    def on_end(self) -> None:
        if guards := guards_in(self.battle):
            guards.refill(self.holder)
