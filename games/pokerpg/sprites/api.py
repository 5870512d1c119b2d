"""The routes by which a player takes a Pokémon for an icon."""

from http import HTTPStatus

from django.http import HttpRequest
from ninja import Field, Router, Schema

from accounts.actions import choose_icon
from accounts.api import Account, account_of
from accounts.players import ensure_player
from games.pokerpg.engine.dex.species import SPECIES
from games.site.problems import ApiError

router = Router(tags=["PokéRPG"])

UNKNOWN_SPECIES = "Esse Pokémon não existe."


class IconOption(Schema):
    species: str
    number: int
    name: str


class IconChoice(Schema):
    species: str = Field(max_length=40)
    is_shiny: bool


@router.get("/icons", response=list[IconOption])
def list_icons(request: HttpRequest) -> list[IconOption]:
    return [
        IconOption(species=species.id, number=species.number, name=species.name)
        for species in SPECIES.values()
        if species.id == species.base
    ]


@router.put("/icon", response=Account)
def change_icon(request: HttpRequest, choice: IconChoice) -> Account:
    if choice.species not in SPECIES or SPECIES[choice.species].base != choice.species:
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "unknown_species", UNKNOWN_SPECIES)
    player = ensure_player(request)
    choose_icon(player, choice.species, is_shiny=choice.is_shiny)
    return account_of(player)
