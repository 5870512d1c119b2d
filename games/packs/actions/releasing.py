"""Making packs and moving the channels: publish, promote, roll back, amend."""

from collections.abc import Callable, Iterable, Mapping

from django.db import transaction

from accounts.models import User
from accounts.permissions import require
from games.packs.actions import announcing
from games.packs.actions.announcing import Announcement
from games.packs.actions.auditing import Deed, audit
from games.packs.actions.refusals import InvalidContentError, NotReleasedError
from games.packs.diff.merging import ConflictError
from games.packs.editions import Edition
from games.packs.groups import RELEASES
from games.packs.models import Channel, ChannelName, News, Pack, Release, Schedule
from games.packs.permissions import PROMOTE, PUBLISH, ROLL_BACK
from games.packs.published import edition_of, edition_on, edition_once_promoted
from games.packs.sections import Section, all_sections
from games.site.broadcast import broadcast

Channels = dict[str, Channel]
LIVE, TEST = ChannelName.LIVE, ChannelName.TEST


@transaction.atomic
def publish(
    *,
    by: User,
    note: str = "",
    channel: ChannelName = LIVE,
    sections: Iterable[Section[object]] | None = None,
    news: Announcement | None = None,
    seen: Mapping[str, str] | None = None,
) -> Pack:
    """Release the live pack with these sections as the draft has them.

    `seen` holds each section's `Edition.digest_of` when its diff was shown, so that nobody
    publishes an edit that a colleague saved meanwhile.
    """
    require(by, PUBLISH)
    if channel == LIVE:
        require(by, PROMOTE)
    chosen = all_sections() if sections is None else list(sections)
    channels = lock_channels()
    live = edition_on()
    edition = live.with_draft(chosen)
    if edition is live:
        raise NotReleasedError("Não há nada de novo para publicar.")
    if seen is not None and any(seen.get(s.name) != edition.digest_of(s) for s in chosen):
        raise NotReleasedError("O rascunho mudou desde que você abriu a página. Confira de novo.")
    pack = _store(edition, note=note, author=by, base=channels[LIVE].pack_id)
    if news:
        announcing.attach(news, pack, by)
    _release(channels, channel, pack, Release.Kind.PUBLISH, by)
    titles = [s.title for s in chosen if live.records(s) != edition.records(s)]
    audit(Deed.PUBLISH if channel == LIVE else Deed.TEST, by, pack, "; ".join(titles))
    return pack


@transaction.atomic
def promote(pack: Pack, *, by: User) -> Pack:
    """Give every player the pack under test. Returns the pack that went live."""
    require(by, PROMOTE)
    channels = lock_channels()
    require_under_test(channels, pack)
    return go_live(channels, pack, by)


def go_live(channels: Channels, pack: Pack, by: User, detail: str = "") -> Pack:
    """If live has moved since the pack was made, a new pack holds the changes of both."""
    edition, promoted = checked_for_promotion(pack), pack
    if pack.base_id not in (None, channels[LIVE].pack_id):
        promoted = _store(edition, note=pack.note, author=by, base=channels[LIVE].pack_id)
        detail = f"{detail} Junta o pacote {pack.number} ao que foi ao ar depois dele.".strip()
        _hand_over(pack.number, promoted)
        if channels[TEST].pack_id == pack.number:
            _release(channels, TEST, promoted, Release.Kind.PROMOTE, by)
    _release(channels, LIVE, promoted, Release.Kind.PROMOTE, by)
    promoted.schedules.waiting().update(state=Schedule.State.DONE)
    audit(Deed.PROMOTE, by, promoted, detail)
    return promoted


def checked_for_promotion(pack: Pack) -> Edition:
    try:
        edition = edition_once_promoted(pack)
    except ConflictError as conflict:
        raise NotReleasedError(
            f"{conflict} mudou no ar depois que o pacote {pack.number} foi feito. "
            "Confira o rascunho e mande-o de novo para o canal de teste."
        ) from conflict
    # The rules may have changed since the pack was made.
    _check(edition)
    return edition


