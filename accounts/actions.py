"""Every write to a player. Signing in and friendships have actions of their own."""

import unicodedata
from http import HTTPStatus

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import texts
from accounts.cards import insignia_of
from accounts.models import NICKNAME_LIMIT, Player, SignInLink, User, owners
from accounts.refusals import AccountError
from accounts.tokens import digest, new_token

OWNER_USERNAME = "admin"


def create_guest() -> tuple[Player, str]:
    """A new player, and the token by which their browser is recognised."""
    token = new_token()
    return Player.objects.create(guest_token_digest=digest(token)), token


def mark_seen(player: Player) -> None:
    player.last_seen_at = timezone.now()
    player.save(update_fields=["last_seen_at"])


def forget_absent_guests() -> None:
    """Delete the guests whose cookie has expired, with everything that they own."""
    # The cookie is renewed together with `last_seen_at`, so both run out at the same moment.
    cutoff = timezone.now() - settings.GUEST_LIFETIME
    Player.objects.filter(user=None, last_seen_at__lt=cutoff).delete()


def rename(player: Player, nickname: str) -> None:
    nickname = " ".join(unicodedata.normalize("NFC", nickname).split())
    is_readable = nickname.isprintable() and any(letter.isalnum() for letter in nickname)
    if len(nickname) > NICKNAME_LIMIT or not is_readable:
        raise AccountError("bad_nickname", texts.BAD_NICKNAME.format(limit=NICKNAME_LIMIT))
    player.nickname = nickname
    player.save(update_fields=["nickname"])


def choose_icon(player: Player, species: str, *, is_shiny: bool) -> None:
    player.icon, player.is_icon_shiny = species, is_shiny
    player.save(update_fields=["icon", "is_icon_shiny"])


def choose_insignia(player: Player, insignia_id: str) -> None:
    """An empty id shows none."""
    if insignia_id and all(earned.id != insignia_id for earned in insignia_of(player)):
        raise AccountError("not_earned", texts.INSIGNIA_NOT_EARNED)
    player.insignia = insignia_id
    player.save(update_fields=["insignia"])


def choose_to_be_counted(player: Player, *, is_counted: bool) -> None:
    player.is_counted, player.playing_at = is_counted, None
    player.save(update_fields=["is_counted", "playing_at"])


def mark_playing(player: Player) -> None:
    Player.objects.filter(pk=player.pk, is_counted=True).update(playing_at=timezone.now())


@transaction.atomic
def erase(player: Player) -> None:
    """Delete a player, their account if they have one, and all that they own in every game."""
    user = player.user
    if user is None:
        player.delete()
        return
    if user.is_staff:
        raise AccountError("is_staff", texts.STAFF_CANNOT_ERASE, HTTPStatus.CONFLICT)
    SignInLink.objects.filter(email=user.email).delete()
    user.delete()


@transaction.atomic
def ensure_owner() -> User | None:
    """The first superuser. A new installation gets one, with no password.

    Nobody is ever promoted or reactivated: an "admin" whom staff switched off stays off.
    """
    if not owners().exists() and not User.objects.filter(username=OWNER_USERNAME).exists():
        User.objects.create_superuser(OWNER_USERNAME)
    return owners().first()
