"""Everything that the site keeps about a player, for them to download."""

from dataclasses import asdict

from allauth.socialaccount.models import SocialAccount
from django.utils import timezone

from accounts.friends.queries import circle_of
from accounts.holdings import HOLDINGS
from accounts.models import Player, User

EXPORT_FORMAT = 1
PLAYER_FIELDS = (
    "nickname",
    "icon",
    "is_icon_shiny",
    "insignia",
    "friend_code",
    "is_counted",
    "created_at",
    "last_seen_at",
    "playing_at",
)


def export(player: Player) -> dict[str, object]:
    return {
        "format": EXPORT_FORMAT,
        "exported_at": timezone.now(),
        "player": {field: getattr(player, field) for field in PLAYER_FIELDS},
        "account": _account(player.user) if player.user else None,
        "friends": asdict(circle_of(player)),
        **{name: holding.export(player) for name, holding in HOLDINGS.items()},
    }


def _account(user: User) -> dict[str, object]:
    linked = SocialAccount.objects.filter(user=user).values("provider", "uid", "extra_data")
    return {
        "email": user.email,
        "created_at": user.date_joined,
        "last_sign_in": user.last_login,
        "linked_accounts": list(linked),
    }
