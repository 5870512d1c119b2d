"""Every write to a journey.

A write plays outside any transaction, then commits only if the row is still at the revision that
it read. So no lock is held while the engine runs, and of two racing writes exactly one is kept.
"""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from accounts.rates import allows
from games.pokerpg.bosses import actions as bosses
from games.pokerpg.bosses.queries import news_for, prize_owed, this_week
from games.pokerpg.careers import actions as careers
from games.pokerpg.careers.queries import gimmicks_of, standing_of
from games.pokerpg.careers.trials.queries import pack_for
from games.pokerpg.content.published import content_of
from games.pokerpg.engine.career.pursuits import Prize
from games.pokerpg.engine.career.trial import NO_TRIAL, Trial
from games.pokerpg.engine.career.viewing.achievements import announced
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import STATE_BITS
from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.entries import (
    AdoptPack,
    CareerUpdate,
    Entry,
    Moment,
    Origin,
    Outside,
    TimePasses,
)
from games.pokerpg.engine.journey.events import Ended
from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.nest.care import has_warmed
from games.pokerpg.engine.journey.play import (
    Played,
    begin,
    can_adopt,
    changes_the_terms,
    play,
    play_in_place,
)
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.changes import BossPrize
from games.pokerpg.engine.journey.weekly.presence import boss_here, may_meet_bosses
from games.pokerpg.engine.narration.journey.refusals import lent_to
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.journeys import refusals
from games.pokerpg.journeys.adoption import pack_offered_to
from games.pokerpg.journeys.groups import announce_change, announce_due
from games.pokerpg.journeys.history.actions import note_bouts
from games.pokerpg.journeys.messages import (
    CommandRequest,
    PlayedMessage,
    RefusalCode,
    StartRequest,
    StateMessage,
)
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.queries import room_refusal
from games.pokerpg.journeys.refusals import Refused
from games.pokerpg.journeys.storage import Save, beats_in, entry_in, origin_in
from games.site import statements

logger = logging.getLogger(__name__)


def start(player: Player, request: StartRequest, trial: Trial = NO_TRIAL) -> PlayedMessage:
    with transaction.atomic():
        # One start at a time for each player, or two could both pass for the twelfth.
        Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        if earlier := player.journeys.filter(start_id=request.id).first():
            return _repeat_start(earlier, request)
        origin = Origin(
            setup=request.setup,
            standing=trial.applied_to(standing_of(player)),
            seed=secrets.randbits(STATE_BITS),
            pack=pack_for(trial),
            moment=moment_at(request.hour),
        )
        return set_out(player, request.id, origin)


def set_out(player: Player, start_id: UUID, origin: Origin) -> PlayedMessage:
    """Call it in a transaction that holds the player's row."""
    if reason := room_refusal(Journey.objects.of(player).under_way().count()):
        raise Refused(RefusalCode.TOO_MANY_JOURNEYS, reason)
    with engine_refusals():
        played = begin(origin, content_of(origin.pack))
    save = Save(uuid4(), player.pk, revision=0, played_revision=0, state=played.journey)
    Journey.objects.create(id=save.id, player=player, start_id=start_id, **save.columns())
    save.log_entry(origin, played.beats).save()
    careers.record(player.pk, None, Situation(save.state, save.content), played.events)
    return PlayedMessage(id=start_id, beats=played.beats, state=save.message)


def resume(player: Player | None, journey_id: UUID) -> StateMessage:
    """The journey as it is now: on the live pack if it can, abreast of clock and career."""
    save = _find(player, journey_id)
    if save.copy_of:
        return save.message
    save = _on_the_clock(_on_live_pack(save))
    save, _ = _on_the_boss(save)
    return _on_the_career(save, news=[])[0].message


def perform(player: Player | None, journey_id: UUID, request: CommandRequest) -> PlayedMessage:
    if player and not allows("journey_command", player.pk):
        raise Refused(RefusalCode.TOO_FAST, refusals.TOO_FAST)
    while True:
        save = _find(player, journey_id)
        try:
            return _play(save, request)
        except (Refused, _LostRaceError) as obstacle:
            # Looking for a repeat only now keeps that query out of the usual case.
            if earlier := LogEntry.objects.filter(journey=save.id, command_id=request.id).first():
                return _repeat_command(_find(player, journey_id), earlier, request)
            if isinstance(obstacle, Refused):
                raise


