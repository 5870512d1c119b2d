"""Moves that take, give, destroy or silence a held item."""

from games.pokerpg.engine.battle.changes.holding import feed, give_item, take_item
from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Effect, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.moves.support.partners import AtEitherSide
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse


def _is_stuck(holder: Fighter, use: MoveUse) -> bool:
    hooks = holder.battle.hooks
    return bool(holder.held and hooks.ask(Effect.keeps_item, holder, use.user, holder, use))


def _destroy(hit: Hit) -> bool:
    if lost := take_item(hit.target, hit.use):
        hit.use.announce("takes", hit.user, hit.target, lost.id)
    return lost is not None


def holds_berry(fighter: Fighter) -> bool:
    return fighter.held is not None and fighter.held.is_berry


@move("knockoff")
class KnockOff(MoveRule):
    def modify_power(self, hit: Hit, power: Amount) -> None:
        held = hit.target.held
        if held and not held.keeps_item(hit.target, hit.use):
            power.times(X1_5)

    def after_damage(self, hit: Hit) -> None:
        _destroy(hit)


@move("corrosivegas")
class CorrosiveGas(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return _destroy(hit)


@move("incinerate")
class Incinerate(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        if holds_berry(hit.target):
            _destroy(hit)


@move("thief", "covet")
class Steals(MoveRule):
    def after_damage(self, hit: Hit) -> None:
        if not hit.user.item and (loot := take_item(hit.target, hit.use)):
            hit.use.announce("takes", hit.user, hit.target, loot.id)
            give_item(hit.user, loot.id)


@move("bugbite", "pluck")
class EatsTargetsBerry(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        if hit.user.hp and holds_berry(hit.target) and (berry := take_item(hit.target, hit.use)):
            feed(hit.user, berry)


@move("trick", "switcheroo")
class SwapsItems(MoveRule):
    def is_unaffected(self, hit: Hit) -> bool:
        return hit.target.has_ability("stickyhold") and hit.target.ability.is_heard

    def on_hit(self, hit: Hit) -> bool:
        use, pair = hit.use, (hit.target, hit.user)
        if not any(each.item for each in pair) or any(_is_stuck(each, use) for each in pair):
            return False
        taken = [take_item(each, use) for each in pair]
        for receiver, item in zip(pair, reversed(taken), strict=True):
            if item:
                use.announce("gets", receiver, detail=item.id)
                give_item(receiver, item.id)
        return True


@move("bestow")
class Bestow(AtEitherSide):
    def on_hit(self, hit: Hit) -> bool:
        gift = None if hit.target.item else take_item(hit.user, hit.use)
        if gift:
            hit.use.announce("gets", hit.target, detail=gift.id)
            give_item(hit.target, gift.id)
        return gift is not None


@move("recycle")
class Recycle(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        user, spent = hit.user, hit.user.last_item
        if user.item or spent is None:
            return False
        user.last_item = None
        hit.use.announce("gets", user, detail=spent)
        return give_item(user, spent)


@condition("embargo")
class Embargoed(Volatile):
    duration = 5
    expires_at = Residual.EMBARGO

    def suppresses_item(self, fighter: Fighter) -> bool:
        return True
