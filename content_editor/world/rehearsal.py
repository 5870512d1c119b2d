"""Walks and talks on the draft with the real rules. The browser carries the state between acts."""

import json
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from django.core.signing import BadSignature, Signer
from pydantic import BaseModel, Field

from content_editor.world import texts
from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.content import Content, Route, RouteKind
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.commands import Interact, Reply, Walk
from games.pokerpg.engine.saga.play.party import alpha_of
from games.pokerpg.engine.saga.play.scene import Cast, map_view, scene_view
from games.pokerpg.engine.saga.story.effects import ALPHA, Effect
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.engine.saga.story.script import Combat
from games.pokerpg.engine.saga.world import world as rules
from games.pokerpg.engine.saga.world.consequences import is_of_the_story, record
from games.pokerpg.engine.saga.world.progress import Pause, Progress
from games.pokerpg.engine.saga.world.rehearsal import FULL_PARTY, StandIns
from games.pokerpg.engine.saga.world.world import Bout, World
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.saga import MapView, SagaView

#: The state is signed, so that only one which the rules made is played on.
_SALT = "editor.rehearsal.1"


class RehearsalError(Exception):
    """In words for the editor."""


class RehearsalStart(BaseModel):
    kind: Literal["start"]
    species: str
    chapter: int
    #: Empty opens the chapter, as a player would reach it.
    spot: str
    talk: str
    #: What is taken to have happened before.
    past: list[Effect]


class RehearsalVerdict(BaseModel):
    """Ends a fight, or a visit to the shop."""

    kind: Literal["verdict"]
    is_won: bool


Act = Annotated[
    RehearsalStart | RehearsalVerdict | Walk | Interact | Reply, Field(discriminator="kind")
]


@dataclass(slots=True)
class _State:
    species: str
    progress: Progress
    party: StandIns


@dataclass(frozen=True, slots=True, kw_only=True)
class RehearsalView:
    #: To be sent back with the next act.
    state: str
    saga: SagaView
    #: None if it is the one that the browser said it has.
    map: MapView | None
    party: list[Look]
    pause: Literal["fight", "shop"] | None
    foes: list[str]
    flags: dict[str, int]
    conversation: str | None


def rehearse(content: Content, saved: str, act: Act, known_map: str) -> RehearsalView:
    story = content.story
    if not story.chapters:
        raise RehearsalError(texts.NO_CHAPTER)
    if isinstance(act, RehearsalStart):
        state, world = _start(story, act)
    else:
        state, world = _resume(story, saved)
        _perform(world, act)
    world.carry_on()
    if world.progress.position.map not in story.maps:
        raise RehearsalError(texts.NOWHERE)
    return _view(content, state, world, known_map)


def _start(story: Story, start: RehearsalStart) -> tuple[_State, World]:
    if start.species not in SPECIES:
        raise RehearsalError(texts.NO_SPECIES)
    party = StandIns(
        types=list(SPECIES[start.species].types),
        allegiances={key: each.faction for key, each in story.characters.items()},
    )
    state = _State(start.species, rules.new_progress(), party)
    world, progress = World(story, state.progress, party), state.progress
    progress.finished = max(0, start.chapter - 1)
    progress.chapter = progress.finished + bool(start.spot)
    for effect in start.past:
        if is_of_the_story(world, effect):
            record(world, effect)
        else:
            party.apply(effect)
    earlier = [each.start for each in story.chapters if each.start and each.number <= start.chapter]
    world.travel(start.spot or next(reversed(earlier), ""))
    if not progress.position.map:
        raise RehearsalError(texts.NOWHERE)
    progress.haven = progress.position
    world.converse(start.talk)
    return state, world


def _resume(story: Story, saved: str) -> tuple[_State, World]:
    try:
        state = decode(json.loads(Signer(salt=_SALT).unsign(saved)), _State)
        world = World(story, state.progress, state.party)
        # Another editor's save may have taken any of these away.
        _ = world.map, world.step, story.maps[state.progress.haven.map], SPECIES[state.species]
    except (BadSignature, ValueError, LookupError, TypeError) as error:
        raise RehearsalError(texts.STORY_CHANGED) from error
    return state, world


def _perform(world: World, act: Act) -> None:
    """An act that is not legal does nothing, as when a key is pressed a moment too late."""
    talk = world.progress.talk
    match act:
        case Walk() if not talk and not rules.walk_refusal(world, act.steps):
            world.walk(act.steps)
        case Interact() if not talk and act.target in rules.within_reach(world):
            world.interact(act.target)
        case Reply() if act.answer in rules.replies(world):
            world.reply(act.answer)
        case RehearsalVerdict() if talk and talk.pause is Pause.FIGHT:
            world.end_fight(Bout.WON if act.is_won else Bout.LOST)
        case RehearsalVerdict() if talk and talk.pause is Pause.SHOP:
            world.leave_shop()


def _route(content: Content, world: World) -> Route:
    routes = [each for each in content.regions[0].routes if each.kind is not RouteKind.SANCTUARY]
    chapter = world.story.chapter_by_id.get(world.map.chapter, world.chapter)
    return routes[min(chapter.route, len(routes)) - 1]


def _cast(content: Content, state: _State, world: World) -> Cast:
    route = _route(content, world)
    alpha = alpha_of(route).species
    party = [(SPECIES[state.species].name, Look(state.species))]
    for key in state.party.recruits:
        if who := world.story.characters.get(key):
            species = alpha if who.look == ALPHA else who.look
            party += [(who.name, Look(species))] if species in SPECIES else []
    wild = route.residents[0].species
    return Cast(party=party[:FULL_PARTY], alpha=alpha, wild=wild, items=content.item_by_id)


def _view(content: Content, state: _State, world: World, known_map: str) -> RehearsalView:
    cast, talk, step = _cast(content, state, world), world.progress.talk, world.step
    saga = scene_view(world, cast)
    pauses: dict[Pause, Literal["fight", "shop"]] = {Pause.FIGHT: "fight", Pause.SHOP: "shop"}
    return RehearsalView(
        state=Signer(salt=_SALT).sign(json.dumps(encode(state, _State))),
        saga=replace(saga, safe_steps=saga.longest_walk),
        map=None if saga.map_key == known_map else map_view(world.story, world.map),
        party=[look for _, look in cast.party],
        pause=pauses.get(talk.pause) if talk else None,
        foes=[foe.who for foe in step.foes] if isinstance(step, Combat) else [],
        flags=world.progress.flags,
        conversation=talk.conversation if talk else None,
    )
