"""What a player is told while choosing: what is allowed, why not, and what to expect."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.changes.presence import trapper_of
from games.pokerpg.engine.battle.events import Credit, Noted
from games.pokerpg.engine.battle.rehearsal import BEST_LUCK, WORST_LUCK, try_out
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.snapshot import Snapshot
from games.pokerpg.engine.battle.turn.choices import move_options
from games.pokerpg.engine.battle.turn.fleeing import obstacle_to_fleeing
from games.pokerpg.engine.battle.turn.using import locked_move
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.narration.battle.lines import say
from games.pokerpg.engine.narration.battle.narrator import matchup_of
from games.pokerpg.engine.narration.battle.saga import guard_forecast
from games.pokerpg.engine.pokemon import KnownMove
from games.pokerpg.engine.views.scene import DamageRange, Forecast, Matchup

_FRACTIONS = {-1: "½", -2: "¼"}


@dataclass(frozen=True, slots=True)
class MoveChoice:
    move: KnownMove
    refusal: str | None
    #: The uids to choose among; empty where the move leaves no choice.
    targets: list[int]


def move_choices(battle: Battle, uid: int) -> list[MoveChoice]:
    """Its moves; or just the one that it is locked into; or just Struggle."""
    fighter = battle.fighter(uid)
    return [
        MoveChoice(
            option.move,
            _refusal(fighter, option.obstacle, "forbids_move"),
            [target.uid for target in option.targets],
        )
        for option in move_options(fighter)
    ]


def lock_refusal(battle: Battle, uid: int) -> str | None:
    """Why it can do nothing but go on with a move."""
    fighter = battle.fighter(uid)
    if locked := locked_move(fighter):
        return f"{fighter.pokemon.name} ainda está no meio de {MOVES[locked].name}."
    return None


def flee_refusal(battle: Battle, uid: int) -> str | None:
    fighter = battle.fighter(uid)
    return lock_refusal(battle, uid) or _refusal(fighter, obstacle_to_fleeing(fighter), "traps")


def exit_refusal(battle: Battle, uid: int) -> str | None:
    """Why it cannot leave the field of its own accord."""
    fighter = battle.fighter(uid)
    trapper = trapper_of(fighter)
    return lock_refusal(battle, uid) or _refusal(
        fighter, trapper.credit if trapper else None, "traps"
    )


def forecast(battle: Battle, uid: int, move_id: str, target: int | None = None) -> Forecast | None:
    """For an attack, against `target` or else the first foe. None for a status move."""
    user = battle.fighter(uid)
    foe = next(iter(user.foes), None) if target is None else battle.fighter(target)
    if foe is None or MOVES[move_id].category is Category.STATUS:
        return None
    before = Snapshot(battle)
    with before:
        tried = try_out(user, move_id, foe, BEST_LUCK)
    best = tried.hit_on(foe)
    if best is None or best.has_failed:
        return Forecast(matchup=Matchup.IMMUNE, label="Sem efeito")
    with before:
        worst = try_out(user, move_id, foe, WORST_LUCK).hit_on(foe)
    least, most = sorted((worst.total_damage if worst else 0, best.total_damage))
    return Forecast(
        matchup=matchup_of(best.effectiveness),
        label=_label(best.effectiveness),
        damage=DamageRange(least, most, is_knockout=least >= foe.hp) if most else None,
        guard=guard_forecast(tried.events, foe),
    )


def _label(doublings: int) -> str:
    if doublings > 0:
        return f"Super efetivo ×{1 << doublings}"
    return f"Pouco efetivo ×{_FRACTIONS.get(doublings, '⅛')}" if doublings else "Efetivo"


def _refusal(fighter: Fighter, obstacle: Credit | None, line: str) -> str | None:
    if obstacle is None:
        return None
    return say(Noted(obstacle, line, fighter.uid, obstacle.uid), fighter.battle, fighter.side)
