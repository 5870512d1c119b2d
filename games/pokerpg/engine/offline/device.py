"""The engine's door for a browser: JSON text in and out, and no state but the packs it was given.

Each answer has the shape of the server's answer to the same question.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import cache

from games.pokerpg.engine.career.viewing.achievements import achievements_view, unlocks_view
from games.pokerpg.engine.career.viewing.pokedex import pokedex_view, species_page
from games.pokerpg.engine.codec import decode, prepare
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.entries import Moment
from games.pokerpg.engine.journey.nest.care import next_egg_at
from games.pokerpg.engine.journey.play import Played, begin, play_in_place
from games.pokerpg.engine.journey.setup import Setup
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.journey.viewing import journey_view, summary
from games.pokerpg.engine.journey.viewing.saga import map_view
from games.pokerpg.engine.journey.viewing.wildlife import route_dex
from games.pokerpg.engine.narration import career as words
from games.pokerpg.engine.offline.career import CareerCopy, counts_in, headline_counts
from games.pokerpg.engine.offline.packing import fingerprint, pack_journey, unpack_journey
from games.pokerpg.engine.offline.steps import Move, entry_for, origin_from
from games.pokerpg.engine.rates.page import rates_page
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.tour.script import tour_after


@dataclass(frozen=True, slots=True, kw_only=True)
class Start:
    seed: str
    setup: Setup
    moment: Moment


@dataclass(frozen=True, slots=True, kw_only=True)
class Play:
    save: str
    move: Move
    moment: Moment


@dataclass(frozen=True, slots=True, kw_only=True)
class Look:
    save: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Browse:
    career: CareerCopy
    subject: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tour:
    commands: list[Command]


_packs: dict[int, Content] = {}


def load_pack(number: int, text: str) -> None:
    _packs[number] = decode(json.loads(text), Content)
    # Otherwise the first command would wait for these.
    prepare(reading=(Play, Journey), writing=(Journey,))


def answer(question: str, pack: int, text: str) -> str:
    """`{"answer": ...}`, or `{"refusal": ...}` with the reason for the player."""
    try:
        reply = {"answer": _QUESTIONS[question](json.loads(text), _packs[pack])}
    except Refusal as refusal:
        reply = {"refusal": str(refusal)}
    return json.dumps(reply, default=_fields_of, check_circular=False)


def _start(data: object, content: Content) -> object:
    start = decode(data, Start)
    return _outcome(begin(origin_from(start.seed, start.setup, start.moment), content), content)


def _play(data: object, content: Content) -> object:
    play = decode(data, Play)
    entry = entry_for(play.move, play.moment)
    return _outcome(play_in_place(unpack_journey(play.save), entry, content), content)


def _outcome(played: Played, content: Content) -> object:
    journey = played.journey
    return {
        "save": pack_journey(journey),
        "fingerprint": fingerprint(journey),
        "beats": played.beats,
        "view": journey_view(journey, content),
        "summary": summary(journey, content),
        "counts": counts_in(played),
        "next_egg_at": next_egg_at(journey),
    }


def _look(data: object, content: Content) -> object:
    journey = unpack_journey(decode(data, Look).save)
    return {"view": journey_view(journey, content), "next_egg_at": next_egg_at(journey)}


def _route_dex(data: object, content: Content) -> object:
    return route_dex(Situation(unpack_journey(decode(data, Look).save), content))


def _saga_map(data: object, content: Content) -> object:
    return map_view(unpack_journey(decode(data, Look).save), content)


def _rates(data: object, content: Content) -> object:
    return rates_page(content, decode(data, Browse).subject)


def _achievements(data: object, content: Content) -> object:
    return achievements_view(*decode(data, Browse).career.opened(content), content)


def _unlocks(data: object, content: Content) -> object:
    return unlocks_view(*decode(data, Browse).career.opened(content), content)


def _headline(data: object, content: Content) -> object:
    return headline_counts(decode(data, Browse).career.opened(content)[0])


def _pokedex(data: object, content: Content) -> object:
    return pokedex_view(decode(data, Browse).career.opened(content)[0])


def _species(data: object, content: Content) -> object:
    browse = decode(data, Browse)
    if page := species_page(browse.career.opened(content)[0], browse.subject, content):
        return page
    raise Refusal(words.UNKNOWN_SPECIES)


def _tour(data: object, content: Content) -> object:
    return tour_after(decode(data, Tour).commands, content)


_QUESTIONS: dict[str, Callable[[object, Content], object]] = {
    "start": _start,
    "play": _play,
    "look": _look,
    "route-dex": _route_dex,
    "saga-map": _saga_map,
    "rates": _rates,
    "achievements": _achievements,
    "unlocks": _unlocks,
    "headline": _headline,
    "pokedex": _pokedex,
    "species": _species,
    "tour": _tour,
}


def _fields_of(value: object) -> dict[str, object]:
    """Views go by each value's own type, which spares Pyodide the compiling of their codecs."""
    kind: type = type(value)
    return {name: getattr(value, name) for name in _names_in(kind)}


@cache
def _names_in(kind: type) -> tuple[str, ...]:
    if not is_dataclass(kind):
        raise TypeError(f"a view cannot hold a {kind.__name__}")
    return tuple(field.name for field in fields(kind))
