"""Turns a battle's events into beats."""

from collections.abc import Callable, Iterable, Iterator

from games.pokerpg.engine.battle import events as happened
from games.pokerpg.engine.battle.bosses.bearing import BearingChanged
from games.pokerpg.engine.battle.events import Credit, Event, Kind, Noted
from games.pokerpg.engine.battle.state.battle import Battle, Side
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.narration.battle import saga
from games.pokerpg.engine.narration.battle.boss import signs_of
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.lines import SHINY, say, sentence
from games.pokerpg.engine.narration.battle.scene import (
    fighter_view,
    name_of,
    opening_scene,
    stage_view,
)
from games.pokerpg.engine.narration.battle.staging import cue_for
from games.pokerpg.engine.narration.names import status_tag, the_stat
from games.pokerpg.engine.views import beats as cues
from games.pokerpg.engine.views.basics import Meter
from games.pokerpg.engine.views.beats import Avoidance, Beat, Cue, Line, Tone
from games.pokerpg.engine.views.scene import Matchup

_RISES = ("subiu!", "subiu muito!", "disparou!")
_FALLS = ("caiu!", "caiu muito!", "despencou!")


def narrate(
    events: Iterable[Event],
    battle: Battle,
    viewer: Side,
    narrator: Callable[[object], list[Beat]] | None = None,
) -> list[Beat]:
    """`narrator` tells the events that an intervention emitted."""
    events = list(events)
    teller = _Teller(battle, viewer, events)
    beats: list[Beat] = []
    for event in events:
        if isinstance(event, happened.Aside):
            beats += narrator(event.event) if narrator else []
        else:
            beats += (beat for beat in teller.tell(event) if beat.line or beat.cue)
    return beats


def matchup_of(doublings: int) -> Matchup:
    if doublings == 0:
        return Matchup.NEUTRAL
    return Matchup.STRONG if doublings > 0 else Matchup.WEAK


def _beat(text: str = "", cue: Cue | None = None, tone: Tone = Tone.PLAIN) -> Beat:
    return Beat(Line(text, tone) if text else None, cue)


