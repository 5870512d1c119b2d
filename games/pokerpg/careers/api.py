"""The routes of a player's own career."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest
from ninja import Router

from accounts.players import ensure_player, player_of
from games.pokerpg.careers import actions, queries, records
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.viewing.achievements import achievements_view, unlocks_view
from games.pokerpg.engine.career.viewing.pokedex import pokedex_view, species_page
from games.pokerpg.engine.narration import career as words
from games.pokerpg.engine.views.career import (
    AchievementsView,
    CareerView,
    LegacyView,
    PokedexView,
    SpeciesPage,
    UnlocksView,
)
from games.site.problems import ApiError, Problem

router = Router(tags=["PokéRPG: carreira"])


@router.get("", response=CareerView)
def career(request: HttpRequest) -> CareerView:
    """Headline numbers, the best journey with each species, and the Hall of Fame."""
    return records.career_view(ensure_player(request), live_content())


@router.get("/achievements", response=AchievementsView)
def achievements(request: HttpRequest) -> AchievementsView:
    player, content = player_of(request), live_content()
    if player:
        # What is shown as earned must stay earned, even if it was a new pack that won it.
        actions.review(player.pk, content)
    return achievements_view(*queries.career_of(player, content), content)


@router.get("/unlocks", response=UnlocksView)
def unlocks(request: HttpRequest) -> UnlocksView:
    content = live_content()
    return unlocks_view(*queries.career_of(player_of(request), content), content)


@router.get("/pokedex", response=PokedexView)
def pokedex(request: HttpRequest) -> PokedexView:
    return pokedex_view(_ledger(request))


@router.get("/pokedex/{species}", response={200: SpeciesPage, 404: Problem})
def pokedex_page(request: HttpRequest, species: str) -> SpeciesPage:
    if page := species_page(_ledger(request), species, live_content()):
        return page
    raise ApiError(HTTPStatus.NOT_FOUND, "not_found", words.UNKNOWN_SPECIES)


@router.get("/journeys/{journey_id}", response={200: LegacyView, 404: Problem, 422: Problem})
def legacy(request: HttpRequest, journey_id: UUID) -> LegacyView:
    """What a finished journey left to the career."""
    player = player_of(request)
    if player and (view := records.legacy_of(player, journey_id, live_content())):
        return view
    raise ApiError(HTTPStatus.NOT_FOUND, "not_found", words.UNKNOWN_JOURNEY)


def _ledger(request: HttpRequest) -> Ledger:
    player = player_of(request)
    return queries.ledger_of(player.pk) if player else Ledger({})
