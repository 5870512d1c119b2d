"""The engine's door: state and entry in, state and events out."""

from dataclasses import dataclass, replace

from games.pokerpg.engine.battle.api import Event
from games.pokerpg.engine.career.deeds import Before, note_birth, note_deeds
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import ChallengeBoss, Explore
from games.pokerpg.engine.journey.creation import create
from games.pokerpg.engine.journey.daily import Daily
from games.pokerpg.engine.journey.entries import (
    AdoptPack,
    CareerUpdate,
    Entry,
    Moment,
    Origin,
    Outside,
    Restored,
    TimePasses,
)
from games.pokerpg.engine.journey.events import Began, CareerAdvanced, JourneyEvent, PackAdopted
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.lending.receiving import receive
from games.pokerpg.engine.journey.nest.care import hatch_ready_eggs
from games.pokerpg.engine.journey.offers import refusal_of
from games.pokerpg.engine.journey.perks import grant_perks
from games.pokerpg.engine.journey.rule import RULES
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey, Stream
from games.pokerpg.engine.journey.weekly.changes import BossChange
from games.pokerpg.engine.journey.weekly.presence import hear_of_boss
from games.pokerpg.engine.journey.wildlife.noting import note_sightings
from games.pokerpg.engine.missions.progress import begun_missions_stand
from games.pokerpg.engine.missions.settling import open_diary, settle_missions
from games.pokerpg.engine.narration import career as _story  # noqa: F401 (tells its events)
from games.pokerpg.engine.narration.bosses import NEEDS_NETWORK
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.saga.play.adoption import find_feet, story_allows
from games.pokerpg.engine.saga.play.course import settle_saga
from games.pokerpg.engine.views.beats import Beat

#: In seconds. Of a longer wait between two commands, the rest is not time played.
LONGEST_PAUSE = 120


@dataclass(frozen=True, slots=True)
class Played:
    journey: Journey
    beats: list[Beat]
    events: list[JourneyEvent | Event]


def begin(origin: Origin, content: Content) -> Played:
    game = Game(create(origin, content), content)
    game.emit(Began())
    grant_perks(game)
    open_diary(game)
    note_birth(game)
    settle_saga(game)
    return Played(game.journey, game.beats, game.events)


def play(journey: Journey, entry: Entry, content: Content) -> Played:
    """Plays an entry on a copy. For `AdoptPack`, the content is the new pack's."""
    return play_in_place(saves.load(saves.dump(journey)), entry, content)


def play_in_place(journey: Journey, entry: Entry, content: Content) -> Played:
    """For a caller that owns its journey. A refusal still leaves it untouched."""
    game = Game(journey, content)
    given = entry.input
    if isinstance(given, Restored):
        raise ValueError("a restored state is loaded, not played")
    if not isinstance(given, Outside) and (reason := refusal_of(game, given)):
        raise Refusal(reason)
    if isinstance(given, ChallengeBoss) and entry.entropy is None:
        raise Refusal(NEEDS_NETWORK)
    if not isinstance(given, Outside):
        pause = max(0, entry.moment.now - journey.moment.now)
        journey.tally.seconds_played += min(pause, LONGEST_PAUSE)
    journey.moment = Moment(max(journey.moment.now, entry.moment.now), entry.moment.hour)
    if entry.entropy is None:
        journey.marks.played_offline = True
    else:
        for dice in journey.dice.values():
            dice.stir(entry.entropy)
    if journey.daily:
        _deal_the_same_to_all(journey, journey.daily, is_step=isinstance(given, Explore))
    before = Before.of(journey)
    if isinstance(given, AdoptPack):
        journey.pack = given.pack
        game.emit(PackAdopted(given.pack))
        open_diary(game)
        find_feet(game)
    elif isinstance(given, RoomChange):
        receive(game, given)
    elif isinstance(given, BossChange):
        hear_of_boss(game, given)
    elif isinstance(given, CareerUpdate):
        gimmicks = journey.standing.gimmicks.joined(given.gimmicks)
        journey.standing = replace(journey.standing, gimmicks=gimmicks)
        game.emit(CareerAdvanced(given.news))
    elif not isinstance(given, TimePasses):
        RULES[type(given)].perform(game, given)
    settle_saga(game)
    hatch_ready_eggs(game)
    note_sightings(game)
    settle_missions(game)
    note_deeds(game, before)
    return Played(journey, game.beats, game.events)


def _deal_the_same_to_all(journey: Journey, daily: Daily, *, is_step: bool) -> None:
    """Replaces the dice that say whom one meets. Those of battle keep their fresh entropy."""
    if not is_step:
        journey.dice[Stream.BIRTHS] = daily.boss_dice(journey.route)
        return
    daily.take_step(journey.route)
    for stream in (Stream.EXPLORING, Stream.BIRTHS, Stream.LOOT):
        journey.dice[stream] = daily.step_dice(journey.route, stream)


def can_adopt(journey: Journey, old: Content, new: Content) -> bool:
    """Whether nothing that the journey has under way depends on what the new pack changes."""
    region = new.region_by_id.get(journey.region)
    route = region.route(journey.route) if region else None
    if journey.result or journey.daily or journey.lent_to or route is None:
        return False
    if not _items_in_play(journey, old) <= new.item_by_id.keys():
        return False
    if journey.is_shopping and old.items != new.items:
        return False
    if journey.saga:
        return story_allows(Situation(journey, old), Situation(journey, new))
    return not changes_the_terms(journey, old, new)


def changes_the_terms(journey: Journey, old: Content, new: Content) -> bool:
    """Of a begun mission, or of the route's guardians. Such a pack is for the next journey."""
    region = new.region_by_id.get(journey.region)
    if journey.saga or region is None or region.route(journey.route) is None:
        return False
    before, after = Situation(journey, old), Situation(journey, new)
    if not begun_missions_stand(before, after):
        return True
    was, now = before.route, after.route
    return (was.alpha, was.legendaries) != (now.alpha, now.legendaries)


def _items_in_play(journey: Journey, content: Content) -> set[str]:
    """A battle may yet steal, drop, recycle or hand back any item."""
    if journey.encounter:
        return set(content.item_by_id)
    held = [pokemon.item for pokemon in (*journey.party, *journey.hideout) if pokemon.item]
    return {*journey.bag, *held, *([journey.repel.item] if journey.repel else [])}
