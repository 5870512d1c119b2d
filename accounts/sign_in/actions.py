"""The writes of signing in."""

import secrets
from uuid import uuid4

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from accounts.cards import insignia_of
from accounts.friends.queries import CODE_ALPHABET
from accounts.holdings import HOLDINGS
from accounts.models import FRIEND_CODE_LENGTH, Player, SignInLink, User
from accounts.tokens import digest, new_token

#: Sent with `player`, in the transaction that makes a guest's progress an account's.
guest_adopted = Signal()


def issue_link(email: str, next_url: str) -> str:
    """Returns the token, which only the e-mail holds from then on."""
    token, expires_at = new_token(), timezone.now() + settings.SIGN_IN_LINK_LIFETIME
    SignInLink.objects.create(
        token_digest=digest(token), email=email, next_url=next_url, expires_at=expires_at
    )
    return token


def usable_link(token: str) -> SignInLink | None:
    links = SignInLink.objects.filter(expires_at__gt=timezone.now())
    return links.filter(token_digest=digest(token)).first()


@transaction.atomic
def redeem(link: SignInLink) -> User | None:
    """The address's user, new if need be. None if another request spent the link first."""
    spent = SignInLink.objects.filter(email=link.email).select_for_update().order_by("pk")
    if link not in spent:
        return None
    spent.delete()
    # Only a proved address counts: one that staff merely typed into a user lets nobody in.
    if address := EmailAddress.objects.filter(email=link.email, verified=True).first():
        return User.objects.get(pk=address.user_id)
    user = User.objects.create_user(new_username(), link.email)
    EmailAddress.objects.create(user=user, email=link.email, verified=True, primary=True)
    return user


def new_username() -> str:
    """Django needs one, and no player ever sees it."""
    return f"jogador-{uuid4().hex}"


def forget_expired_links() -> None:
    SignInLink.objects.filter(expires_at__lte=timezone.now()).delete()


@transaction.atomic
def adopt_guest(user: User, guest_token: str | None) -> Player:
    """Gives the user a player, and that player all that this browser's guest did.

    The guest's token stops working in the same transaction, so nothing is merged twice.
    """
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    guests = Player.objects.select_for_update().filter(user=None)
    guest = guests.filter(guest_token_digest=digest(guest_token)).first() if guest_token else None
    player = Player.objects.filter(user=user).first()
    if player is None:
        player = guest or Player()
        player.user, player.guest_token_digest, player.friend_code = user, None, _new_friend_code()
        player.insignia = player.insignia or next((each.id for each in insignia_of(player)), "")
        player.save()
    elif guest:
        for holding in HOLDINGS.values():
            holding.merge(guest, player)
        player.nickname = player.nickname or guest.nickname
        player.save(update_fields=["nickname"])
        guest.delete()
    if guest:
        guest_adopted.send(Player, player=player)
    return player


def _new_friend_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(FRIEND_CODE_LENGTH))
        if not Player.objects.filter(friend_code=code).exists():
            return code
