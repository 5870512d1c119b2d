"""Reads what is published. Games come here, and never to the draft tables."""

from functools import lru_cache

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.packs.diff.merging import replay_changes
from games.packs.editions import Edition
from games.packs.models import Channel, ChannelName, Pack, Tryout
from games.packs.permissions import PLAY_TEST
from games.site import statements


class NothingPublishedError(LookupError):
    def __init__(self) -> None:
        super().__init__("Nenhum pacote foi publicado ainda. Rode “manage.py bootstrap”.")


def pack_number(channel: ChannelName = ChannelName.LIVE) -> int:
    """Asks the database each time, so that every process sees a release at once."""
    match statements.select(Channel, ("pack",), name=channel):
        case [(int(number),)]:
            return number
    raise NothingPublishedError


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


def channel_of(user: User | AnonymousUser) -> ChannelName:
    """The test channel for those who chose it, for as long as they may play it."""
    has_chosen = user.is_authenticated and Tryout.objects.filter(user=user.pk).exists()
    return ChannelName.TEST if has_chosen and user.has_perm(PLAY_TEST) else ChannelName.LIVE


def pack_under_test() -> Pack | None:
    """None while the test channel follows the live one."""
    tested = Pack.objects.defer("document").filter(channels=ChannelName.TEST)
    return tested.exclude(channels=ChannelName.LIVE).first()


def edition_once_promoted(pack: Pack) -> Edition:
    """Raises `ConflictError` if live has since changed something that the pack changes too."""
    edition = edition_of(pack.number)
    if pack.base_id is None or pack.base_id == pack_number():
        return edition
    return replay_changes(base=edition_of(pack.base_id), changed=edition, onto=edition_on())
