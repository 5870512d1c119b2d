"""What a device takes away, and what it is told of a queue."""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from uuid import uuid4

from pydantic import TypeAdapter

from accounts.models import Player
from games.packs.models import ChannelName, Release
from games.pokerpg.careers.queries import career_of
from games.pokerpg.careers.records import career_view
from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.engine.career.pursuits import Prize
from games.pokerpg.engine.career.standing import standing_from
from games.pokerpg.engine.career.viewing.achievements import announced
from games.pokerpg.engine.codec import encode
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import STATE_BITS
from games.pokerpg.engine.journey.entries import Origin
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.journey.setup import Mode, Setup
from games.pokerpg.engine.journey.viewing import creation_view
from games.pokerpg.engine.offline.career import copy_of
from games.pokerpg.engine.offline.packing import unpack_journey
from games.pokerpg.engine.version import rules_version
from games.pokerpg.journeys.actions import moment_at
from games.pokerpg.journeys.checkpoints import seal
from games.pokerpg.journeys.messages import Checkpoint
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.queries import card_of, journeys_of
from games.pokerpg.journeys.storage import Save
from games.pokerpg.offline import texts
from games.pokerpg.offline.messages import BatchReceipt, Fork, ForkLine, Kit, Remark
from games.pokerpg.offline.models import Delivery
from games.site.problems import ApiError

SEEDS = 5
#: Clocks that differ by less are not worth a word.
TOLERATED_SECONDS = 300

_CHECKPOINT = TypeAdapter(Checkpoint)


def kit_for(player: Player) -> Kit:
    pack = live_pack_number()
    content = content_of(pack)
    ledger, prizes = career_of(player, content)
    standing = standing_from(ledger, prizes, content)
    blank = Origin(
        setup=Setup(mode=Mode.EASY), standing=standing, seed=0, pack=pack, moment=moment_at(0)
    )
    return Kit(
        player=player.pk,
        now=blank.moment.now,
        rules=rules_version(),
        pack=pack,
        journeys=journeys_of(player),
        checkpoints=list(_checkpoints(player)),
        seeds=[_seed(player, blank) for _ in range(SEEDS)],
        creation=creation_view(content, standing),
        career=copy_of(ledger, prizes),
        records=career_view(player, content),
        forks=list(_forks(player)),
    )


def _checkpoints(player: Player) -> Iterator[Checkpoint]:
    for row in Journey.objects.of(player).under_way():
        # One save that cannot be read must not keep the others from the device.
        with suppress(UnreadableSaveError):
            if checkpoint := Save.of(row).checkpoint:
                yield checkpoint


def _seed(player: Player, blank: Origin) -> Checkpoint:
    origin = encode(replace(blank, seed=secrets.randbits(STATE_BITS)), Origin)
    return seal(uuid4(), player.pk, None, blank.pack, json.dumps(origin))


def _forks(player: Player) -> Iterator[Fork]:
    for delivery in player.deliveries.exclude(rival_id=None).order_by("pk"):
        ids = [delivery.rival_id, delivery.journey_id]
        rows = Journey.objects.of(player).in_bulk(ids)
        if len(rows) == len(ids):
            first, second = (_line(rows[each]) for each in ids)
            yield Fork(first=first, second=second)


def _line(row: Journey) -> ForkLine:
    return ForkLine(card=card_of(row), seconds_played=Save.of(row).state.tally.seconds_played)


def pack_text(player: Player | None, number: int) -> str:
    """One that has been live, or that a journey of the player's is on: never somebody's draft."""
    was_live = Release.objects.filter(channel=ChannelName.LIVE, pack__number=number).exists()
    if not was_live and not Journey.objects.of(player).filter(pack=number).exists():
        raise ApiError(HTTPStatus.NOT_FOUND, "not_found", texts.NO_PACK)
    return content_of(number).derive(_as_text)


def _as_text(content: Content) -> str:
    return json.dumps(encode(content, Content), ensure_ascii=False, separators=(",", ":"))


def head_of(delivery: Delivery) -> Checkpoint:
    return _CHECKPOINT.validate_json(delivery.head)


def remarks_of(delivery: Delivery) -> list[Remark]:
    return [Remark(each) for each in json.loads(delivery.remarks)]


def receipt_for(delivery: Delivery, prizes: list[Prize]) -> BatchReceipt:
    head, remarks = head_of(delivery), remarks_of(delivery)
    row = Journey.objects.filter(id=delivery.journey_id, player=delivery.player_id).first()
    warnings = [
        texts.WARNINGS[remark].format(number=delivery.taken + 1)
        for remark in remarks
        if remark in texts.WARNINGS
    ]
    state = unpack_journey(head.save)
    owed = state.moment.now - int(time.time())
    if owed > TOLERATED_SECONDS and not state.result:
        warnings.append(texts.OWED.format(wait=texts.wait(owed)))
    return BatchReceipt(
        taken=delivery.taken,
        is_cut=Remark.CUT in remarks,
        head=head,
        card=card_of(row) if row else None,
        warnings=warnings,
        prizes=[medal.name for medal in announced(prizes, content_of(head.pack))],
    )