@transaction.atomic
def delete(player: Player | None, journey_id: UUID) -> None:
    row = Journey.objects.of(player).select_for_update().filter(id=journey_id).first()
    if row is None:
        raise refusals.not_found()
    # A save that can no longer be read must still be deletable.
    with suppress(UnreadableSaveError):
        if room := Save.of(row).state.lent_to:
            raise Refused(RefusalCode.ILLEGAL, lent_to(room))
    row.delete()
    announce_change(journey_id, None)


def change_from_room(save: Save, change: RoomChange | BossPrize) -> tuple[Save, list[Beat]]:
    """Call it in the room's transaction, holding the journey's row, so both commit or neither."""
    entry = _entry(change, save.state.moment.hour)
    played = play(save.state, entry, save.content)
    revision = save.revision + 1
    save = replace(save, revision=revision, played_revision=revision, state=played.journey)
    if news := _commit(save, entry, played):
        save, told = _on_the_career(save, news)
        return save, [*played.beats, *told]
    return save, played.beats


@transaction.atomic
def open_sandbox(save: Save) -> None:
    """Stores the copy of a reported journey, in place of this triager's last one."""
    close_sandbox(save.player_id)
    Journey.objects.create(
        id=save.id,
        player_id=save.player_id,
        start_id=save.id,
        copy_of_id=save.copy_of,
        **save.columns() | {"egg_due_at": None},
    )


def close_sandbox(player_id: int) -> None:
    Journey.objects.filter(player=player_id, copy_of__isnull=False).delete()


def notice_ready_eggs() -> None:
    """Marks each journey whose egg the clock has made ready, and wakes its open screens.

    The egg hatches only when a screen resumes the journey, so that somebody is there to see it.
    """
    due = Journey.objects.filter(egg_due_at__lte=timezone.now())
    for journey_id in list(due.values_list("id", flat=True)):
        if due.filter(id=journey_id).update(egg_due_at=None, has_ready_egg=True):
            announce_due(journey_id)


class _LostRaceError(Exception):
    """Another write got to the journey between our reading it and our commit."""


def _find(player: Player | None, journey_id: UUID) -> Save:
    if save := player and Save.find(player.pk, journey_id):
        return save
    raise refusals.not_found()


def _play(save: Save, request: CommandRequest) -> PlayedMessage:
    # A change from outside while the command was on its way does not make the command stale.
    if not save.played_revision <= request.revision <= save.revision:
        raise Refused(RefusalCode.STALE, refusals.STALE, save.message)

    entry, encounter = _entry(request.command, request.hour), save.state.encounter
    with engine_refusals():
        played = play_in_place(save.state, entry, save.content)
    revision = save.revision + 1
    save = replace(save, revision=revision, played_revision=revision)
    beats = played.beats
    if news := _commit(save, entry, played, request.id):
        save, told = _on_the_career(save, news)
        beats = [*beats, *told]
    save, told = _on_the_boss(save)
    save = _on_live_pack(save)
    answer = PlayedMessage(id=request.id, beats=[*beats, *told], state=save.message)
    if encounter and encounter is not save.state.encounter:
        encounter.battle.take_apart()
    save.put_aside()
    return answer


def _on_live_pack(save: Save) -> Save:
    """Adopt its channel's pack, newer or older, if the engine allows it now."""
    if save.copy_of:
        return save
    try:
        pack = pack_offered_to(save)
        if pack in (save.state.pack, save.declined_pack):
            return save
        content = content_of(pack)
        if can_adopt(save.state, save.content, content):
            return _change_from_outside(save, AdoptPack(pack=pack), content)[0]
        if changes_the_terms(save.state, save.content, content):
            Journey.objects.filter(id=save.id).update(declined_pack=pack)
        return save
    except Exception:
        # The journey is whole on the pack that it has, so a bad pack never locks a player out.
        logger.exception("Journey %s could not adopt the live pack", save.id)
        return save


def _on_the_clock(save: Save) -> Save:
    if not has_warmed(save.state, int(time.time())):
        return save
    return _change_from_outside(save, TimePasses(), save.content)[0]


