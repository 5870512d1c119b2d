"""Every write to accounts."""

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import Player, User, owners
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


@transaction.atomic
def ensure_owner() -> User | None:
    """The first superuser. A new installation gets one, with no password.

    Nobody is ever promoted or reactivated: an "admin" whom staff switched off stays off.
    """
    if not owners().exists() and not User.objects.filter(username=OWNER_USERNAME).exists():
        User.objects.create_superuser(OWNER_USERNAME)
    return owners().first()
