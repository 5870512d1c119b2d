"""What the bot does with its turn in a battle."""

from collections.abc import Iterator

from games.pokerpg.engine.battle.api import Fighter
from games.pokerpg.engine.bot import friends
from games.pokerpg.engine.bot.shopping import boosters
from games.pokerpg.engine.bot.sizing_up import Odds, size_up
from games.pokerpg.engine.items.boosters import XItem
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.remedies import Remedy
from games.pokerpg.engine.journey.commands import Command, Flee, Retreat, UseItem, Watch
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
    EncounterKind.WEEKLY: 120,
    EncounterKind.BAND: 60,
    EncounterKind.BOSS: 60,
}


def wishes(now: Situation) -> Iterator[Command]:
    encounter, hero = now.encounter, now.hero
    battle, me = encounter.battle, encounter.battle.fighter(hero.uid)
    odds = size_up(now, me)
    if odds is None:
        yield Watch()
        return
    best, damage, threat = odds.best, odds.damage, odds.threat
    foes = battle.theirs.standing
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
    can_finish = damage >= foe_hp
    if can_finish and is_faster and not odds.fears_reprisal:
        yield best
    if fears_balls and 2 * (hero.hp - threat) <= me.max_hp:
        # A ball flies before a potion is drunk, so it acts a turn ahead.
        if is_faster and not encounter.captives:
            yield Flee()
        yield from potions(now, hero, at_least=max(1, threat))
    if now.mode.fainting is not Fainting.UNLIMITED and _is_needless_risk(now, me, odds):
        yield Flee()
    loses_the_race = not me.allies and damage * hero.hp < threat * foe_hp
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
    if not damage and not me.allies:
        yield UseItem(item="ether", target=hero.uid)
        yield Flee()
    if encounter.kind is EncounterKind.LEGENDARIES and 2 * damage < foe_hp:
        yield from _boosts(now, me)
    yield best


def last_stand(now: Situation) -> Iterator[Command]:
    """For legendaries that keep winning: set up on the first ones at any cost, and never run."""
    me = now.encounter.battle.fighter(now.hero.uid)
    odds = size_up(now, me)
    if odds is None:
        yield Watch()
        return
    if now.encounter.battle.theirs.reserves and me.hp > odds.threat:
        yield from _boosts(now, me)
    if 2 * me.hp <= 3 * odds.threat:
        yield from potions(now, now.hero, at_least=odds.threat + 1)
    yield odds.best


def potions(now: Situation, pokemon: Pokemon, at_least: int = 1) -> list[UseItem]:
    """Those that heal enough: the one that heals most first, and the cheaper of equals."""
    healing = {
        item: remedy.healing(pokemon, now.max_hp(pokemon))
        for item, remedy in ITEM_EFFECTS.items()
        if item in now.journey.bag and isinstance(remedy, Remedy)
    }
    enough = [item for item, amount in healing.items() if amount >= at_least]
    return [UseItem(item=i, target=pokemon.uid) for i in sorted(enough, key=lambda i: -healing[i])]


def _is_needless_risk(now: Situation, me: Fighter, odds: Odds) -> bool:
    """One critical hit or Z-Move from the end, in a fight that it could just leave."""
    encounter = now.encounter
    if encounter.battle.theirs.role.is_boss or encounter.captives:
        return False
    is_slow_work = 2 * odds.damage < sum(foe.hp for foe in me.foes)
    if encounter.hunter and not me.allies and is_slow_work:
        return True
    is_faster = all(me.speed > foe.speed for foe in me.foes)
    return odds.fears_reprisal or (is_faster and 2 * odds.threat >= me.hp)


def _boosts(now: Situation, me: Fighter) -> list[UseItem]:
    """The least raised stat first."""
    stages = {
        item: me.stages[effect.stat]
        for item in boosters(now)
        if isinstance(effect := ITEM_EFFECTS[item], XItem)
    }
    return [UseItem(item=item, target=me.uid) for item in sorted(stages, key=stages.__getitem__)]
