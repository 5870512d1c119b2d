"""The views of a boss, of the calendar and of the preparation shop."""

from collections.abc import Mapping

from games.pokerpg.engine.bosses import calendar
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.prizes import JOURNEY_MONEY, journey_gifts, raid_gifts
from games.pokerpg.engine.bosses.supplies import WEARABLE, is_for_sale
from games.pokerpg.engine.career.deeds import SAVINGS_PERCENT
from games.pokerpg.engine.content import Biome, Content, Item, RouteKind
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.items.prices import MOST_AT_ONCE
from games.pokerpg.engine.journey.weekly.presence import BOSS_MODES
from games.pokerpg.engine.narration import bosses as words
from games.pokerpg.engine.narration.battle.boss import explained
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.narration.names import type_tag
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.bosses import (
    BossCalendar,
    BossCard,
    BossWeek,
    PreparationShop,
    Shelf,
    Ware,
)

WEEKS_SHOWN = 52


def biome_of(boss: Boss, content: Content) -> Biome:
    home = calendar.home_of(boss, content)
    finals = (route for route in home.routes if route.kind is RouteKind.FINAL) if home else ()
    return next((route.biome for route in finals), Biome.RUINS)


def boss_card(boss: Boss, content: Content) -> BossCard:
    home = calendar.home_of(boss, content)
    return BossCard(
        id=boss.id,
        name=boss.name,
        look=Look(boss.species),
        description=boss.description,
        types=[type_tag(each) for each in SPECIES[boss.species].types],
        generation=boss.generation,
        region=Tag(home.id, home.name) if home else None,
        biome=biome_of(boss, content),
        title=boss.title,
        moves=[MOVES[move].name for move in boss.moves],
        mechanics=explained(boss),
        journey_prize=words.prize_text(journey_gifts(boss), content, JOURNEY_MONEY),
        arena_prize=words.prize_text(raid_gifts(boss), content),
    )


def calendar_view(content: Content, now: int, hours_between_attempts: int) -> BossCalendar:
    week = calendar.week_at(now)
    first, turns_at = max(1, week), calendar.start_of(week + 1)
    return BossCalendar(
        has_begun=week > 0,
        turns_at=turns_at,
        seconds_left=turns_at - now,
        weeks=[
            BossWeek(monday=calendar.monday_of(number).isoformat(), boss=boss.id)
            for number in range(first, first + WEEKS_SHOWN)
            if (boss := calendar.boss_of(number, content))
        ],
        bosses=[boss_card(boss, content) for boss in calendar.rotation(content)],
        modes=list(BOSS_MODES),
        guide=words.guide(hours_between_attempts),
    )


def shop_view(content: Content, balance: int, stock: Mapping[str, int]) -> PreparationShop:
    """What is on sale, and whatever else the player has."""

    def ware(item: Item) -> Ware:
        price = item.price if is_for_sale(item) else 0
        return Ware(
            item=item_tag(item),
            price=price,
            owned=stock.get(item.id, 0),
            most=min(MOST_AT_ONCE, max(0, balance) // price) if price else 0,
            is_held=item.id in WEARABLE,
        )

    shown = [item for item in content.items if is_for_sale(item) or stock.get(item.id)]
    shelves = [
        Shelf(category=tag, wares=[ware(item) for item in shown if item.category is category])
        for category, tag in labels.CATEGORIES.items()
    ]
    return PreparationShop(
        balance=balance,
        rule=words.savings_rule(SAVINGS_PERCENT),
        shelves=[shelf for shelf in shelves if shelf.wares],
    )


def item_tag(item: Item) -> Tag:
    return Tag(item.id, item.name, item.description)