class _Teller:
    def __init__(self, battle: Battle, viewer: Side, events: list[Event]) -> None:
        self._battle = battle
        self._viewer = viewer
        #: The ability or item last named, so that a run of its changes names it once.
        self._named: Credit | None = None
        #: Whom each passes for at this point of the telling, if not as at its end.
        self._seen_as = {
            event.uid: event.was_seen_as
            for event in reversed(events)
            if isinstance(event, happened.DisguiseDropped)
        }

    def tell(self, event: Event) -> Iterator[Beat]:
        battle, viewer = self._battle, self._viewer
        match event:
            case happened.BattleStarted():
                yield _beat(cue=cues.SceneOpens(scene=opening_scene(battle, event, viewer)))
            case happened.TurnStarted():
                self._named = None
                yield _beat(f"Turno {event.number}", tone=Tone.HEADING)
            case happened.Entered(portrait) | happened.LookChanged(portrait):
                self._seen_as[portrait.uid] = portrait.seen_as
                is_new = isinstance(event, happened.Entered)
                text = f"{self._name(portrait.uid)} entrou em campo!" if is_new else ""
                fighter = fighter_view(battle, portrait, viewer)
                yield _beat(text, cues.Enters(fighter=fighter, is_new=is_new))
                if is_new and fighter.look.is_shiny and not fighter.is_ours:
                    yield _beat(SHINY, tone=Tone.GREAT)
            case happened.DisguiseDropped():
                pass
            case happened.Left(uid):
                yield _beat(cue=cues.Leaves(uid=uid, has_fainted=False))
            case happened.Fainted(uid):
                cue = cues.Leaves(uid=uid, has_fainted=True)
                yield _beat(f"{self._name(uid)} desmaiou!", cue, self._tone(uid, is_good=False))
            case happened.TriedToFlee(uid, has_escaped):
                how = "conseguiu fugir!" if has_escaped else "tentou fugir, mas não conseguiu!"
                yield _beat(f"{self._name(uid)} {how}", tone=self._tone(uid, is_good=has_escaped))
            case happened.MoveUsed():
                self._named = None
                yield self._move(event)
            case happened.MoveFailed():
                yield _beat("Mas não deu certo!")
            case happened.Dodged(uid):
                dodges = cues.Avoids(uid=uid, how=Avoidance.DODGES)
                yield _beat(f"{self._name(uid)} desviou!", dodges)
            case happened.Unaffected(uid):
                shrugs = cues.Avoids(uid=uid, how=Avoidance.IS_IMMUNE)
                yield _beat(f"Não afeta {self._name(uid)}…", shrugs)
            case happened.StrikesCounted(count):
                yield _beat("Acertou uma vez!" if count == 1 else f"Acertou {count} vezes!")
            case happened.Damaged():
                yield from self._damage(event)
            case happened.Healed():
                yield self._healing(event)
            case happened.StatusChanged():
                yield from self._status(event)
            case happened.StageChanged():
                yield from self._stage(event)
            case BearingChanged(bearing):
                yield _beat(cue=cues.BossChanges(signs=signs_of(bearing)))
            case happened.SkillUsed(uid, skill):
                acts = cues.Acts(uid=uid, type=None, is_attack=False, label=saga.skill_name(skill))
                yield _beat(saga.skill_line(skill, self._name(uid)), acts)
            case happened.GuardChanged(uid):
                worn = cues.GuardChanges(uid=uid, guard=Meter(event.left, event.full))
                yield _beat(saga.guard_line(event, self._name(uid)), worn, Tone.GOOD)
            case happened.QuarryChanged(uid):
                yield _beat(saga.quarry_line(self._name(uid)), cues.QuarryChanges(uid=uid))
            case Noted():
                is_repeat = event.line == "acts" and event.credit == self._named
                self._named = event.credit
                text = "" if is_repeat else say(event, battle, viewer, self._seen_as)
                yield _beat(text, cue_for(event, text))
            case _:
                raise TypeError(f"no narration for {event!r}")

    def _name(self, uid: int) -> str:
        return name_of(self._battle, uid, self._viewer, self._seen_as.get(uid))

    def _tone(self, uid: int, *, is_good: bool) -> Tone:
        is_ours = self._battle.fighter(uid).side.index == self._viewer.index
        return Tone.GOOD if is_good == is_ours else Tone.BAD

    def _say(self, credit: Credit, line: str, uid: int) -> str:
        return say(Noted(credit, line, uid, credit.uid), self._battle, self._viewer, self._seen_as)

    def _cause(self, credit: Credit) -> Iterator[Beat]:
        if credit.kind in (Kind.ABILITY, Kind.ITEM) and credit.uid is not None:
            yield from self.tell(Noted(credit, "acts", credit.uid))

    def _line_or(self, plain: str, credit: Credit, line: str, uid: int) -> str:
        """A move says `plain` unless it has a line of its own."""
        if credit.kind is Kind.MOVE and line not in texts_of(credit.kind, credit.id).lines:
            return plain
        return self._say(credit, line, uid)

    def _move(self, event: happened.MoveUsed) -> Beat:
        move = MOVES[event.move_id]
        cue = cues.Acts(
            uid=event.uid,
            type=event.type,
            is_attack=event.is_attack,
            label=event.empowered_name or move.name,
            target=event.target,
            makes_contact="contact" in move.flags and not event.empowered_name,
        )
        return _beat(f"{self._name(event.uid)} usou {cue.label}!", cue)

    def _damage(self, event: happened.Damaged) -> Iterator[Beat]:
        uid = event.uid
        cue = cues.HpChanges(
            uid=uid,
            hp=Meter(event.hp, event.max_hp),
            change=-event.amount,
            type=event.type,
            matchup=matchup_of(event.effectiveness),
            is_critical=event.is_critical,
        )
        text = f"{self._name(uid)} perdeu {event.amount} de HP."
        if event.credit.kind is not Kind.MOVE or event.by == uid:
            text = self._line_or(text, event.credit, "hurt", uid)
        yield _beat(text, cue)
        if event.is_critical:
            yield _beat("Acerto crítico!", tone=self._tone(uid, is_good=False))
        if event.is_first_strike and event.effectiveness > 0:
            yield _beat("É super efetivo!", tone=self._tone(uid, is_good=False))
        elif event.is_first_strike and event.effectiveness < 0:
            yield _beat("Não é muito efetivo…")

    def _healing(self, event: happened.Healed) -> Beat:
        uid = event.uid
        cue = cues.HpChanges(uid=uid, hp=Meter(event.hp, event.max_hp), change=event.amount)
        text = f"{self._name(uid)} recuperou {event.amount} de HP."
        if event.credit.kind is not Kind.RULE:
            text = self._line_or(text, event.credit, "heal", uid)
        return _beat(text, cue, self._tone(uid, is_good=True))

    def _status(self, event: happened.StatusChanged) -> Iterator[Beat]:
        yield from self._cause(event.credit)
        uid, after = event.uid, event.after
        status = Credit(Kind.STATUS, str(after or event.before))
        cue = cues.StatusChanges(uid=uid, status=status_tag(after) if after else None)
        text = self._say(status, "start" if after else "end", uid)
        yield _beat(text, cue, self._tone(uid, is_good=not after))

    def _stage(self, event: happened.StageChanged) -> Iterator[Beat]:
        uid, change = event.uid, event.change
        subject = sentence(f"{the_stat(event.stat)} de {self._name(uid)}")
        cue = cues.StageChanges(uid=uid, stage=stage_view(event.stat, event.stage), change=change)
        if event.is_quiet:
            yield _beat(cue=cue)
        elif not change:
            yield _beat(f"{subject} não pode {'subir' if event.stage > 0 else 'cair'} mais!")
        else:
            yield from self._cause(event.credit)
            verbs = _RISES if change > 0 else _FALLS
            verb = verbs[min(abs(change), len(verbs)) - 1]
            yield _beat(f"{subject} {verb}", cue, self._tone(uid, is_good=change > 0))