def _on_the_boss(save: Save) -> tuple[Save, list[Beat]]:
    """On a final route: take any prize that is owed, and hear how the account stands this week."""
    state = save.state
    if state.result or state.encounter or not may_meet_bosses(Situation(state, save.content)):
        return save, []
    beats: list[Beat] = []
    if state.boss_news and (prize := prize_owed(save.player_id, save.id)):
        save, beats = _change_from_outside(save, prize, save.content)
    if state.boss_news or boss_here(Situation(state, save.content), this_week()):
        news = news_for(save.player_id)
        if news != save.state.boss_news and not save.state.encounter:
            save, _ = _change_from_outside(save, news, save.content)
    return save, beats


def _on_the_career(save: Save, news: list[Prize]) -> tuple[Save, list[Beat]]:
    """Announce these prizes, and take any gimmick that this journey or another has earned."""
    standing = save.state.standing
    if save.state.result or not standing.follows_career:
        return save, []
    gimmicks = standing.gimmicks.joined(gimmicks_of(save.player_id))
    if gimmicks == standing.gimmicks and not news:
        return save, []
    tags = tuple(Tag(each.id, each.name, each.detail) for each in announced(news, save.content))
    return _change_from_outside(save, CareerUpdate(gimmicks=gimmicks, news=tags), save.content)


def _change_from_outside(save: Save, change: Outside, content: Content) -> tuple[Save, list[Beat]]:
    entry = _entry(change, save.state.moment.hour)
    played = play(save.state, entry, content)
    changed = replace(save, revision=save.revision + 1, state=played.journey)
    try:
        _commit(changed, entry, played)
    except _LostRaceError:
        row = Journey.objects.filter(id=save.id).first()
        return (Save.of(row) if row else save), []
    return changed, played.beats


def _commit(
    save: Save, entry: Entry, played: Played, command_id: UUID | None = None
) -> list[Prize]:
    """Write the revision that follows the stored one: snapshot, log and career, or none.

    Returns what the career won by it.
    """
    # A state that cannot be shown must fail here, before it replaces one that can.
    _ = save.message
    columns = save.columns()
    if command_id:
        columns["played_at"] = timezone.now()
    log_entry = save.log_entry(entry, played.beats, command_id)
    with transaction.atomic():
        if not statements.update(Journey, columns, id=save.id, revision=save.revision - 1):
            raise _LostRaceError
        try:
            statements.insert(log_entry)
        except IntegrityError as error:
            # We hold the row and its next revision, so what collides is the command's id.
            raise Refused(RefusalCode.ID_REUSED, refusals.ID_REUSED) from error
        note_bouts(save, played.events)
        if save.copy_of:
            announce_change(save.id, save.revision)
            return []
        now = Situation(save.state, save.content)
        # This may lock the player, which the Arena and rooms too do before any counter.
        with engine_refusals():
            prizes = bosses.note_journey(save.player_id, save.id, now, played.events)
        prizes += careers.record(save.player_id, save.id, now, played.events)
        if any(isinstance(event, Ended) for event in played.events):
            careers.finish(save.player_id, save.id, now, daily=save.daily)
        announce_change(save.id, save.revision)
    return prizes


def _repeat_start(row: Journey, request: StartRequest) -> PlayedMessage:
    first = row.log.get(revision=0)
    if origin_in(first).setup != request.setup:
        raise Refused(RefusalCode.ID_REUSED, refusals.ID_REUSED)
    return PlayedMessage(id=request.id, beats=beats_in(first), state=Save.of(row).message)


def _repeat_command(save: Save, earlier: LogEntry, request: CommandRequest) -> PlayedMessage:
    if entry_in(earlier).input != request.command:
        raise Refused(RefusalCode.ID_REUSED, refusals.ID_REUSED)
    return PlayedMessage(id=request.id, beats=beats_in(earlier), state=save.message)


def moment_at(hour: int) -> Moment:
    return Moment(now=int(time.time()), hour=hour)


def _entry(cause: Command | Outside, hour: int) -> Entry:
    return Entry(input=cause, moment=moment_at(hour), entropy=secrets.randbits(STATE_BITS))


@contextmanager
def engine_refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refused(RefusalCode.ILLEGAL, str(refusal)) from None
