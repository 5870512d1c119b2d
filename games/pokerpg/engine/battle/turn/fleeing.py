"""Running from a battle."""

from games.pokerpg.engine.battle.changes.presence import trapper_of
from games.pokerpg.engine.battle.events import Credit, Kind, TriedToFlee
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.state.battle import Outcome
from games.pokerpg.engine.battle.state.fighter import Fighter

NO_ESCAPE = Credit(Kind.RULE, "no_escape")
FLEE_ODDS_OUT_OF = 256
_ODDS_AT_EQUAL_SPEED = 128
_ODDS_PER_ATTEMPT = 30


def obstacle_to_fleeing(fighter: Fighter) -> Credit | None:
    if not fighter.battle.rules.can_flee:
        return NO_ESCAPE
    trapper = None if _always_escapes(fighter) else trapper_of(fighter)
    return trapper.credit if trapper else None


def flee_odds(fighter: Fighter) -> int:
    """Of its next attempt, out of `FLEE_ODDS_OUT_OF`. The fastest foe gives chase."""
    speed = fighter.effective_speed
    chaser = max((foe.effective_speed for foe in fighter.foes), default=0)
    if _always_escapes(fighter):
        return FLEE_ODDS_OUT_OF
    return odds_of_outrunning(speed, chaser, fighter.side.flee_attempts + 1)


def odds_of_outrunning(speed: int, chaser: int, attempt: int) -> int:
    if speed >= chaser:
        return FLEE_ODDS_OUT_OF
    odds = _ODDS_AT_EQUAL_SPEED * speed // chaser + _ODDS_PER_ATTEMPT * attempt
    return min(odds, FLEE_ODDS_OUT_OF)


def flee(fighter: Fighter) -> None:
    """Its whole side gets away with it."""
    battle = fighter.battle
    has_escaped = not obstacle_to_fleeing(fighter) and battle.luck.chance(
        flee_odds(fighter), FLEE_ODDS_OUT_OF
    )
    fighter.side.flee_attempts += 1
    battle.events.append(TriedToFlee(fighter.uid, has_escaped))
    if has_escaped:
        battle.outcome = Outcome.FLED if fighter.side is battle.ours else Outcome.FOE_LEFT


def _always_escapes(fighter: Fighter) -> bool:
    return fighter.battle.hooks.ask(Effect.always_escapes, fighter, None, fighter) is not None
