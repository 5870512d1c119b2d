"""Every write to packs and channels: publish, promote, roll back, amend."""

from collections.abc import Callable, Iterable

from django.db import transaction

from accounts.models import User
from accounts.permissions import require
from games.packs.editions import Edition
from games.packs.groups import RELEASES
from games.packs.models import Channel, ChannelName, Pack, Release
from games.packs.permissions import PROMOTE, PUBLISH, ROLL_BACK
from games.packs.published import edition_of, edition_on
from games.packs.sections import Problem, Section, all_sections
from games.site.broadcast import broadcast


class NotReleasedError(Exception):
    """Nothing changed, for a reason that staff can read."""


class InvalidContentError(NotReleasedError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(str(problem) for problem in problems))
        self.problems = problems


@transaction.atomic
def publish(
    *,
    by: User,
    note: str = "",
    channel: ChannelName = ChannelName.LIVE,
    sections: Iterable[Section[object]] | None = None,
) -> Pack:
    """Pack the draft and release it. Sections that are not chosen stay as the channel has them."""
    require(by, PUBLISH)
    if channel == ChannelName.LIVE:
        require(by, PROMOTE)
    channels = _lock_channels()
    current = edition_on(channel)
    edition = current.with_draft(all_sections() if sections is None else sections)
    if edition is current:
        raise NotReleasedError("Não há nada de novo para publicar.")
    pack = _store(edition, note=note, author=by)
    _release(channels, channel, pack, Release.Kind.PUBLISH, by)
    return pack


@transaction.atomic
def promote(pack: Pack, *, by: User) -> None:
    """Make a tested pack the one that every player gets."""
    require(by, PROMOTE)
    channels = _lock_channels()
    if channels[ChannelName.TEST].pack_id != pack.number:
        raise NotReleasedError(f"O pacote {pack.number} não está no canal de teste.")
    _put_live(channels, pack, Release.Kind.PROMOTE, by)


@transaction.atomic
def roll_back(pack: Pack, *, by: User) -> None:
    """Give players a pack that they have had before. The draft stays as it is."""
    require(by, ROLL_BACK)
    channels = _lock_channels()
    if not pack.releases.filter(channel=ChannelName.LIVE).exists():
        raise NotReleasedError(f"O pacote {pack.number} nunca esteve no ar.")
    _put_live(channels, pack, Release.Kind.ROLL_BACK, by)


@transaction.atomic
def amend(change: Callable[[Edition], Edition], *, note: str) -> Pack | None:
    """Release a change of the site's own on top of each channel's pack, with none of the draft.

    For start-up and the command line, which have no user. Returns the new live pack, if any.
    """
    channels = _lock_channels()
    is_testing = _is_testing(channels)
    live = _amend_channel(channels, ChannelName.LIVE, change, note)
    if is_testing:
        _amend_channel(channels, ChannelName.TEST, change, note)
    return live


def _amend_channel(
    channels: dict[str, Channel], name: ChannelName, change: Callable[[Edition], Edition], note: str
) -> Pack | None:
    current = edition_on(name)
    if (edition := change(current)) is current:
        return None
    pack = _store(edition, note=note, author=None)
    _release(channels, name, pack, Release.Kind.AMEND, None)
    return pack


def _lock_channels() -> dict[str, Channel]:
    """Queue releases, so that none builds on a pack that another is replacing."""
    Channel.objects.bulk_create([Channel(name=name) for name in ChannelName], ignore_conflicts=True)
    return {row.name: row for row in Channel.objects.select_for_update().order_by("name")}


def _is_testing(channels: dict[str, Channel]) -> bool:
    return channels[ChannelName.TEST].pack_id != channels[ChannelName.LIVE].pack_id


def _check(edition: Edition) -> None:
    if problems := edition.problems():
        raise InvalidContentError(problems)


def _store(edition: Edition, *, note: str, author: User | None) -> Pack:
    _check(edition)
    # SQLite gives out again the number of a pack whose transaction was undone.
    edition_of.cache_clear()
    return Pack.objects.create(
        document=edition.document, digest=edition.digest(), note=note, author=author
    )


def _put_live(channels: dict[str, Channel], pack: Pack, kind: Release.Kind, author: User) -> None:
    if channels[ChannelName.LIVE].pack_id == pack.number:
        raise NotReleasedError(f"O pacote {pack.number} já está no ar.")
    # The rules may have changed since the pack was made.
    _check(edition_of(pack.number))
    _release(channels, ChannelName.LIVE, pack, kind, author)


def _release(
    channels: dict[str, Channel],
    name: ChannelName,
    pack: Pack,
    kind: Release.Kind,
    author: User | None,
) -> None:
    """Move a pointer. The test channel follows the live one unless it holds a pack of its own."""
    test_follows = name == ChannelName.LIVE and not _is_testing(channels)
    channels[name].pack = pack
    channels[name].save()
    Release.objects.create(channel=name, pack=pack, kind=kind, author=author)
    message = {"type": "pack.released", "channel": name.value, "pack": pack.number}
    transaction.on_commit(lambda: broadcast(RELEASES, message), robust=True)
    if test_follows:
        _release(channels, ChannelName.TEST, pack, kind, author)
