"""Using up, taking and giving held items. These change the Pokémon itself."""

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, Item
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.battle.state.battle import Battle, Role
from games.pokerpg.engine.battle.state.fighter import Fighter


def use_up_item(holder: Fighter) -> bool:
    """Spend its item, with the item's "used" line. The caller then does what the item does."""
    held = holder.held
    if held is None or not holder.is_standing:
        return False
    held.announce("used", holder)
    _consume(holder, held)
    return True


def eat_berry(holder: Fighter, *, is_forced: bool = False) -> bool:
    berry = holder.held
    if berry is None or not berry.is_berry or not holder.is_standing:
        return False
    if not is_forced and holder.battle.hooks.ask(Effect.blocks_eating, holder, None, holder, berry):
        return False
    feed(holder, berry)
    _consume(holder, berry)
    return True


def feed(eater: Fighter, berry: Item) -> None:
    """Give it the good of a berry, whoever's it was."""
    berry.announce("eaten", eater)
    eater.has_eaten_berry = True
    berry.on_eaten(eater)
    eater.battle.hooks.tell(Effect.after_eating, eater, None, eater, berry)


def take_item(holder: Fighter, cause: Cause) -> Item | None:
    held, hooks = holder.held, holder.battle.hooks
    if held is None or hooks.ask(Effect.keeps_item, holder, cause.actor, holder, cause):
        return None
    _owe_item(holder)
    holder.pokemon.item = None
    match_item(holder)
    held.on_end()
    hooks.tell(Effect.after_item_taken, holder, cause.actor, holder, held)
    return held


def give_item(receiver: Fighter, item_id: str) -> bool:
    if receiver.item or not receiver.is_standing:
        return False
    receiver.pokemon.item = item_id
    receiver.was_given_item = True
    match_item(receiver)
    if receiver.held and receiver.held.is_heard:
        receiver.held.on_start()
    return True


def throw_item(holder: Fighter) -> None:
    """Spend its item as ammunition, with none of its own effect. Only a berry is gone for good."""
    held = holder.held
    if held and held.is_berry:
        _consume(holder, held)
    elif held:
        _owe_item(holder)
        _spend(holder, held)


def return_items(battle: Battle) -> None:
    """What was taken from a player's Pokémon comes back, in place of whatever it got since."""
    owed = {each: each.owed_item for each in battle.fighters if each.owed_item}
    for item_id in owed.values():
        keepers = (each for each in battle.fighters if each.was_given_item and each.item == item_id)
        if keeper := next(keepers, None):
            keeper.pokemon.item = None
    for owner, item_id in owed.items():
        owner.pokemon.item, owner.owed_item = item_id, None


def match_item(fighter: Fighter) -> None:
    """Put in play the effect of the item that its Pokémon holds, and no other."""
    old, item_id = fighter.held, fighter.item
    if (old.id if old else None) == item_id:
        return
    fighter.held = None
    if old:
        fighter.battle.hooks.remove(old)
    if item_id:
        effect = effect_class(Kind.ITEM, item_id)()
        assert isinstance(effect, Item)
        fighter.held = fighter.battle.bring_in(effect, fighter.side, fighter)


def _owe_item(holder: Fighter) -> None:
    """A player's Pokémon is owed only the item that it came with, so none is owed twice."""
    if holder.side.role is Role.PLAYER and not holder.was_given_item:
        holder.owed_item = holder.item


def _consume(holder: Fighter, spent: Item) -> None:
    """What its own side has had the good of does not come back, whoever was holding it."""
    if holder.was_given_item:
        lenders = (each for each in holder.side.fighters if each.owed_item == spent.id)
        if lender := next(lenders, None):
            lender.owed_item = None
    _spend(holder, spent)


def _spend(holder: Fighter, spent: Item) -> None:
    holder.last_item = spent.id
    holder.pokemon.item = None
    holder.this_turn.used_item = True
    match_item(holder)
    holder.battle.hooks.tell(Effect.after_item_used, holder, None, holder, spent)
