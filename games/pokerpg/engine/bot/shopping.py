"""What the bot likes to carry."""

from collections.abc import Iterator

from games.pokerpg.engine.bot import friends, outfitting
from games.pokerpg.engine.items.holdables import FOR_BREEDING
from games.pokerpg.engine.items.prices import cost, is_on_sale
from games.pokerpg.engine.journey.commands import Buy
from games.pokerpg.engine.journey.modes import Centre, Fainting
from games.pokerpg.engine.journey.rules.centre import BASE_PRICE, PRICE_PER_LEVEL
from games.pokerpg.engine.journey.situation import Situation

#: The potion worth buying up to each maximum HP.
POTIONS = ((45, "potion"), (110, "superpotion"), (190, "hyperpotion"))
FINAL_FIGHT_LEVEL = 70


def purchases(now: Situation) -> Iterator[Buy]:
    """What it lacks and can pay for, keeping enough for a visit to the Centre."""
    is_centre_free = now.mode.centre is Centre.FREE
    reserve = 0 if is_centre_free else BASE_PRICE + PRICE_PER_LEVEL * now.hero.level

    def affordable(item_id: str, wanted: int = 1) -> int:
        item = now.content.item_by_id.get(item_id)
        lacking = wanted - now.journey.bag.get(item_id, 0)
        if item is None or lacking <= 0 or not is_on_sale(now, item):
            return 0
        return max(0, min(lacking, (now.journey.money - reserve) // cost(now, item)))

    for item, wanted in _list(now):
        if quantity := affordable(item, wanted):
            yield Buy(item=item, quantity=quantity)
    # Money is asked about first, because weighing every move that it could learn is slow.
    for tutor in outfitting.TUTORS:
        if affordable(tutor) and outfitting.best_lesson(tutor, now.hero):
            yield Buy(item=tutor)


def boosters(now: Situation) -> tuple[str, ...]:
    stats = now.hero.stats
    attack = "xattack" if stats.attack > stats.sp_attack else "xspatk"
    return ("xspdef", "xdefense", attack, "xspeed")


def _list(now: Situation) -> Iterator[tuple[str, int]]:
    hero = now.hero
    yield next((item for most, item in POTIONS if hero.max_hp <= most), "maxpotion"), 3
    yield from friends.shopping_list(now)
    if now.mode.fainting is Fainting.COUNTED:
        yield "revive", 2
    yield from ((stone, 1) for stone in outfitting.stones_for(now, hero)[:1])
    if hero.item != outfitting.FAVOURITES[0] and hero.item not in FOR_BREEDING:
        yield outfitting.FAVOURITES[0], 1
    if hero.level >= FINAL_FIGHT_LEVEL:
        yield "fullrestore", 20
        yield "ether", 3
        yield from ((item, 3) for item in boosters(now))
