"""What a career's badges give to a journey as it begins."""

from functools import cache

from games.pokerpg.engine.births import perfect
from games.pokerpg.engine.breeding import hatchling
from games.pokerpg.engine.career.badges import Boon, Perks
from games.pokerpg.engine.career.elusive import is_absent
from games.pokerpg.engine.career.gauges import LEGENDS, national_dex
from games.pokerpg.engine.dex.species import Rarity, Species
from games.pokerpg.engine.journey.events import TookPerks
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.nest.care import lay
from games.pokerpg.engine.journey.state import Stream

PSEUDO_LEGENDARY_TOTAL = 600


def grant_perks(game: Game) -> None:
    journey, perks = game.journey, game.journey.standing.perks
    if perks == Perks():
        return
    journey.earn(perks.money)
    for item, quantity in perks.items.items():
        if game.is_in_circulation(item):
            journey.stow(item, quantity)
    if game.has_boon(Boon.PERFECT_HERO):
        perfect(game.hero)
    game.emit(TookPerks())
    dice = game.dice(Stream.EGGS)
    for boon in perks.boons:
        found = journey.standing.elusive_found
        if pool := [each for each in egg_pool(boon) if not is_absent(each.id, found)]:
            lay(game, hatchling(journey.take_uid(), dice.pick(pool), dice))


@cache
def egg_pool(boon: Boon) -> tuple[Species, ...]:
    """The first stages that this boon's egg may hold, if it gives one."""
    match boon:
        case Boon.PSEUDO_LEGENDARY_EGG:
            return tuple(each.lineage[0] for each in national_dex() if _is_pseudo_legendary(each))
        case Boon.LEGENDARY_EGG:
            legends = (each for each in national_dex() if each.rarity in LEGENDS)
            return tuple(each for each in legends if not each.evolves_from)
    return ()


def _is_pseudo_legendary(species: Species) -> bool:
    is_third_stage = len(species.lineage) == 3
    is_mighty = sum(species.stats) == PSEUDO_LEGENDARY_TOTAL
    return species.rarity is Rarity.ORDINARY and is_third_stage and is_mighty
