"""The routes of a player's own account."""

from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from typing import Literal

from django.conf import settings
from django.contrib.auth import logout
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from ninja import Field, Router, Schema, Status

from accounts import actions
from accounts.cards import Insignia, PlayerCard, card_of, insignia_of
from accounts.export import export
from accounts.models import NICKNAME_LIMIT, Friendship, Player
from accounts.players import ensure_player, existing_player, player_of
from accounts.rates import throttle
from accounts.reminders.actions import note_activity

router = Router(tags=["Account"])

#: An open game reports once a minute, so one late report drops nobody.
PLAYING_WINDOW = timedelta(seconds=150)


@dataclass(frozen=True, slots=True, kw_only=True)
class Account:
    card: PlayerCard
    nickname_limit: int
    #: None for a guest.
    email: str | None
    friend_code: str | None
    friend_requests: int
    insignia: list[Insignia]
    is_counted: bool
    #: How long a guest's progress is kept unused.
    guest_days: int


class AccountChanges(Schema):
    """What is left out stays as it is."""

    nickname: str | None = Field(None, max_length=200)
    insignia: str | None = Field(None, max_length=200, description="An empty one shows none.")
    is_counted: bool | None = None


class Erasure(Schema):
    confirmation: Literal["EXCLUIR"]


class Crowd(Schema):
    playing_now: int


@router.get("", response=Account)
def read_account(request: HttpRequest) -> Account:
    """A visitor who has never played gets the defaults, and no cookie."""
    return account_of(player_of(request) or Player())


@router.patch("", response=Account)
def change_account(request: HttpRequest, changes: AccountChanges) -> Account:
    player = ensure_player(request)
    with transaction.atomic():
        if changes.nickname is not None:
            actions.rename(player, changes.nickname)
        if changes.insignia is not None:
            actions.choose_insignia(player, changes.insignia)
        if changes.is_counted is not None:
            actions.choose_to_be_counted(player, is_counted=changes.is_counted)
    return account_of(player)


@router.post("/presence", response=Crowd)
def report_presence(request: HttpRequest) -> Crowd:
    """Counts the caller as playing, unless they opted out, and says how many are."""
    if player := player_of(request):
        actions.mark_playing(player)
        note_activity(player)
    playing = Player.objects.filter(playing_at__gte=timezone.now() - PLAYING_WINDOW)
    return Crowd(playing_now=playing.count())


@router.post("/export")
def download_data(request: HttpRequest) -> JsonResponse:
    """Everything that the site keeps about the caller."""
    player = existing_player(request)
    throttle(request, "export", player.pk)
    return JsonResponse(export(player), json_dumps_params={"ensure_ascii": False})


@router.post("/sign-out", response={204: None})
def sign_out(request: HttpRequest) -> Status[None]:
    logout(request)
    return Status(HTTPStatus.NO_CONTENT, None)


@router.post("/erase", response={204: None})
def erase_account(request: HttpRequest, erasure: Erasure) -> Status[None]:
    """Deletes the caller and all that they own, for good."""
    player = existing_player(request)
    is_signed_in = not player.is_guest
    actions.erase(player)
    if is_signed_in:
        logout(request)
    return Status(HTTPStatus.NO_CONTENT, None)


def account_of(player: Player) -> Account:
    return Account(
        card=card_of(player),
        nickname_limit=NICKNAME_LIMIT,
        email=player.user.email if player.user else None,
        friend_code=player.friend_code,
        friend_requests=Friendship.objects.filter(asked=player.pk, is_accepted=False).count(),
        insignia=insignia_of(player),
        is_counted=player.is_counted,
        guest_days=settings.GUEST_LIFETIME.days,
    )
