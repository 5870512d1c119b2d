"""Abilities that copy, replace or silence abilities, or pass the holder off as another."""

from games.pokerpg.engine.battle.changes.copying import swap_abilities, transform
from games.pokerpg.engine.battle.changes.identity import set_ability, show
from games.pokerpg.engine.battle.events import DisguiseDropped
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Faint

_KEPT_UP_BY_EFFORT = ("illusion", "desolateland", "primordialsea", "deltastream")


@ability("trace")
class Trace(Ability):
    is_seeking: bool = False

    def on_start(self) -> None:
        self.is_seeking = True
        self.on_update()

    def on_update(self) -> None:
        models = [foe for foe in self.holder.foes if "notrace" not in foe.ability.flags]
        if self.is_seeking and models and self.holder.hp:
            _take_after(self, self.battle.luck.pick(models))


@ability("receiver", "powerofalchemy")
class Receiver(Ability):
    @hook(Hears.ALLIES)
    def on_faint(self, faint: Faint) -> None:
        if "noreceiver" not in faint.target.ability.flags:
            _take_after(self, faint.target)


def _take_after(cause: Ability, model: Fighter) -> None:
    if "cantsuppress" not in model.ability.flags:
        cause.announce("copies", cause.holder, model, model.ability.id)
        set_ability(cause.holder, model.ability.id)


@ability("mummy", "lingeringaroma")
class Contagious(Ability):
    def after_damaged(self, hit: Hit) -> None:
        own = hit.user.ability
        can_catch = own.id != self.id and "cantsuppress" not in own.flags
        if hit.makes_contact and can_catch and hit.user.is_standing and not hit.user.keeps_identity:
            self.announce("spreads", hit.user)
            set_ability(hit.user, self.id)


@ability("wanderingspirit")
class WanderingSpirit(Ability):
    def after_damaged(self, hit: Hit) -> None:
        can_swap = "failskillswap" not in hit.user.ability.flags and hit.user.is_standing
        if hit.makes_contact and can_swap and not hit.user.keeps_identity:
            self.announce("swaps", self.holder, hit.user)
            swap_abilities(hit.user, self.holder)


@ability("neutralizinggas")
class NeutralizingGas(Ability):
    has_ended: bool = False

    def suppresses_ability(self, fighter: Fighter) -> bool:
        return not (self.has_ended or fighter.ability.id == self.id or self.holder.is_transformed)

    @hook(order=When.FIRST)
    def on_entry(self, fighter: Fighter) -> None:
        self.announce("arrives", fighter)
        for other in self.battle.fielded:
            if other.ability.id in _KEPT_UP_BY_EFFORT:
                other.ability.on_end()

    def on_end(self) -> None:
        holder = self.holder
        if self.has_ended or holder.is_transformed:
            return
        self.has_ended = True
        others = [each for each in self.battle.by_speed if each is not holder and each.hp]
        is_decided = not any(each.hp for each in holder.side.fighters)
        if is_decided or any(each.has_ability(self.id) for each in others):
            return
        self.announce("clears", holder)
        for other in others:
            if "cantsuppress" not in other.ability.flags and not other.is_ability_suppressed:
                other.ability.on_start()


@ability("imposter")
class Imposter(Ability):
    def on_entry(self, fighter: Fighter) -> None:
        if foes := fighter.foes:
            across = fighter.side.opposite
            transform(
                fighter, across.occupant(across.slots - 1 - (fighter.slot or 0)) or foes[0], self
            )


@ability("illusion")
class Illusion(Ability):
    """It looks like the last of its team; with no team, like the first of the other."""

    def before_entry(self, fighter: Fighter) -> None:
        candidates = fighter.side.fighters[::-1] + fighter.side.opposite.fighters
        models = [each for each in candidates if each is not fighter and each.hp]
        fighter.disguised_as = models[0].uid if models else None

    def after_damaged(self, hit: Hit) -> None:
        self.on_end()

    def on_exit(self, fighter: Fighter) -> None:
        self._drop()

    def on_faint(self, faint: Faint) -> None:
        self._drop()

    def on_end(self) -> None:
        if self._drop():
            show(self.holder)
            self.announce("breaks", self.holder)

    def _drop(self) -> bool:
        holder = self.holder
        if holder.disguised_as is None:
            return False
        self.battle.events.append(DisguiseDropped(holder.uid, holder.disguised_as))
        holder.disguised_as = None
        return True
