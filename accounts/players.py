"""Which player a request or a socket belongs to.

A guest has a cookie of their own, apart from the session, which Django empties whenever staff
sign out of the admin in the same browser.
"""

from datetime import timedelta
from http import HTTPStatus

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils import timezone

from accounts import actions, texts
from accounts.models import Player, User
from accounts.rates import throttle
from accounts.refusals import AccountError
from accounts.tokens import digest

GUEST_COOKIE = "fliperama_guest"
# A visit renews the guest's lifetime, but costs a write no more often than this.
RENEWAL_INTERVAL = timedelta(days=1)

_TOKEN_TO_SEND = "accounts.guest_token"


def find_player(user: User | AnonymousUser, guest_token: str | None) -> Player | None:
    """The user's own player if they have one, else the browser's guest."""
    if user.is_authenticated and (player := Player.objects.filter(user=user).first()):
        return player
    if not guest_token:
        return None
    return Player.objects.filter(guest_token_digest=digest(guest_token), user=None).first()


def player_of(request: HttpRequest) -> Player | None:
    """The player behind a request, or None for somebody who has never played."""
    token = token_to_send(request) or request.COOKIES.get(GUEST_COOKIE)
    player = find_player(request.user, token)
    if player and timezone.now() - player.last_seen_at > RENEWAL_INTERVAL:
        actions.mark_seen(player)
        request.META[_TOKEN_TO_SEND] = token
    return player


def ensure_player(request: HttpRequest) -> Player:
    """The player behind a request; a newcomer becomes a guest."""
    player = player_of(request)
    if player is None:
        throttle(request, "new_guest")
        player, request.META[_TOKEN_TO_SEND] = actions.create_guest()
    return player


def existing_player(request: HttpRequest) -> Player:
    player = player_of(request)
    if player is None:
        raise AccountError("not_found", texts.NO_PLAYER, HTTPStatus.NOT_FOUND)
    return player


def signed_in_player(request: HttpRequest) -> Player:
    player = player_of(request)
    if player is None or player.is_guest:
        raise AccountError("unauthorized", texts.NEEDS_ACCOUNT, HTTPStatus.UNAUTHORIZED)
    return player


def token_to_send(request: HttpRequest) -> str | None:
    """The guest token that the response must set, if this request issued or renewed one."""
    return request.META.get(_TOKEN_TO_SEND)
