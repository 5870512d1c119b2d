"""Every write to friendships and blocks. A player is named by their friend code."""

from http import HTTPStatus

from django.db import transaction
from django.db.models import Q

from accounts import texts
from accounts.friends.queries import between, player_with_code
from accounts.models import Block, Friendship, Player
from accounts.refusals import AccountError

MAX_FRIENDS = 200


@transaction.atomic
def ask(player: Player, code: str) -> None:
    """Asking somebody who has already asked accepts their request."""
    other = _lock_with(player, code)
    # Whoever is blocked gets the answer that a wrong code gets.
    if other is None or Block.objects.filter(blocker=other, blocked=player).exists():
        raise AccountError("not_found", texts.UNKNOWN_CODE, HTTPStatus.NOT_FOUND)
    if other == player:
        raise AccountError("own_code", texts.OWN_CODE)
    if Block.objects.filter(blocker=player, blocked=other).exists():
        raise AccountError("blocked", texts.UNBLOCK_FIRST)
    tie = between(player, other).first()
    if tie is None:
        _require_room(player)
        Friendship.objects.create(asker=player, asked=other)
    elif tie.is_accepted:
        raise AccountError("already_friends", texts.ALREADY_FRIENDS)
    elif tie.asked == player:
        accept(player, code)


@transaction.atomic
def accept(player: Player, code: str) -> None:
    request = Friendship.objects.filter(asker=_lock_with(player, code), asked=player).first()
    if request is None:
        raise AccountError("not_found", texts.NO_REQUEST, HTTPStatus.NOT_FOUND)
    if not request.is_accepted:
        _require_room(player)
        request.is_accepted = True
        request.save(update_fields=["is_accepted"])


def part(player: Player, code: str) -> None:
    """Declines a request, takes one back, or ends a friendship."""
    if other := player_with_code(code):
        between(player, other).delete()


@transaction.atomic
def block(player: Player, code: str) -> None:
    """Only somebody in the player's lists, so that blocking cannot be used to look codes up."""
    other = _lock_with(player, code)
    if other is None or not between(player, other).delete()[0]:
        raise AccountError("not_found", texts.NO_REQUEST, HTTPStatus.NOT_FOUND)
    Block.objects.create(blocker=player, blocked=other)


def unblock(player: Player, code: str) -> None:
    Block.objects.filter(blocker=player, blocked=player_with_code(code)).delete()


def _lock_with(player: Player, code: str) -> Player | None:
    """Both rows, in one order, so that two people acting on each other take turns."""
    other = player_with_code(code)
    if other:
        pair = Player.objects.filter(pk__in=(player.pk, other.pk)).order_by("pk")
        list(pair.select_for_update(no_key=True))
    return other


def _require_room(player: Player) -> None:
    ties = Friendship.objects.filter(Q(asker=player) | Q(asked=player, is_accepted=True))
    if ties.count() >= MAX_FRIENDS:
        raise AccountError("too_many_friends", texts.TOO_MANY_FRIENDS.format(limit=MAX_FRIENDS))
