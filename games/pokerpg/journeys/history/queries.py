"""Past battles, read from the beats that the log keeps."""

import json
import re
from dataclasses import dataclass
from http import HTTPStatus
from itertools import takewhile
from uuid import UUID

from django.db.models import Q

from accounts.models import Player
from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.beats import Beat, SceneCloses, Tone
from games.pokerpg.engine.views.career import NamedLook
from games.pokerpg.engine.views.journey import Summary
from games.pokerpg.journeys import refusals
from games.pokerpg.journeys.models import Bout, Journey, LogEntry
from games.pokerpg.journeys.storage import beats_in, summary_in
from games.site.problems import ApiError

BATTLES_LISTED = 20
_TOKEN = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleHeading:
    title: str
    route_name: str
    biome: Biome
    foes: list[NamedLook]
    outcome: Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class PastBattle:
    #: The revision at which it began.
    number: int
    heading: BattleHeading
    share_token: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class JourneyHistory:
    summary: Summary
    #: The latest, and any older one that is shared, so that its link can always be revoked.
    battles: list[PastBattle]


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleFilm:
    """All that a link to a battle shows. It names neither the player nor the journey."""

    heading: BattleHeading
    #: The opening, then the beats of each command.
    turns: list[list[Beat]]


def history_of(player: Player | None, journey_id: UUID) -> JourneyHistory:
    journey = Journey.objects.of(player).defer("snapshot").filter(id=journey_id).first()
    if journey is None:
        raise refusals.not_found()
    ended = journey.bouts.exclude(last_revision=None).order_by("-first_revision")
    listed = ended.filter(Q(pk__in=ended[:BATTLES_LISTED]) | Q(share_token__isnull=False))
    return JourneyHistory(summary=summary_in(journey), battles=[card_of(bout) for bout in listed])


def own_bout(player: Player | None, journey_id: UUID, number: int) -> Bout:
    return _ended(
        Q(journey__in=Journey.objects.of(player).filter(id=journey_id), first_revision=number)
    )


def shared_bout(token: str) -> Bout:
    if not _TOKEN.fullmatch(token):
        raise _no_battle()
    return _ended(Q(share_token=token))


def card_of(bout: Bout) -> PastBattle:
    return PastBattle(
        number=bout.first_revision, heading=_heading(bout), share_token=bout.share_token
    )


def film_of(bout: Bout) -> BattleFilm:
    span = (bout.first_revision, bout.last_revision)
    rows = LogEntry.objects.filter(journey=bout.journey_id, revision__range=span)
    turns = [beats_in(row) for row in rows.exclude(command_id=None).order_by("revision")]
    # The first and the last command also tell what happened around the battle.
    turns[0] = _from_the_meeting(turns[0])
    turns[-1] = list(takewhile(lambda beat: not isinstance(beat.cue, SceneCloses), turns[-1]))
    return BattleFilm(heading=_heading(bout), turns=[turn for turn in turns if turn])


def _from_the_meeting(beats: list[Beat]) -> list[Beat]:
    for index, beat in enumerate(beats):
        if beat.line and beat.line.tone is Tone.HEADING:
            return beats[index:]
    return beats


def _ended(condition: Q) -> Bout:
    bout = Bout.objects.filter(condition).exclude(last_revision=None).first()
    if bout is None:
        raise _no_battle()
    return bout


def _no_battle() -> ApiError:
    return ApiError(HTTPStatus.NOT_FOUND, "not_found", refusals.NO_BATTLE)


def _heading(bout: Bout) -> BattleHeading:
    return BattleHeading(
        title=labels.BATTLE_TITLES[EncounterKind(bout.kind)],
        route_name=bout.route_name,
        biome=Biome(bout.biome),
        foes=[NamedLook(name=SPECIES[foe].name, look=Look(foe)) for foe in json.loads(bout.foes)],
        outcome=Outcome(bout.outcome),
    )
