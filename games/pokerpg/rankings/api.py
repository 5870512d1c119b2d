"""The routes of the ranking, the daily challenge and profiles. No request carries a score."""

from datetime import date
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from accounts.friends.queries import friend_with_code
from accounts.players import player_of, signed_in_player
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.journeys.wire import respond
from games.pokerpg.rankings import boards, queries, texts
from games.pokerpg.rankings.daily import actions as daily
from games.pokerpg.rankings.daily.queries import DailyAttempt, DailyChallenge, challenge_for
from games.pokerpg.rankings.models import Challenge
from games.pokerpg.rankings.profiles import Profile, profile_of
from games.pokerpg.rankings.queries import Board, RankedSpecies
from games.site.problems import ApiError

router = Router(tags=["PokéRPG"])


class AttemptRequest(Schema):
    day: date = Field(description="The challenge that the player was shown.")
    hour: int = Field(ge=0, le=23, description="The hour of day where the player is.")


@router.get("/ranking", response=Board)
def read_ranking(request: HttpRequest, species: str = "") -> HttpResponse:
    """Overall, or of one species in all its forms."""
    if species and species not in SPECIES:
        raise _missing(texts.UNKNOWN_SPECIES)
    board = boards.of_species(SPECIES[species].base) if species else boards.OVERALL
    return respond(queries.board_for(player_of(request), board))


@router.get("/ranking/species", response=list[RankedSpecies])
def list_ranked_species(request: HttpRequest) -> HttpResponse:
    return respond(queries.ranked_species())


@router.get("/daily", response=DailyChallenge)
def read_challenge(request: HttpRequest, day: date | None = None) -> HttpResponse:
    """Today's, or a past day's."""
    challenge = Challenge.objects.filter(day=day).first() if day else daily.todays_challenge()
    if challenge is None:
        raise _missing(texts.NO_CHALLENGE)
    return respond(challenge_for(player_of(request), challenge))


@router.post("/daily", response=DailyAttempt)
def attempt_challenge(request: HttpRequest, body: AttemptRequest) -> HttpResponse:
    return respond(DailyAttempt(daily.attempt(signed_in_player(request), body.day, body.hour)))


@router.get("/profiles/{code}", response=Profile)
def read_profile(request: HttpRequest, code: str) -> HttpResponse:
    """A stranger's code gets the answer that a wrong code gets."""
    friend = friend_with_code(signed_in_player(request), code)
    if friend is None:
        raise _missing(texts.NOT_A_FRIEND)
    return respond(profile_of(friend))


def _missing(message: str) -> ApiError:
    return ApiError(HTTPStatus.NOT_FOUND, "not_found", message)
