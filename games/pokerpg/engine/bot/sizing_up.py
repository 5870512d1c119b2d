"""How hard the bot expects each move to hit: at a glance where that will do, else by rehearsal."""

from collections.abc import Callable
from dataclasses import dataclass

from games.pokerpg.engine.battle.api import Fighter, expected_damage
from games.pokerpg.engine.battle.turn.damage import base_damage, chart_doublings, types_immune_to
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.journey.commands import Fight
from games.pokerpg.engine.journey.rules.fighting import hero_choices, ways_to_use
from games.pokerpg.engine.journey.situation import Situation

#: A foe that lasts longer than this has something in it that a glance misses.
TURNS_AT_A_GLANCE = 2
#: Foes who would need fewer turns than this to fell it get a closer look.
SAFE_TURNS = 2
USUAL_ROLL_PERCENT = 92
#: The moves that give a blow back twice over, or nearly.
REPRISALS = {
    Category.PHYSICAL: {"counter", "metalburst", "comeuppance", "bide"},
    Category.SPECIAL: {"mirrorcoat", "metalburst", "comeuppance", "bide"},
    Category.STATUS: set(),
}

Estimate = Callable[[Fighter, str, Fighter], int]


@dataclass(frozen=True, slots=True)
class Odds:
    best: Fight
    #: What its best move takes from the foes in a turn.
    damage: int
    #: What the foes would take from it in a turn, if all of them did their worst.
    threat: int
    #: Its hardest blow could come back and fell it.
    fears_reprisal: bool


def size_up(now: Situation, me: Fighter) -> Odds | None:
    """None when it has no move to make."""
    choices = [choice for choice in hero_choices(now) if not choice.refusal]
    fights = [fight for choice in choices for fight in ways_to_use(choice)]
    if not fights:
        return None
    battle = me.battle
    is_fresh = all(foe.stint.turns <= TURNS_AT_A_GLANCE for foe in me.foes)
    is_routine = is_fresh and not battle.theirs.role.is_boss
    threat = _threat(me, _glance)
    estimate = _glance if is_routine and SAFE_TURNS * threat < me.hp else _rehearsed
    if estimate is _rehearsed:
        threat = _threat(me, _rehearsed)

    def target_of(fight: Fight) -> Fighter:
        return me.foes[0] if fight.target is None else battle.fighter(fight.target)

    damages = dict.fromkeys(fights, 0)
    fatal = set()
    for fight in fights:
        if me.foes and not MOVES[fight.move].self_destruct:
            damages[fight] = estimate(me, fight.move, target_of(fight))
            if _may_come_back(me, fight.move, target_of(fight), damages[fight]):
                fatal.add(fight)
    best = max(fights, key=lambda fight: -damages[fight] if fight in fatal else damages[fight])
    return Odds(best, damages[best], threat, max(fights, key=damages.__getitem__) in fatal)


def _may_come_back(me: Fighter, move_id: str, target: Fighter, damage: int) -> bool:
    if "destinybond" in target.volatiles and 4 * damage >= 3 * target.hp:
        return True
    if 4 * damage > 5 * target.hp or 5 * min(damage, target.hp) < 2 * me.hp:
        return False
    return any(move.id in REPRISALS[MOVES[move_id].category] for move in target.moves)


def _threat(me: Fighter, estimate: Estimate) -> int:
    return sum(
        max((estimate(foe, move.id, me) for move in foe.moves if move.pp), default=0)
        for foe in me.foes
    )


def _rehearsed(user: Fighter, move_id: str, target: Fighter) -> int:
    if MOVES[move_id].category is Category.STATUS:
        return 0
    return expected_damage(user.battle, user.uid, move_id, target.uid)


def _glance(user: Fighter, move_id: str, target: Fighter) -> int:
    """From power, stats and types alone, as a player would guess."""
    move = MOVES[move_id]
    if move.category is Category.STATUS or types_immune_to(move.type) & {*target.own_types}:
        return 0
    if not move.power or (move.needs_rule and user.side is user.battle.ours):
        return _rehearsed(user, move_id, target)
    is_physical = move.category is Category.PHYSICAL
    attack = user.stats[Stat.ATTACK if is_physical else Stat.SP_ATTACK]
    defense = target.stats[Stat.DEFENSE if is_physical else Stat.SP_DEFENSE]
    damage = base_damage(user.level, move.power, attack, defense) * sum(move.strikes) // 2
    if move.type in user.own_types:
        damage = damage * 3 // 2
    doublings = sum(chart_doublings(move.type, each) for each in target.own_types)
    damage = damage << doublings if doublings >= 0 else damage >> -doublings
    turns = 2 if move.flags & {"charge", "recharge"} else 1
    return damage * USUAL_ROLL_PERCENT * (move.accuracy or 100) // (100 * 100 * turns)
