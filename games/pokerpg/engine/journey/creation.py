"""Checks a player's choices and makes the journey."""

import unicodedata
from dataclasses import replace
from functools import cache

from games.pokerpg.engine.births import natural_moves, new_pokemon
from games.pokerpg.engine.career.badges import Perks
from games.pokerpg.engine.career.elusive import is_absent
from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES, Rarity
from games.pokerpg.engine.dex.stats import NATURES
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.daily import Daily
from games.pokerpg.engine.journey.entries import Origin
from games.pokerpg.engine.journey.modes import MODE_RULES, STARTING_LEVELS, ModeRules
from games.pokerpg.engine.journey.setup import Setup, Standing
from games.pokerpg.engine.journey.state import Journey, Stream
from games.pokerpg.engine.narration import saga
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.saga.story.model import Audience
from games.pokerpg.engine.saga.world.world import new_progress

MASCOTS = ("pikachu", "eevee")
STARTING_MONEY = 500
STARTING_BAG = {"potion": 3, "fullheal": 1}
NICKNAME_LIMIT = 12


def create(origin: Origin, content: Content) -> Journey:
    setup, mode = origin.setup, MODE_RULES[origin.setup.mode]
    if reason := _refusal(setup, mode, origin.standing, content):
        raise Refusal(reason)
    dice = {stream: Dice.seeded(origin.seed, stream) for stream in Stream}
    births = dice[Stream.BIRTHS]
    regions = [r for r in content.regions if region_refusal(r, mode, origin.standing) is None]
    if not regions:
        raise Refusal(refusals.UNKNOWN_REGION)
    region = content.region_by_id[setup.region] if setup.region else births.pick(regions)
    journey = Journey(
        mode=setup.mode,
        hunts_shiny=setup.hunts_shiny,
        forgoes_perks=setup.forgoes_perks,
        standing=replace(origin.standing, perks=Perks())
        if setup.forgoes_perks
        else origin.standing,
        pack=origin.pack,
        started_at=origin.moment.now,
        moment=origin.moment,
        dice=dice,
        daily=Daily(origin.daily, origin.seed) if origin.daily else None,
        region=region.id,
        route=region.routes[0].id,
        has_climate=mode.always_has_climate or setup.wants_climate,
        bag={item: count for item, count in STARTING_BAG.items() if item in content.item_by_id},
    )
    pool = playable_species(content, origin.standing)
    if not mode.picks_region_and_species:
        pool = _wild(origin.standing.elusive_found)
    journey.party.append(_hero(journey.take_uid(), setup, mode, pool, births))
    for species in setup.companions:
        level = journey.hero.level
        journey.party.append(new_pokemon(journey.take_uid(), SPECIES[species], level, births))
    journey.saga = new_progress() if mode.is_story else None
    journey.earn(STARTING_MONEY)
    return journey


def playable_species(content: Content, standing: Standing) -> tuple[str, ...]:
    starters = [species for region in content.regions for species in region.starters]
    return tuple(dict.fromkeys([*starters, *MASCOTS, *standing.unlocked_species]))


def region_refusal(region: Region, mode: ModeRules, standing: Standing) -> str | None:
    if mode.opens_regions_in_order and region.generation > standing.generations_open:
        return refusals.region_closed(region.generation)
    return None


def mode_refusal(mode: ModeRules, standing: Standing, content: Content) -> str | None:
    if mode.is_story and not content.story.chapters:
        return saga.NO_STORY
    is_closed = content.story.audience is Audience.TESTERS and not standing.is_tester
    return saga.TESTERS_ONLY if mode.is_story and is_closed else None


def _party_refusal(setup: Setup, mode: ModeRules, playable: tuple[str, ...]) -> str | None:
    if setup.companions and not mode.is_story:
        return saga.NO_COMPANIONS
    if len(setup.companions) > mode.most_allies:
        return saga.too_many_companions(mode.most_allies)
    chosen = [setup.species, *setup.companions] if setup.species else setup.companions
    return None if set(chosen) <= set(playable) else refusals.SPECIES_NOT_PLAYABLE


def _refusal(setup: Setup, mode: ModeRules, standing: Standing, content: Content) -> str | None:
    if reason := mode_refusal(mode, standing, content):
        return reason
    if not mode.picks_region_and_species and (setup.region or setup.species):
        return refusals.REGION_AND_SPECIES_ARE_DRAWN
    if not mode.picks_nature_and_ability and (setup.nature or setup.ability):
        return refusals.NATURE_AND_ABILITY_ARE_DRAWN
    if setup.level is not None and setup.level not in mode.levels:
        return refusals.level_not_offered(mode.levels)
    if reason := _party_refusal(setup, mode, playable_species(content, standing)):
        return reason
    if setup.nature and setup.nature not in NATURES:
        return refusals.UNKNOWN_NATURE
    abilities = SPECIES[setup.species].all_abilities if setup.species else ()
    if setup.ability and setup.ability not in abilities:
        return refusals.ABILITY_NOT_OF_SPECIES
    nickname = _tidy(setup.nickname or "")
    if len(nickname) > NICKNAME_LIMIT or not nickname.isprintable():
        return refusals.bad_nickname(NICKNAME_LIMIT)
    if not setup.region:
        return None
    region = content.region_by_id.get(setup.region)
    return region_refusal(region, mode, standing) if region else refusals.UNKNOWN_REGION


def _tidy(nickname: str) -> str:
    return " ".join(unicodedata.normalize("NFC", nickname).split())


def _hero(uid: int, setup: Setup, mode: ModeRules, pool: tuple[str, ...], dice: Dice) -> Pokemon:
    species = SPECIES[setup.species or dice.pick(pool)]
    hero = new_pokemon(uid, species, setup.level or mode.levels[0], dice)
    hero.nature = setup.nature or hero.nature
    hero.ability = setup.ability or hero.ability
    hero.nickname = _tidy(setup.nickname or "") or None
    return hero


@cache
def _wild(found: tuple[str, ...]) -> tuple[str, ...]:
    """Whom the Full Randomizer may draw: any ordinary species that starts with an attack."""
    return tuple(
        species.id
        for species in SPECIES.values()
        if species.id == species.base
        and species.rarity is Rarity.ORDINARY
        and not is_absent(species.id, found)
        and any(MOVES[move].power for move in natural_moves(species, STARTING_LEVELS[0]))
    )
