"""What anybody may see of a player: a name, an icon and an insignia."""

from dataclasses import dataclass

from django.conf import settings
from django.utils import timezone

from accounts import texts
from accounts.models import Player


@dataclass(frozen=True, slots=True)
class Insignia:
    id: str
    name: str
    description: str


ALPHA = Insignia("alpha", texts.ALPHA_INSIGNIA, texts.ALPHA_INSIGNIA_DESCRIPTION)
INSIGNIA = {insignia.id: insignia for insignia in (ALPHA,)}


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerCard:
    name: str
    icon: str
    is_icon_shiny: bool
    insignia: Insignia | None


def card_of(player: Player) -> PlayerCard:
    """Makes no query, so that a list of players needs none."""
    return PlayerCard(
        name=player.name,
        icon=player.icon,
        is_icon_shiny=player.is_icon_shiny,
        insignia=INSIGNIA.get(player.insignia),
    )


def insignia_of(player: Player) -> list[Insignia]:
    user = player.user
    return [ALPHA] if user and timezone.localdate(user.date_joined) <= settings.ALPHA_UNTIL else []
