"""A Saga's round, in which the player chooses for the whole party."""

from collections.abc import Iterable

from games.pokerpg.engine.battle.api import (
    Action,
    Fighter,
    Gimmick,
    MoveChoice,
    UseMove,
    Wait,
    lock_refusal,
    move_choices,
)
from games.pokerpg.engine.battle.saga.callings import Skill
from games.pokerpg.engine.battle.saga.skills import skill_targets, skills_of, use_skill
from games.pokerpg.engine.journey.battles.encounters import play_round
from games.pokerpg.engine.journey.commands import Pick, PlayRound, SetAutomatic, UseGimmick
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import RULES, Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.battle import saga as words
from games.pokerpg.engine.narration.journey import friends, refusals
from games.pokerpg.engine.views.journey import Phase


def move_picks(member: Fighter, choice: MoveChoice) -> list[Pick]:
    return [Pick(uid=member.uid, move=choice.move.id, target=t) for t in _named(choice.targets)]


def skill_picks(member: Fighter, skill: Skill) -> list[Pick]:
    targets = [foe.uid for foe in skill_targets(member, skill)]
    return [Pick(uid=member.uid, skill=skill, target=target) for target in _named(targets)]


def _named(targets: list[int]) -> list[int | None]:
    """A target is named only where there is more than one to choose from."""
    return [*targets] if len(targets) > 1 else [None]


def _picks_of(member: Fighter) -> Iterable[Pick]:
    for choice in move_choices(member.battle, member.uid):
        yield from move_picks(member, choice)
    for skill in skills_of(member):
        yield from skill_picks(member, skill)
    yield Pick(uid=member.uid)


def _pick_refusal(now: Situation, pick: Pick) -> str | None:
    battle = now.encounter.battle
    member = next((each for each in battle.ours.standing if each.uid == pick.uid), None)
    if member is None:
        return words.NOT_ON_THE_FIELD
    if pick.move is not None and pick.skill is not None:
        return words.ONE_ACTION_EACH
    if pick.move is not None:
        choice = next((c for c in move_choices(battle, pick.uid) if c.move.id == pick.move), None)
        if choice is None:
            return refusals.UNKNOWN_MOVE
        return choice.refusal if pick in move_picks(member, choice) else refusals.BAD_TARGET
    if reason := lock_refusal(battle, pick.uid):
        return reason
    if pick.skill is None:
        return None if pick.target is None else refusals.BAD_TARGET
    if pick.skill not in skills_of(member):
        return words.UNKNOWN_SKILL
    if pick not in skill_picks(member, pick.skill):
        return refusals.BAD_TARGET
    return words.skill_refusal(member, pick.skill)


def _action_of(now: Situation, pick: Pick) -> Action:
    if pick.move is not None:
        return UseMove(pick.move, pick.target)
    member = now.encounter.battle.fighter(pick.uid)
    return use_skill(member, pick.skill, pick.target) if pick.skill else Wait()


@rule(PlayRound)
class PlayingRound(Rule[PlayRound]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[PlayRound]:
        """Rounds of one pick. Picks do not depend on each other, so any of them may be joined."""
        if not now.mode.is_story:
            return []
        picks = [pick for each in now.encounter.battle.ours.standing for pick in _picks_of(each)]
        return [PlayRound(), *(PlayRound(picks=(pick,)) for pick in picks)]

    def refusal(self, now: Situation, command: PlayRound) -> str | None:
        if not now.mode.is_story:
            return words.NOT_A_SAGA
        errand = command.errand
        busy = [pick.uid for pick in command.picks] + ([now.leader.uid] if errand else [])
        if len(set(busy)) < len(busy):
            return words.ONE_ACTION_EACH
        if isinstance(errand, UseGimmick) and errand.gimmick is not Gimmick.Z_MOVE:
            return words.TAKES_NO_TURN
        if errand and (reason := RULES[type(errand)].refusal(now, errand)):
            return reason
        return next(filter(None, (_pick_refusal(now, pick) for pick in command.picks)), None)

    def perform(self, game: Game, command: PlayRound) -> None:
        game.picked = {pick.uid: _action_of(game, pick) for pick in command.picks}
        if command.errand:
            RULES[type(command.errand)].perform(game, command.errand)
        else:
            play_round(game)


def flipping(now: Situation, uid: int) -> SetAutomatic:
    return SetAutomatic(uid=uid, is_on=uid not in now.journey.on_automatic)


@rule(SetAutomatic)
class SettingAutomatic(Rule[SetAutomatic]):
    """It costs no turn, and lasts from battle to battle."""

    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[SetAutomatic]:
        return [flipping(now, ally.uid) for ally in now.journey.allies if now.mode.is_story]

    def refusal(self, now: Situation, command: SetAutomatic) -> str | None:
        if not now.mode.is_story:
            return words.NOT_A_SAGA
        if all(ally.uid != command.uid for ally in now.journey.allies):
            return friends.NOT_AN_ALLY
        return None if command == flipping(now, command.uid) else words.ALREADY_SO

    def perform(self, game: Game, command: SetAutomatic) -> None:
        journey = game.journey
        journey.on_automatic = sorted({*journey.on_automatic} ^ {command.uid})
