"""What each ally does with its turn, by the order that it was given."""

from games.pokerpg.engine.battle.api import (
    Action,
    Fighter,
    UseMove,
    lock_refusal,
    worst_harm,
    worths_of_moves,
)
from games.pokerpg.engine.battle.saga.callings import Skill
from games.pokerpg.engine.battle.saga.instinct import skill_to_use
from games.pokerpg.engine.battle.saga.skills import use_skill
from games.pokerpg.engine.dex.moves import MOVES, Category, Target
from games.pokerpg.engine.journey.friends.courting import courting_refusal
from games.pokerpg.engine.journey.friends.state import Order
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.state import Stream


def ally_actions(game: Game) -> dict[int, Action]:
    """For those with nothing picked. With the leader out, orders lapse and everyone fights."""
    battle = game.encounter.battle
    is_led = battle.fighter(game.leader.uid).is_standing
    # Shared, so that two gentle blows do not add up to a knockout.
    margins = {foe.uid: foe.hp for foe in _to_spare(game)}
    actions: dict[int, Action] = {}
    skills: list[Skill] = []
    for ally in battle.ours.standing:
        if ally.uid in game.picked or lock_refusal(battle, ally.uid):
            continue
        order = game.journey.order_of(ally.pokemon) if is_led else Order.FREE
        if ally.uid == game.leader.uid:
            order = Order.FREE
        if game.mode.is_story and order is not Order.HOLD and (idea := skill_to_use(ally, skills)):
            skills.append(idea[0])
            actions[ally.uid] = use_skill(ally, *idea)
        elif action := _obey(game, ally, order, margins):
            actions[ally.uid] = action
    return actions


def _to_spare(game: Game) -> list[Fighter]:
    """Those who have been offered a snack; until one has, all who could be."""
    foes = game.encounter.battle.theirs.standing
    courted = [foe for foe in foes if foe.uid in game.encounter.courtship.friendship]
    return courted or [foe for foe in foes if courting_refusal(game, foe.uid) is None]


def _obey(game: Game, ally: Fighter, order: Order, margins: dict[int, int]) -> UseMove | None:
    if order is Order.HOLD:
        return None
    worths = worths_of_moves(ally, game.dice(Stream.BATTLE))
    options = [each for each in worths if not _costs_a_life(ally, each)]
    if order is Order.STATUS:
        options = [each for each in options if MOVES[each.move_id].category is Category.STATUS]
    options.sort(key=lambda option: -worths[option])
    if order is Order.FREE:
        courted = game.encounter.courtship.friendship
        elsewhere = [each for each in options if each.target not in courted and worths[each] > 0]
        has_choice = len(ally.foes) > 1
        return next(iter(elsewhere if has_choice and elsewhere else options), None)
    sound = [option for option in options if worths[option] >= 0]
    if order is Order.STATUS or not margins:
        return next(iter(sound), None)
    return next((option for option in sound if _takes_margin(ally, option, margins)), None)


def _costs_a_life(ally: Fighter, option: UseMove) -> bool:
    """Its own, or that of a companion caught in the blast."""
    move = MOVES[option.move_id]
    if move.target is not Target.ALL_OTHERS or move.self_destruct:
        return move.self_destruct is not None
    harm = worst_harm(ally, option)
    return any(harm.get(companion.uid, 0) >= companion.hp for companion in ally.allies)


def _takes_margin(ally: Fighter, option: UseMove, margins: dict[int, int]) -> bool:
    """Whether the move leaves all those spared on their feet; if so, its harm is counted."""
    harm = worst_harm(ally, option)
    if any(harm.get(uid, 0) >= margin for uid, margin in margins.items()):
        return False
    for uid in margins:
        margins[uid] -= harm.get(uid, 0)
    return True
