"""Every write to accounts."""

from django.utils import timezone

from accounts.models import Player
from accounts.tokens import digest, new_token


def create_guest() -> tuple[Player, str]:
    """A new player, and the token by which their browser is recognised."""
    token = new_token()
    return Player.objects.create(guest_token_digest=digest(token)), token


def mark_seen(player: Player) -> None:
    player.last_seen_at = timezone.now()
    player.save(update_fields=["last_seen_at"])
