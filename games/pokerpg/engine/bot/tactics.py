"""What the bot does with its turn in a battle."""

from collections.abc import Iterator, Sequence

from games.pokerpg.engine.battle.api import Fighter, expected_damage
from games.pokerpg.engine.bot import friends
from games.pokerpg.engine.bot.shopping import boosters
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.items.boosters import XItem
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.remedies import Remedy
from games.pokerpg.engine.journey.commands import Command, Fight, Flee, Retreat, UseItem, Watch
from games.pokerpg.engine.journey.modes import Capture, Fainting
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.pokemon import Pokemon

#: Past this turn a fight is not worth its cost.
PATIENCE = {
    EncounterKind.WILD: 15,
    EncounterKind.HUNTER: 40,
    EncounterKind.ALPHA: 40,
    EncounterKind.LEGENDARIES: 120,
}


def wishes(now: Situation, legal: Sequence[Command]) -> Iterator[Command]:
    encounter, hero = now.encounter, now.hero
    battle, me = encounter.battle, encounter.battle.fighter(hero.uid)
    fights = [command for command in legal if isinstance(command, Fight)]
    if not fights:
        yield Watch()
        return
    damages = {fight: _damage(me, fight.move, fight.target) for fight in fights}
    best = max(fights, key=damages.__getitem__)
    foes = battle.theirs.standing
    threat = sum(
        max((_damage(foe, move.id, me.uid) for move in foe.moves if move.pp), default=0)
        for foe in foes
    )
    foe_hp = sum(foe.hp for foe in foes)
    is_faster = all(me.speed > foe.speed for foe in foes)
    is_wild = encounter.kind is EncounterKind.WILD
    is_pressed = 3 * threat > me.max_hp
    hunter = encounter.hunter
    fears_balls = hunter is not None and hunter.balls > 0 and now.mode.capture is not Capture.NEVER
    is_catchable = fears_balls and me.is_down_to(2)
    is_in_danger = 2 * hero.hp <= 3 * threat or 3 * hero.hp < me.max_hp

    yield from friends.in_battle(now, is_safe=hero.hp > 4 * threat)
    if is_catchable:
        yield from potions(now, hero, at_least=me.max_hp // 2 - hero.hp + 1)
        yield Flee()
    if encounter.kind is EncounterKind.LEGENDARIES and battle.theirs.reserves and not is_pressed:
        if 2 * hero.hp < me.max_hp:
            yield from potions(now, hero, at_least=threat + 1)
        yield from _boosts(now, me)
    can_finish = damages[best] >= foe_hp
    if can_finish and is_faster:
        yield best
    loses_the_race = not me.allies and damages[best] * hero.hp < threat * foe_hp
    if battle.turn > PATIENCE[encounter.kind] or (is_wild and loses_the_race):
        yield Flee()
    if is_in_danger:
        yield from potions(now, hero, at_least=threat + 1)
        if battle.theirs.role.is_boss and me.allies:
            if 2 * hero.hp <= 3 * threat:
                yield Retreat()
        elif hero.hp <= (threat if can_finish else 2 * threat):
            yield Flee()
    if now.mode.fainting is Fainting.FINAL or hunter:
        for ally in me.allies:
            if ally.is_down_to(2):
                yield from potions(now, ally.pokemon, at_least=ally.max_hp // 3)
    if not damages[best] and not me.allies:
        yield UseItem(item="ether", target=hero.uid)
        yield Flee()
    if encounter.kind is EncounterKind.LEGENDARIES and 2 * damages[best] < foe_hp:
        yield from _boosts(now, me)
    yield best


def potions(now: Situation, pokemon: Pokemon, at_least: int = 1) -> list[UseItem]:
    """Those that heal enough: the one that heals most first, and the cheaper of equals."""
    healing = {
        item: remedy.healing(now, pokemon)
        for item, remedy in ITEM_EFFECTS.items()
        if isinstance(remedy, Remedy)
    }
    enough = [item for item, amount in healing.items() if amount >= at_least]
    return [UseItem(item=i, target=pokemon.uid) for i in sorted(enough, key=lambda i: -healing[i])]


def _damage(user: Fighter, move_id: str, target: int | None) -> int:
    move = MOVES[move_id]
    if move.category is Category.STATUS or (move.self_destruct and user.side is user.battle.ours):
        return 0
    return expected_damage(user.battle, user.uid, move_id, target)


def _boosts(now: Situation, me: Fighter) -> list[UseItem]:
    """The least raised stat first."""
    stages = {
        item: me.stages[effect.stat]
        for item in boosters(now)
        if isinstance(effect := ITEM_EFFECTS[item], XItem)
    }
    return [UseItem(item=item, target=me.uid) for item in sorted(stages, key=stages.__getitem__)]
