"""What a fighter may do this turn."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.events import Credit, Kind
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.hooks.registry import rule_of
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.turn.targeting import choosable_targets
from games.pokerpg.engine.battle.turn.using import PP, locked_move
from games.pokerpg.engine.dex.moves import MOVES, STRUGGLE, Move
from games.pokerpg.engine.pokemon import KnownMove


@dataclass(frozen=True, slots=True)
class Option:
    move: KnownMove
    #: What keeps it from being chosen.
    obstacle: Credit | None
    targets: list[Fighter]


def move_options(fighter: Fighter) -> list[Option]:
    """Its moves; or just the one that it is locked into; or just Struggle."""
    if locked := locked_move(fighter):
        return [Option(fighter.known(locked) or KnownMove(locked, 1, 1), None, [])]
    options = [
        Option(known, obstacle_to(fighter, known), _targets(fighter, MOVES[known.id]))
        for known in fighter.moves
    ]
    if all(option.obstacle for option in options):
        return [Option(KnownMove(STRUGGLE, 1, 1), None, [])]
    return options


def _targets(fighter: Fighter, move: Move) -> list[Fighter]:
    for empower in fighter.battle.hooks.each(Effect.empowered_move, fighter, None):
        move = empower(move) or move
    return choosable_targets(fighter, move)


def obstacle_to(fighter: Fighter, known: KnownMove) -> Credit | None:
    if not known.pp:
        return PP.credit
    move = MOVES[known.id]
    if rule_of(known.id).is_forbidden(fighter, move):
        return Credit(Kind.MOVE, known.id, fighter.uid)
    effect = fighter.battle.hooks.ask(Effect.forbids_move, fighter, None, fighter, move)
    return effect.credit if effect else None
