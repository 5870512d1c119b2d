"""Reads what is published. Games come here, and never to the draft tables."""

from functools import lru_cache

from games.packs.editions import Edition
from games.packs.models import Channel, ChannelName, Pack


class NothingPublishedError(LookupError):
    def __init__(self) -> None:
        super().__init__("Nenhum pacote foi publicado ainda. Rode “manage.py bootstrap”.")


def pack_number(channel: ChannelName = ChannelName.LIVE) -> int:
    """Asks the database each time, so that every process sees a release at once."""
    number = Channel.objects.filter(name=channel).values_list("pack", flat=True).first()
    if number is None:
        raise NothingPublishedError
    return number


@lru_cache(maxsize=16)
def edition_of(number: int) -> Edition:
    """A pack never changes, so each process reads and loads it once."""
    return Pack.objects.get(number=number).edition()


def edition_on(channel: ChannelName = ChannelName.LIVE) -> Edition:
    """What a channel holds now: an empty edition before the first release."""
    try:
        return edition_of(pack_number(channel))
    except NothingPublishedError:
        return Edition()
