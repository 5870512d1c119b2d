"""What a move is worth to each tier of enemy, in thousandths of a Pokémon's HP.

All three rehearse the move on the real rules. They differ in how much of the result they notice.
"""

from dataclasses import dataclass

from games.pokerpg.engine.battle.changes.conditions import discard
from games.pokerpg.engine.battle.events import (
    Damaged,
    Event,
    GuardChanged,
    Healed,
    Kind,
    LookChanged,
    Noted,
    StageChanged,
    StatusChanged,
)
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.rehearsal import Rehearsal, rehearse, try_out
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.snapshot import Snapshot
from games.pokerpg.engine.battle.turn.actions import UseMove
from games.pokerpg.engine.battle.turn.choices import obstacle_to
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.pokemon import Status

_WHOLE = 1000
_KNOCKOUT = 600
_STATUS = 250
#: A whole Guard, worn down, and the Ruin at its end.
_GUARD, _RUIN = 700, 500
#: How many turns ahead a boss expects a change to pay off, at most.
_FARTHEST = 5
#: What a status costs its victim each turn: in HP, and in percent of its turns.
_TOLLS = {
    Status.BURN: (62, 0),
    Status.POISON: (125, 0),
    Status.TOXIC: (150, 0),
    Status.PARALYSIS: (0, 25),
    Status.SLEEP: (0, 60),
    Status.FREEZE: (0, 80),
}
#: What any other lingering harm is taken to cost a foe each turn.
_NUISANCE = 30
_HAZARD = 90
#: So that a move that works counts for more than one that does not.
_TRIFLE = 5


def pace_of(tried: Rehearsal, worth: int) -> int:
    """What a worth comes to in a turn, counting misses and turns spent charging or resting."""
    flags = tried.use.flags
    knocks_out = any(isinstance(each, Damaged) and not each.hp for each in tried.events)
    turns = 2 if "charge" in flags or ("recharge" in flags and not knocks_out) else 1
    return worth * tried.accuracy // (100 * turns)


class BruteForce:
    """A wild Pokémon sees only how hard it would hit."""

    def __init__(self, user: Fighter) -> None:
        self.user = user
        self._as_it_was = Snapshot(user.battle)

    def worth_of(self, action: UseMove) -> int | None:
        """None for a move that it can tell will not work."""
        if MOVES[action.move_id].category is Category.STATUS:
            return 0
        with self._as_it_was:
            hits = try_out(self.user, action.move_id, self._target_of(action)).use.hits
        return sum(hit.total_damage for hit in hits if hit.target.side is not self.user.side)

    def _target_of(self, action: UseMove) -> Fighter | None:
        return None if action.target is None else self.user.battle.fighter(action.target)


class Tactics(BruteForce):
    """A hunter also weighs accuracy, knockouts, statuses, healing and harm to its own side."""

    def worth_of(self, action: UseMove) -> int | None:
        with self._as_it_was:
            tried = try_out(self.user, action.move_id, self._target_of(action))
            return self._worth(tried) if tried.works else None

    def _worth(self, tried: Rehearsal) -> int:
        return pace_of(tried, sum(self._event_worth(event) for event in tried.events))

    def _event_worth(self, event: Event) -> int:
        match event:
            case Damaged(uid=uid):
                gain = -_WHOLE * event.amount // event.max_hp - (0 if event.hp else _KNOCKOUT)
            case Healed(uid=uid):
                gain = _WHOLE * event.amount * 3 // (4 * event.max_hp)
            case StatusChanged(uid=uid):
                gain = self._status_cost(uid, event.before) - self._status_cost(uid, event.after)
            case GuardChanged(uid=uid):
                gain = _GUARD * event.change // event.full - (0 if event.left else _RUIN)
            case _:
                return 0
        return gain if self._is_friend(uid) else -gain

    def _status_cost(self, uid: int, status: Status | None) -> int:
        return _STATUS if status else 0

    def _is_friend(self, uid: int) -> bool:
        return self.user.battle.fighter(uid).side is self.user.side


