"""The end of a fight, and what each combatant takes home from it."""

from copy import deepcopy
from dataclasses import replace
from functools import partial

from games.pokerpg.engine.battle.api import Outcome, Role, Side, finish, winnings
from games.pokerpg.engine.battle.events import Aside
from games.pokerpg.engine.journey.lending.changes import Knockout, Spoils, Victory
from games.pokerpg.engine.room.loans import deliver
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Combatant, Contest
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.beats import Beat, Decided, SceneCloses, Tone
from games.pokerpg.engine.views.room import Verdict


def conclude(table: Table) -> None:
    contest = table.contest
    winner = _winner(contest)
    table.tell(finish(contest.battle))
    table.announce(format_of(table.room).closing_line(winner), Tone.GREAT)
    if winner:
        table.tell([Aside(partial(_decision, winner))])
    table.show(Beat(cue=SceneCloses()))
    for combatant in list(contest.combatants):
        verdict = Verdict.DRAWN
        if winner:
            verdict = Verdict.WON if winner.index == combatant.side else Verdict.LOST
        send_home(table, combatant, verdict)
    table.room.contest = None


def send_home(table: Table, combatant: Combatant, verdict: Verdict) -> None:
    """It takes the combatant out of the contest, so nothing can be delivered twice."""
    contest, member = table.contest, table.room.member(combatant.seat)
    contest.combatants.remove(combatant)
    member.verdict = verdict
    mode, spoils = format_of(table.room), _spoils(contest, combatant, verdict)
    for pokemon in spoils.worn:
        if pokemon.is_fainted and mode.spares_the_fallen:
            pokemon.restore()
    if spoils != Spoils():
        deliver(table, member, spoils)
    mode.settle(table, combatant, verdict)


def _decision(winner: Side, viewer: Side) -> list[Beat]:
    """An onlooker neither wins nor loses."""
    return [Beat(cue=Decided(has_won=viewer is winner))] if viewer in winner.battle.sides else []


def _winner(contest: Contest) -> Side | None:
    battle = contest.battle
    if battle.theirs.role is Role.PLAYER:
        return next((side for side in battle.sides if not side.is_beaten), None)
    if battle.outcome is Outcome.WON:
        return battle.ours
    # Those who gave up got away, which the battle takes for the whole side's escape.
    stayed = [fighter for each in contest.combatants for fighter in contest.fighters_of(each)]
    return battle.theirs if stayed and not any(fighter.hp for fighter in stayed) else None


def _spoils(contest: Contest, combatant: Combatant, verdict: Verdict) -> Spoils:
    pairs = list(zip(combatant.entrants, contest.fighters_of(combatant), strict=True))
    has_stayed = verdict is not Verdict.FORFEITED
    spoils = Spoils(
        used_items=tuple(combatant.used_items),
        held_items=tuple((uid, None) for uid in contest.emptied_hands(combatant)),
        worn=tuple(
            replace(deepcopy(fighter.pokemon), uid=entrant.own_uid)
            for entrant, fighter in pairs
            if entrant.is_for_real
        ),
    )
    if not (has_stayed and combatant.is_for_real):
        return spoils
    return replace(
        spoils,
        seen=tuple(foe.pokemon for foe in contest.battle.theirs.fighters if foe.slot is not None),
        knockouts=tuple(_as_own(knockout, combatant) for knockout in contest.knockouts),
        hero_damage=combatant.hero_damage,
        victory=_victory(contest) if verdict is Verdict.WON else None,
    )


def _as_own(knockout: Knockout, combatant: Combatant) -> Knockout:
    own = {each.uid: each.own_uid for each in combatant.entrants if each.is_for_real}
    by = None if knockout.by is None else own.get(knockout.by)
    return replace(
        knockout,
        earners=tuple(own[uid] for uid in knockout.earners if uid in own),
        by=by,
        move=None if by is None else knockout.move,
    )


def _victory(contest: Contest) -> Victory | None:
    if contest.stake is None:
        return None
    with_no_prize, with_one = (winnings(contest.battle.ours, prize) for prize in (0, 1))
    factor = with_one - with_no_prize
    return replace(contest.stake, coins=with_no_prize // factor, factor=factor)