@transaction.atomic
def roll_back(pack: Pack, *, by: User) -> None:
    """Give players a pack that they have had before. The draft stays as it is."""
    require(by, ROLL_BACK)
    channels = lock_channels()
    left = channels[LIVE].pack_id
    if not pack.releases.filter(channel=LIVE).exists():
        raise NotReleasedError(f"O pacote {pack.number} nunca esteve no ar.")
    if left == pack.number:
        raise NotReleasedError(f"O pacote {pack.number} já está no ar.")
    _check(edition_of(pack.number))
    _release(channels, LIVE, pack, Release.Kind.ROLL_BACK, by)
    audit(Deed.ROLL_BACK, by, pack, f"Saiu o pacote {left}.")


@transaction.atomic
def discard_test(pack: Pack, *, by: User) -> None:
    """Have the test channel follow the live one again."""
    require(by, PUBLISH if by.has_perm(PUBLISH) else PROMOTE)
    channels = lock_channels()
    require_under_test(channels, pack)
    if pack.schedules.waiting().exists():
        raise NotReleasedError(
            f"O pacote {pack.number} está agendado. Cancele o agendamento antes."
        )
    live = Pack.objects.defer("document").get(channels=LIVE)
    _release(channels, TEST, live, Release.Kind.ROLL_BACK, by)
    audit(Deed.DISCARD, by, pack)


@transaction.atomic
def amend(change: Callable[[Edition], Edition], *, note: str) -> Pack | None:
    """Release a change of the site's own on top of each channel's pack, with none of the draft.

    For start-up and the command line, which have no user. Returns the new live pack, if any.
    """
    channels = lock_channels()
    was_live, tested = channels[LIVE].pack_id, channels[TEST].pack_id
    live = _amend_channel(channels, LIVE, change, note, base=was_live)
    if tested and tested != was_live:
        base = Pack.objects.values_list("base", flat=True).get(number=tested)
        base = channels[LIVE].pack_id if base == was_live else base
        if amended := _amend_channel(channels, TEST, change, note, base=base):
            _hand_over(tested, amended)
    return live


def _amend_channel(
    channels: Channels,
    name: ChannelName,
    change: Callable[[Edition], Edition],
    note: str,
    base: int | None,
) -> Pack | None:
    current = edition_on(name)
    if (edition := change(current)) is current:
        return None
    pack = _store(edition, note=note, author=None, base=base)
    _release(channels, name, pack, Release.Kind.AMEND, None)
    audit(Deed.AMEND, None, pack, note)
    return pack


def lock_channels() -> Channels:
    """Queue releases, so that none builds on a pack that another is replacing."""
    Channel.objects.bulk_create([Channel(name=name) for name in ChannelName], ignore_conflicts=True)
    return {row.name: row for row in Channel.objects.select_for_update().order_by("name")}


def require_under_test(channels: Channels, pack: Pack) -> None:
    if channels[TEST].pack_id != pack.number:
        raise NotReleasedError(f"O pacote {pack.number} não está no canal de teste.")
    if channels[LIVE].pack_id == pack.number:
        raise NotReleasedError(f"O pacote {pack.number} já está no ar.")


def keep(edition: Edition, *, note: str, author: User | None, base: int | None) -> Pack:
    # SQLite gives out again the number of a pack whose transaction was undone.
    edition_of.cache_clear()
    return Pack.objects.create(
        document=edition.document, digest=edition.digest(), note=note, author=author, base_id=base
    )


def _store(edition: Edition, *, note: str, author: User | None, base: int | None) -> Pack:
    _check(edition)
    return keep(edition, note=note, author=author, base=base)


def _check(edition: Edition) -> None:
    if problems := edition.problems():
        raise InvalidContentError(problems)


def _hand_over(number: int, heir: Pack) -> None:
    """What waited for a pack now waits for the one that holds its changes."""
    News.objects.filter(pack=number).update(pack=heir)
    Schedule.objects.waiting().filter(pack=number).update(pack=heir)


def _release(
    channels: Channels, name: ChannelName, pack: Pack, kind: Release.Kind, author: User | None
) -> None:
    """Move a pointer. The test channel follows the live one unless it holds a pack of its own."""
    test_follows = name == LIVE and channels[TEST].pack_id == channels[LIVE].pack_id
    channels[name].pack = pack
    channels[name].save()
    Release.objects.create(channel=name, pack=pack, kind=kind, author=author)
    message = {"type": "pack.released", "channel": name.value, "pack": pack.number}
    transaction.on_commit(lambda: broadcast(RELEASES, message), robust=True)
    if name == LIVE:
        announcing.follow_live(pack)
    if test_follows:
        _release(channels, TEST, pack, kind, author)
