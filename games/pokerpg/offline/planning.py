"""Works out what a batch comes to, outside any transaction."""

from dataclasses import dataclass, field, replace
from http import HTTPStatus
from uuid import UUID, uuid4

from accounts.models import Player
from games.pokerpg.content.published import content_of
from games.pokerpg.engine.journey.entries import Entry, Origin, Restored
from games.pokerpg.engine.journey.play import Played, begin
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.engine.offline.packing import pack_journey, unpack_journey
from games.pokerpg.engine.offline.plausibility import plausible_sequel
from games.pokerpg.engine.offline.steps import origin_from
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.version import rules_version
from games.pokerpg.journeys.messages import Checkpoint
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save
from games.pokerpg.offline import texts
from games.pokerpg.offline.footing import Tail, tail_after
from games.pokerpg.offline.messages import Batch, QueuedStep, Remark
from games.pokerpg.offline.models import Delivery
from games.pokerpg.offline.replaying import Replayed, verify
from games.site.problems import ApiError


@dataclass(slots=True, kw_only=True)
class Plan:
    journey_id: UUID
    state: State
    #: The journey to write on, and the revision after which its log gives way. None makes one.
    row: Journey | None = None
    parting: int = 0
    undone: list[object] = field(default_factory=list)
    #: The first entry of a new journey, and what it made happen.
    opening: tuple[Origin | Entry, Played] | None = None
    run: list[Replayed] = field(default_factory=list)
    #: Takes the device's word for all that follows the run.
    trust: Entry | None = None
    was_over: bool = False
    #: How many of the queue's steps this settles.
    settled: int = 0
    remarks: list[Remark] = field(default_factory=list)
    rival_id: UUID | None = None

    @property
    def changes_a_journey(self) -> bool:
        return bool(self.opening or self.run or self.trust)


def plan_for(player: Player, batch: Batch, base: Checkpoint, taken: int) -> Plan:
    """`base` is the checkpoint after the `taken` steps that earlier batches brought."""
    steps = batch.steps[taken - batch.offset :]
    row = Journey.objects.filter(id=base.journey).first()
    is_foreign = _is_foreign(player, base, row)
    if is_foreign and not batch.is_from_file:
        raise ApiError(HTTPStatus.FORBIDDEN, "not_yours", texts.NOT_YOURS)
    row = None if is_foreign else row
    if row and (room := Save.of(row).state.lent_to):
        raise ApiError(HTTPStatus.CONFLICT, "lent", texts.LENT.format(room=room))

    if base.revision is None:
        is_spent = is_foreign or Delivery.objects.filter(source=base.journey).exists()
        plan = _from_seed(batch, base, row, is_spent=is_spent)
    else:
        state = unpack_journey(base.save)
        tail = tail_after(row, base.revision, next(iter(steps), None)) if row else None
        if row is None or tail is None:
            plan = _as_copy(state, row)
        elif not (row.result and tail.entries):
            plan = _in_place(state, row, base.revision, tail)
        elif len(steps) <= 1 and _has_ended(batch):
            # The lost command ended the journey here and there, and the server's ending is ranked.
            return Plan(journey_id=row.id, state=state, row=row, settled=len(steps))
        else:
            plan = _as_copy(state, row)
    _take(plan, batch, steps, taken)
    return plan


def _is_foreign(player: Player, base: Checkpoint, row: Journey | None) -> bool:
    if row:
        return row.player_id != player.pk
    # A guest who signed in is gone, and what they held is the account's.
    return base.player != player.pk and Player.objects.filter(pk=base.player).exists()


def _has_ended(batch: Batch) -> bool:
    try:
        return unpack_journey(batch.snapshot).result is not None
    except ValueError:
        return False


def _from_seed(batch: Batch, seed: Checkpoint, row: Journey | None, *, is_spent: bool) -> Plan:
    assert batch.outset
    origin = origin_from(seed.save, batch.outset.setup, batch.outset.moment)
    try:
        played = begin(origin, content_of(seed.pack))
    except Refusal as refusal:
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "illegal", str(refusal)) from None
    if is_spent:
        return _as_copy(played.journey, row)
    return Plan(journey_id=seed.journey, state=played.journey, opening=(origin, played))


def _in_place(state: State, row: Journey, parting: int, tail: Tail) -> Plan:
    undone = tail.events_from(state)
    return Plan(journey_id=row.id, state=state, row=row, parting=parting, undone=undone)


def _as_copy(state: State, rival: Journey | None) -> Plan:
    """A journey of its own, whose career begins where the two part."""
    state.lent_to = None
    state.marks = replace(state.marks, is_unverified=True)
    return Plan(
        journey_id=uuid4(),
        state=state,
        opening=(_restoring(state), Played(state, [], [])),
        remarks=[Remark.FORKED if rival else Remark.COPIED],
        rival_id=rival.id if rival else None,
    )


def _take(plan: Plan, batch: Batch, steps: list[QueuedStep], taken: int) -> None:
    content, spent_ids = content_of(plan.state.pack), set()
    plan.was_over = plan.state.result is not None
    if plan.row:
        earlier = plan.row.log.filter(command_id__in=[step.id for step in steps])
        found = earlier.filter(revision__lte=plan.parting).values_list("command_id", flat=True)
        spent_ids = {each for each in found if each}
    start = plan.state
    plan.state, plan.run = verify(start, steps, content, spent_ids)
    plan.settled = len(plan.run)
    if plan.settled == len(steps):
        return

    left = max(batch.length - taken, len(steps))
    # The seal vouches for the rules under which the device left: the device's word is not asked.
    has_excuse = batch.base.rules != rules_version()
    sequel = plausible_sequel(start, batch.snapshot, left, content) if has_excuse else None
    if sequel is None:
        plan.remarks.append(Remark.CUT)
        return
    sequel.marks = replace(start.marks, played_offline=True, is_unverified=True)
    plan.state, plan.trust, plan.settled = sequel, _restoring(sequel), left
    plan.remarks.append(Remark.TRUSTED)


def _restoring(state: State) -> Entry:
    return Entry(Restored(save=pack_journey(state)), state.moment, entropy=None)