@dataclass(frozen=True, slots=True)
class _Blow:
    """An attack by someone on someone else, and the HP that the target had when it was weighed."""

    user: Fighter
    move_id: str
    target: Fighter
    hp: int

    def worth(self) -> int:
        """Always from the same HP, so that only a change of conditions changes it."""
        pokemon, hp = self.target.pokemon, self.target.hp
        pokemon.hp = self.hp
        tried = rehearse(self.user, self.move_id, self.target)
        pokemon.hp = hp
        hit = tried.hit_on(self.target)
        return pace_of(tried, _WHOLE * hit.total_damage // self.target.max_hp) if hit else 0


def _best_blow(users: list[Fighter], targets: list[Fighter]) -> tuple[_Blow | None, int]:
    blows = [
        _Blow(user, known.id, target, target.hp)
        for user in users
        for known in user.moves
        if MOVES[known.id].category is not Category.STATUS and not obstacle_to(user, known)
        for target in targets
    ]
    weighed = ((blow, blow.worth()) for blow in blows)
    return max(weighed, key=lambda each: each[1], default=(None, 0))


def _turns_to_fell(fighters: list[Fighter], worth_a_turn: int) -> int:
    left = sum(_WHOLE * each.hp // each.max_hp for each in fighters)
    return max(1, -(-left // max(1, worth_a_turn)))


class Strategy(Tactics):
    """A boss also knows the race that it is in: its best blow against the worst that it faces.

    It prices a stage, a screen or a weather by trying both blows again after the change.
    """

    def __init__(self, user: Fighter) -> None:
        super().__init__(user)
        self._ours, self._dealt = _best_blow([user], user.foes)
        self._theirs, self._taken = _best_blow(user.foes, [user])
        self._lead = self._speed_lead()
        to_win = _turns_to_fell(user.foes + user.side.opposite.reserves, self._dealt)
        to_lose = _turns_to_fell([user], self._taken)
        self._may_fall_first = to_lose == 1 and self._lead <= 0
        self._turns_ahead = min(to_win, to_lose, _FARTHEST + 1) - 1

    def _worth(self, tried: Rehearsal) -> int:
        worth = sum(self._event_worth(event) for event in tried.events)
        if self._turns_ahead and any(map(_lingers, tried.events)):
            worth += self._race_gain()
        worth = pace_of(tried, worth)
        if self._may_fall_first and tried.use.priority <= 0:
            worth //= 2
        return worth + _TRIFLE

    def _race_gain(self) -> int:
        ours, theirs = self._ours, self._theirs
        if not self.user.is_standing or not self.user.foes:
            return 0
        # What lasts only for this turn, as Protect does, changes no race.
        for volatile in list(self.user.volatiles.values()):
            if volatile.turns_left == 1:
                discard(volatile)
        gain = 0
        if ours and ours.target.is_standing:
            gain += ours.worth() - self._dealt
        if theirs and theirs.user.is_standing:
            gain += self._taken - theirs.worth()
        return gain * self._turns_ahead + (self._speed_lead() - self._lead) * self._taken // 2

    def _speed_lead(self) -> int:
        """1 if it moves before the foe that it fears most, -1 if after, 0 on a tie."""
        if self._theirs is None:
            return 0
        user, hooks = self.user, self.user.battle.hooks
        gap = user.effective_speed - self._theirs.user.effective_speed
        lead = (gap > 0) - (gap < 0)
        return -lead if hooks.ask(Effect.reverses_speed, user, None, user) else lead

    def _event_worth(self, event: Event) -> int:
        if not isinstance(event, Noted) or event.line != "start":
            return super()._event_worth(event)
        other_side = self.user.side.opposite
        if event.side != other_side.index:
            return 0
        if event.credit.kind is Kind.SIDE:
            return _HAZARD * len(other_side.reserves)
        return self._taken if event.credit.id == "flinch" else _NUISANCE * self._turns_ahead

    def _status_cost(self, uid: int, status: Status | None) -> int:
        if status is None:
            return 0
        hp, percent_of_turns = _TOLLS[status]
        a_turn = self._dealt if self._is_friend(uid) else self._taken
        return (hp + a_turn * percent_of_turns // 100) * (self._turns_ahead + 1)


def _lingers(event: Event) -> bool:
    if isinstance(event, Noted):
        return event.line in ("start", "end")
    return isinstance(event, StageChanged | StatusChanged | LookChanged)
