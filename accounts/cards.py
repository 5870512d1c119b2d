"""What anybody may see of a player: a name, an icon and an insignia."""

from collections.abc import Callable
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
    #: The species that it pictures, if any.
    icon: str = ""
    #: Nobody else can earn it.
    is_retired: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class InsigniaSource:
    """A game's own insignia."""

    catalogue: Callable[[], list[Insignia]]
    #: The ids of those that a player has.
    earned: Callable[[Player], list[str]]


ALPHA = Insignia("alpha", texts.ALPHA_INSIGNIA, texts.ALPHA_INSIGNIA_DESCRIPTION)

_sources: list[InsigniaSource] = []
#: As of this process's latest look at the catalogues.
_known = {ALPHA.id: ALPHA}


def register(source: InsigniaSource) -> None:
    _sources.append(source)


def all_insignia() -> list[Insignia]:
    found = [ALPHA, *(insignia for source in _sources for insignia in source.catalogue())]
    _known.update((insignia.id, insignia) for insignia in found)
    return found


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerCard:
    name: str
    icon: str
    is_icon_shiny: bool
    insignia: Insignia | None


def card_of(player: Player) -> PlayerCard:
    """Makes no query, so that a list of players needs none, but for an insignia new to it."""
    if player.insignia and player.insignia not in _known:
        all_insignia()
    return PlayerCard(
        name=player.name,
        icon=player.icon,
        is_icon_shiny=player.is_icon_shiny,
        insignia=_known.get(player.insignia),
    )


def insignia_of(player: Player) -> list[Insignia]:
    user = player.user
    earned = {key for source in _sources for key in source.earned(player)}
    if user and timezone.localdate(user.date_joined) <= settings.ALPHA_UNTIL:
        earned.add(ALPHA.id)
    return [insignia for insignia in all_insignia() if insignia.id in earned]
