"""The view of the hero's gimmicks."""

from games.pokerpg.engine.battle.api import Fighter, Gimmick, name_of
from games.pokerpg.engine.battle.gimmicks.z_moves import z_move_of
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.commands import UseGimmick
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.gimmicks import gimmick_refusal, ways_to_use_gimmick
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.battle import gimmicks as words
from games.pokerpg.engine.narration.names import tera_tag, type_tag
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.journey import GimmickButton, GimmickOption
from games.pokerpg.engine.views.offers import Offer


def gimmick_buttons(now: Situation) -> list[GimmickButton]:
    """All four, once the career has earned any."""
    if not now.journey.standing.gimmicks.has_any:
        return []
    hero = now.encounter.battle.fighter(now.hero.uid)
    buttons = []
    for gimmick in Gimmick:
        refusal = gimmick_refusal(now, gimmick)
        ways = [] if refusal else ways_to_use_gimmick(now, gimmick)
        options = [gimmick_option(hero, way, offer(now, way)) for way in ways]
        tag = words.gimmick_tag(gimmick, hero)
        buttons.append(GimmickButton(gimmick=tag, refusal=refusal, options=options))
    return buttons


def gimmick_option(hero: Fighter, way: UseGimmick, offered: Offer) -> GimmickOption:
    match way.gimmick:
        case Gimmick.MEGA:
            form = SPECIES[way.variant]
            return GimmickOption(
                tag=words.mega_tag(hero, form),
                types=[type_tag(each) for each in form.types],
                look=Look(form.id, hero.pokemon.is_shiny),
                offer=offered,
            )
        case Gimmick.TERA:
            tera = Type(way.variant)
            label = tera_tag(tera).label
            return GimmickOption(tag=Tag(way.variant, label), types=[type_tag(tera)], offer=offered)
        case Gimmick.GIGANTAMAX:
            return GimmickOption(tag=Tag(way.gimmick.value, words.GROW), types=[], offer=offered)
        case Gimmick.Z_MOVE:
            z_move = z_move_of(hero, way.variant)
            assert z_move is not None
            target = None if way.target is None else name_of(hero.battle, way.target, hero.side)
            return GimmickOption(
                tag=words.z_tag(MOVES[way.variant], z_move, target),
                types=[type_tag(z_move.type)],
                forecast=words.z_forecast(hero, way.variant, way.target),
                offer=offered,
            )
