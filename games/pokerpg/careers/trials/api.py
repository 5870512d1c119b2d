"""The test panel's routes."""

from http import HTTPStatus

from django.http import HttpRequest
from ninja import Field, Router, Schema

from accounts.permissions import require
from games.packs.permissions import PLAY_TEST
from games.packs.published import pack_under_test
from games.pokerpg.careers.trials.actions import set_grants
from games.pokerpg.careers.trials.queries import trial_of
from games.pokerpg.engine.career.gauges import national_dex
from games.pokerpg.engine.career.pursuits import PrizeKind
from games.pokerpg.engine.career.trial import GRANTABLE_GIMMICKS
from games.pokerpg.engine.narration import career as words
from games.site import texts
from games.site.problems import ApiError, Problem

MOST_SPECIES = 200

router = Router(tags=["PokéRPG: painel de testes"])


class Grants(Schema):
    species: list[str] = Field(max_length=MOST_SPECIES)
    gimmicks: list[PrizeKind]


class TrialPanel(Schema):
    grants: Grants
    is_on_test_channel: bool
    #: None while the test channel follows the live one.
    pack_under_test: int | None


@router.get("", response={200: TrialPanel, 403: Problem})
def panel(request: HttpRequest) -> TrialPanel:
    require(request.user, PLAY_TEST)
    trial, tested = trial_of(request.user), pack_under_test()
    return TrialPanel(
        grants=Grants(species=list(trial.species), gimmicks=list(trial.gimmicks)),
        is_on_test_channel=trial.is_on_test_channel,
        pack_under_test=tested.number if tested else None,
    )


@router.put("", response={200: TrialPanel, 403: Problem, 422: Problem})
def grant(request: HttpRequest, body: Grants) -> TrialPanel:
    """Journeys begun while anything is granted are tests, and count for nothing."""
    if not {species.id for species in national_dex()}.issuperset(body.species):
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", words.UNKNOWN_SPECIES)
    if not set(body.gimmicks).issubset(GRANTABLE_GIMMICKS):
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", texts.INVALID)
    set_grants(body.species, body.gimmicks, by=request.user)
    return panel(request)
