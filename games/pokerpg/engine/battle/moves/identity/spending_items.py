"""Moves that eat or throw a held item."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile, discard
from games.pokerpg.engine.battle.changes.holding import eat_berry, feed, throw_item
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Item, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.items.berries import RESIST_BERRIES
from games.pokerpg.engine.battle.items.herbs import MentalHerb, WhiteHerb
from games.pokerpg.engine.battle.items.plates import PLATES
from games.pokerpg.engine.battle.moves.identity.taking_items import holds_berry
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.reaching import is_exposed
from games.pokerpg.engine.dex.moves import Move, Payload, Secondary
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

_USUAL_FLING_POWER = 30
_FLING_POWERS = {
    item_id: power
    for power, ids in (
        (10, "airballoon choiceband choicescarf choicespecs destinyknot expertbelt focussash"),
        (10, "leftovers mentalherb muscleband powerherb reapercloth redcard silkscarf"),
        (10, "whiteherb wiseglasses"),
        (40, "eviolite"),
        (60, "rockyhelmet"),
        (80, "assaultvest ovalstone quickclaw razorclaw weaknesspolicy"),
        (90, "deepseatooth"),
        (130, "ironball"),
    )
    for item_id in ids.split()
}
_FLING_PAYLOADS = {
    "flameorb": Payload(status=Status.BURN),
    "toxicorb": Payload(status=Status.TOXIC),
    "kingsrock": Payload(volatile="flinch"),
    "razorfang": Payload(volatile="flinch"),
}
_GIFT_POWER = 80
_GIFT_TYPES = {
    "oranberry": Type.POISON,
    "sitrusberry": Type.PSYCHIC,
    "lumberry": Type.FLYING,
    **RESIST_BERRIES,
}


def _usable_item(user: Fighter) -> Item | None:
    return user.held if user.held and user.held.is_heard else None


def _fling_power(item: Item) -> int:
    if item.is_berry:
        return 10
    return _FLING_POWERS.get(item.id, 90 if item.id in PLATES else _USUAL_FLING_POWER)


@condition("fling")
class Flinging(Volatile):
    """The item is still in hand for the strike itself."""

    def on_update(self) -> None:
        discard(self)
        throw_item(self.holder)


@move("fling")
class Fling(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        item = _usable_item(use.user)
        if item is None or item.keeps_item(use.user, use):
            return True
        use.power = _fling_power(item)
        if payload := _FLING_PAYLOADS.get(item.id):
            use.secondaries += (Secondary(chance=100, on_target=payload),)
        use.announce("throws", use.user, detail=item.id)
        add_volatile(use.user, Flinging, use)
        return False

    def on_hit(self, hit: Hit) -> None:
        item, target = hit.user.held, hit.target
        if item is None or not target.hp:
            return
        if item.is_berry:
            feed(target, item)
        elif isinstance(item, WhiteHerb | MentalHerb):
            item.soothe(target)


@move("naturalgift")
class NaturalGift(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if berry := _usable_item(use.user):
            use.type = _GIFT_TYPES.get(berry.id, use.type)

    def fails(self, use: MoveUse) -> bool:
        if not _usable_item(use.user) or not holds_berry(use.user):
            return True
        use.power = _GIFT_POWER
        throw_item(use.user)
        return False


@move("belch")
class Belch(MoveRule):
    def is_forbidden(self, fighter: Fighter, move: Move) -> bool:
        return not fighter.has_eaten_berry

    def fails(self, use: MoveUse) -> bool:
        return not use.user.has_eaten_berry


@move("stuffcheeks")
class StuffCheeks(MoveRule):
    def is_forbidden(self, fighter: Fighter, move: Move) -> bool:
        return not holds_berry(fighter)

    def on_hit(self, hit: Hit) -> bool:
        if not holds_berry(hit.user) or not boost(hit.user, {Stat.DEFENSE: 2}, hit.use):
            return False
        eat_berry(hit.user, is_forced=True)
        return True


@move("teatime")
class Teatime(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        guests = [each for each in hit.battle.fielded if is_exposed(Hit(hit.use, each))]
        return sum(eat_berry(each, is_forced=True) for each in guests) > 0
