"""What a hunter does in place of an attack: throw a ball, or switch."""

from fractions import Fraction
from functools import partial

from games.pokerpg.engine import odds
from games.pokerpg.engine.battle.api import (
    Action,
    Fighter,
    Intervene,
    Intervention,
    exit_refusal,
    lock_refusal,
)
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.dex.types import Type, effectiveness
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.capture import CHECKS, catch_value, checks_passed
from games.pokerpg.engine.journey.hunters.events import AlliesFightOn, ThrewBall
from games.pokerpg.engine.journey.hunters.state import Hunter
from games.pokerpg.engine.journey.modes import Capture
from games.pokerpg.engine.journey.state import Stream

#: How much better a reserve's matchup must be. Below a quarter of its HP, any gain will do.
WORTH_A_SWITCH = Fraction(3, 2)


def hunter_actions(game: Game, hunter: Hunter) -> dict[int, Action]:
    """A hunter does one such thing a turn at most, and it costs one Pokémon its move."""
    battle = game.encounter.battle
    free = [each for each in battle.theirs.standing if not lock_refusal(battle, each.uid)]
    target = _weakest(battle.ours.standing)
    if free and target and hunter.balls and game.dice(Stream.BATTLE).chance(odds.HUNTER_THROWS):
        return {free[0].uid: game.as_action(partial(_throw, game, hunter, target))}
    for fighter in free if hunter.switches else []:
        if reserve := _better_reserve(fighter):
            return {fighter.uid: Intervene(partial(_switch, hunter, fighter, reserve))}
    return {}


def _weakest(party: list[Fighter]) -> Fighter | None:
    weak = [each for each in party if each.is_down_to(2) and not each.is_hidden]
    return min(weak, key=lambda each: Fraction(each.hp, each.max_hp), default=None)


def _throw(game: Game, hunter: Hunter, target: Fighter) -> None:
    assert game.intervention
    if not target.is_standing:
        return
    is_hero = target.uid == game.hero.uid
    own_rate = game.content.figures_of(target.pokemon.species).capture_rate
    rate = own_rate if is_hero else odds.ALLY_CAPTURE_RATE
    value = catch_value(target.hp, target.max_hp, rate, hunter.ball, target.status)
    passed = checks_passed(value, game.dice(Stream.BATTLE))
    is_caught = passed == CHECKS and not (is_hero and game.mode.capture is Capture.NEVER)
    hunter.balls -= 1
    game.emit(ThrewBall(hunter, target.uid, shakes=min(passed, CHECKS - 1), is_caught=is_caught))
    if is_caught:
        hunter.captives.append(target.uid)
        game.intervention.remove(target.uid)
        if is_hero and not target.side.is_beaten:
            game.emit(AlliesFightOn(hunter))


def _better_reserve(fighter: Fighter) -> Fighter | None:
    reserve = max(fighter.side.reserves, key=_matchup, default=None)
    if reserve is None or exit_refusal(fighter.battle, fighter.uid):
        return None
    gain = _matchup(reserve) - _matchup(fighter)
    is_spent = 4 * fighter.hp < fighter.max_hp
    return reserve if gain >= WORTH_A_SWITCH or (is_spent and gain > 0) else None


def _matchup(fighter: Fighter) -> Fraction:
    """The best multiplier that it can deal, less the best that it can be dealt."""
    dealt = [_best_multiplier(fighter, foe.apparent_types) for foe in fighter.foes]
    taken = [_best_multiplier(foe, fighter.types) for foe in fighter.foes]
    return max(dealt, default=Fraction(0)) - max(taken, default=Fraction(0))


def _best_multiplier(attacker: Fighter, types: tuple[Type, ...]) -> Fraction:
    moves = [MOVES[known.id] for known in attacker.moves if known.pp]
    attacks = [move for move in moves if move.category is not Category.STATUS]
    return max((effectiveness(move.type, types) for move in attacks), default=Fraction(0))


def _switch(hunter: Hunter, fighter: Fighter, reserve: Fighter, turn: Intervention) -> None:
    if reserve in fighter.side.reserves:
        hunter.switches -= 1
        turn.switch(fighter.uid, reserve.uid)
