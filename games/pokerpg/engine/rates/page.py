"""Puts the tables of rates into chapters."""

from games.pokerpg.engine.content import Content
from games.pokerpg.engine.narration.rates import CHAPTERS
from games.pokerpg.engine.rates import bosses, fighting, saga, world
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.rates import RateChapter, RatesPage


def rates_page(content: Content, region_id: str = "") -> RatesPage:
    """With the routes of the first region, unless another is named."""
    region = content.region_by_id.get(region_id, content.regions[0])
    chapters = {
        "exploring": world.exploring(content),
        "wilds": world.wilds(content, region),
        "hunters": world.hunters(),
        "eggs": world.eggs(content),
        "battle": fighting.battle(content),
        "bosses": bosses.bosses(content),
        "saga": saga.saga(),
        "earnings": fighting.earnings(content),
    }
    return RatesPage(
        region=region.id,
        regions=[Tag(each.id, each.name) for each in content.regions],
        chapters=[
            RateChapter(id=key, title=CHAPTERS[key], tables=list(tables))
            for key, tables in chapters.items()
        ],
    )
