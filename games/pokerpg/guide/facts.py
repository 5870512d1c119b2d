"""The figures and tables that each page of the guide quotes, read from the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction

from django.conf import settings

from games.pokerpg.engine import breeding, growth, odds, pokemon
from games.pokerpg.engine.battle import luck
from games.pokerpg.engine.battle.bosses import raid_items
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.gimmicks import enemies, gigantamax
from games.pokerpg.engine.battle.state import fighter
from games.pokerpg.engine.battle.turn.damage import chart_doublings, types_immune_to
from games.pokerpg.engine.bosses import arena, boss, calendar, prizes
from games.pokerpg.engine.career import deeds, elusive, hall, pursuits
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey import creation, modes
from games.pokerpg.engine.journey.friends import courting, housing, state
from games.pokerpg.engine.journey.nest import egg
from games.pokerpg.engine.journey.rules import centre
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.viewing.creation import creation_view
from games.pokerpg.engine.journey.wildlife import sightings
from games.pokerpg.engine.narration.journey.friends import ORDERS
from games.pokerpg.engine.narration.journey.wording import listed, money, number
from games.pokerpg.engine.narration.names import effect_tag, status_tag, tera_tag, type_tag
from games.pokerpg.engine.rates.page import rates_page
from games.pokerpg.engine.rates.writing import chance, factor, item_name, percent, span
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.rates import RateTable
from games.pokerpg.journeys import queries as journeys
from games.pokerpg.offline import queries as offline

Facts = dict[str, object]

_SCREENS = ("reflect", "lightscreen", "auroraveil", "tailwind")
_HAZARDS = ("stealthrock", "spikes", "toxicspikes", "stickyweb")


@dataclass(frozen=True, slots=True, kw_only=True)
class Matchups:
    attack: Tag
    strong: list[Tag]
    weak: list[Tag]
    useless: list[Tag]


def presentation(content: Content) -> Facts:
    return {
        "species": number(len({species.base for species in SPECIES.values()})),
        "regions": len(content.regions),
        "routes": sum(len(region.routes) for region in content.regions),
        "bosses": len(calendar.rotation(content)),
        "seats": limits.SEATS,
        "allies": modes.MAX_ALLIES,
        "modes": creation_view(content, Standing()).modes,
    }


def starting(content: Content) -> Facts:
    choices = creation_view(content, Standing())
    bag = creation.STARTING_BAG.items()
    return {
        "modes": choices.modes,
        "starters": len(choices.starters),
        "mascots": _species_names(creation.MASCOTS),
        "money": money(creation.STARTING_MONEY),
        "bag": listed([f"{count}× {item_name(content, item)}" for item, count in bag], "e"),
        "centre_price": money(centre.BASE_PRICE),
        "centre_price_per_level": money(centre.PRICE_PER_LEVEL),
        "journeys": journeys.MAX_UNDER_WAY,
        "offline_journeys": offline.SEEDS,
        "guest_days": settings.GUEST_LIFETIME.days,
        "tables": _tables(content),
    }


def battle(content: Content) -> Facts:
    return {
        "moves": pokemon.MAX_MOVES,
        "roll": span(percent(luck.LOWEST_ROLL), percent(luck.HIGHEST_ROLL)),
        "critical": chance(Fraction(1, luck.CRITICAL_ODDS[0])),
        "stages": fighter.MAX_STAGE,
        "matchups": [_matchups(attack) for attack in Type],
        "statuses": [status_tag(status) for status in pokemon.Status],
        "weathers": [effect_tag(Kind.WEATHER, weather.value) for weather in Weather],
        "terrains": [effect_tag(Kind.TERRAIN, terrain.value) for terrain in Terrain],
        "screens": [effect_tag(Kind.SIDE, screen) for screen in _SCREENS],
        "hazards": [effect_tag(Kind.SIDE, hazard) for hazard in _HAZARDS],
        "allies": modes.MAX_ALLIES,
        "orders": list(ORDERS.values()),
        "tables": _tables(content),
    }


def world(content: Content) -> Facts:
    return {
        "regions": content.regions,
        "example": content.regions[0],
        "defeats_to_reveal": sightings.DEFEATS_TO_REVEAL,
        "shiny": chance(odds.SHINY),
        "mythical": chance(odds.MYTHICAL),
        "herd": span(*odds.HERD_SIZE),
        "balls": span(*odds.HUNTER_BALLS),
        "throws": chance(odds.HUNTER_THROWS),
        "friendship": state.FULL_FRIENDSHIP,
        "liked_snack": span(*odds.LIKED_SNACK_GAIN),
        "other_snack": span(*odds.OTHER_SNACK_GAIN),
        "levels_above": courting.MOST_LEVELS_ABOVE,
        "hideout": housing.HIDEOUT_SIZE,
        "egg": chance(odds.EGG),
        "nest": egg.NEST_SIZE,
        "egg_steps": span(egg.FEWEST_STEPS, egg.MOST_STEPS),
        "seconds_a_step": egg.SECONDS_PER_STEP,
        "inherited_ivs": breeding.INHERITED_IVS,
    }


def transformations(content: Content) -> Facts:
    goals = pursuits.GIMMICK_GOALS.items()
    return {
        "goals": {kind.value: number(target) for kind, (_, target) in goals},
        "veteran_level": deeds.VETERAN_LEVEL,
        "giant_turns": gigantamax.Giant.duration,
        "tera": tera_tag(Type.FIRE),
        "mega_stone": item_name(content, "megastone"),
        "z_crystal": item_name(content, "zcrystal"),
        "foe_mega_level": enemies.MEGA_FROM_LEVEL,
        "foe_giant_level": enemies.GIGANTAMAX_FROM_ROUTE_LEVEL,
        "alpha_has_z": percent(enemies.ALPHA_Z_PERCENT),
        "z_a_turn": percent(enemies.Z_PERCENT_A_TURN),
    }


def progress(content: Content) -> Facts:
    return {
        "top_level": pokemon.MAX_LEVEL,
        "top_iv": pokemon.MAX_IV,
        "evs_a_stat": growth.MAX_EV,
        "evs": growth.MAX_EV_TOTAL,
        "missions": sum(not mission.is_retired for mission in content.missions),
        "defeats": pursuits.DEFEATS_TO_UNLOCK,
        "friendships": pursuits.FRIENDSHIPS_TO_UNLOCK,
        "middle_evolutions": pursuits.EVOLUTIONS_TO_UNLOCK_MIDDLE,
        "final_evolutions": pursuits.EVOLUTIONS_TO_UNLOCK_FINAL,
        "elusive": _species_names(elusive.ELUSIVE),
        "badges": sum(not badge.is_retired for badge in content.badges),
        "hall": hall.HALL_SIZE,
        "savings": percent(deeds.SAVINGS_PERCENT),
        "tables": _tables(content),
    }


def together(content: Content) -> Facts:
    return {
        "seats": limits.SEATS,
        "pokemon": limits.MOST_POKEMON,
        "squad": limits.SQUAD_SIZE,
        "guest_level": limits.GUEST_LEVEL,
        "turn_seconds": limits.TURN_SECONDS,
        "seat_seconds": limits.SEAT_GRACE,
        "room_find": chance(odds.ROOM_FIND),
        "bosses": calendar.rotation(content),
        "arena_team": arena.MOST_IN_A_TEAM,
        "attempt_hours": settings.BOSS_ATTEMPT_EVERY // timedelta(hours=1),
        "rupture": factor(Fraction(boss.RUPTURE_PERCENT, 100)),
        "rupture_actions": boss.RUPTURE_TURNS,
        "charges_every": boss.CHARGES_EVERY,
        "charges_every_at_last": boss.CHARGES_EVERY_AT_LAST,
        "interruption": percent(boss.INTERRUPTION_PERCENT),
        "phases": listed([percent(share) for share in boss.PHASE_PERCENTS], "e"),
        "revives": raid_items.REVIVES_A_FIGHT,
        "prize_money": money(prizes.JOURNEY_MONEY),
    }


def _tables(content: Content) -> dict[str, RateTable]:
    """Those of the game's own page of rates, by id."""
    chapters = rates_page(content).chapters
    return {table.id: table for chapter in chapters for table in chapter.tables}


def _species_names(species_ids: Iterable[str]) -> str:
    return listed([SPECIES[species].name for species in species_ids], "e")


def _matchups(attack: Type) -> Matchups:
    return Matchups(
        attack=type_tag(attack),
        strong=[type_tag(each) for each in Type if chart_doublings(attack, each) > 0],
        weak=[type_tag(each) for each in Type if chart_doublings(attack, each) < 0],
        useless=[type_tag(each) for each in Type if each in types_immune_to(attack)],
    )
