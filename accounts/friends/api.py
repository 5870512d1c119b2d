"""The routes of a signed-in player's friends. Each answers with the lists as they now are."""

from collections.abc import Callable

from django.http import HttpRequest
from ninja import Field, Router, Schema

from accounts.friends import actions
from accounts.friends.queries import Circle, circle_of
from accounts.models import Player
from accounts.players import signed_in_player
from accounts.rates import throttle

router = Router(tags=["Friends"])


class FriendRequest(Schema):
    code: str = Field(max_length=40)


@router.get("", response=Circle)
def list_friends(request: HttpRequest) -> Circle:
    return circle_of(signed_in_player(request))


@router.post("", response=Circle)
def ask_friendship(request: HttpRequest, body: FriendRequest) -> Circle:
    player = signed_in_player(request)
    throttle(request, "friend_request", player.pk)
    actions.ask(player, body.code)
    return circle_of(player)


@router.put("/{code}", response=Circle)
def accept_friendship(request: HttpRequest, code: str) -> Circle:
    return _after(actions.accept, request, code)


@router.delete("/{code}", response=Circle)
def end_friendship(request: HttpRequest, code: str) -> Circle:
    """Also declines a request, or takes one back."""
    return _after(actions.part, request, code)


@router.put("/{code}/block", response=Circle)
def block_player(request: HttpRequest, code: str) -> Circle:
    return _after(actions.block, request, code)


@router.delete("/{code}/block", response=Circle)
def unblock_player(request: HttpRequest, code: str) -> Circle:
    return _after(actions.unblock, request, code)


def _after(action: Callable[[Player, str], None], request: HttpRequest, code: str) -> Circle:
    player = signed_in_player(request)
    action(player, code)
    return circle_of(player)
