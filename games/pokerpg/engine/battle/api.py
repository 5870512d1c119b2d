"""All that the rest of the engine needs of battles."""

from games.pokerpg.engine.battle.ai import (
    Tier,
    choose_action,
    expected_damage,
    worst_harm,
    worths_of_moves,
)
from games.pokerpg.engine.battle.events import Damaged, Event, Fainted, Kind
from games.pokerpg.engine.battle.gimmicks.choosing import hindrance, use_gimmick, variants
from games.pokerpg.engine.battle.gimmicks.earned import Earned, Gimmick
from games.pokerpg.engine.battle.hooks.registry import (
    is_ability_implemented,
    is_implemented,
    is_item_implemented,
)
from games.pokerpg.engine.battle.lifecycle import Team, finish, play_turn, refresh, start_battle
from games.pokerpg.engine.battle.moves.prizes import winnings
from games.pokerpg.engine.battle.state.battle import Battle, Outcome, Role, Rules, Side
from games.pokerpg.engine.battle.state.fighter import Fighter, Presence
from games.pokerpg.engine.battle.turn.actions import (
    Action,
    Flee,
    Intervene,
    Intervention,
    UseMove,
    Wait,
)
from games.pokerpg.engine.narration.battle.choices import (
    MoveChoice,
    exit_refusal,
    flee_refusal,
    forecast,
    lock_refusal,
    move_choices,
)
from games.pokerpg.engine.narration.battle.moves import move_view
from games.pokerpg.engine.narration.battle.narrator import narrate
from games.pokerpg.engine.narration.battle.scene import (
    fighter_view,
    name_of,
    name_to_foes,
    scene_of,
)

__all__ = [
    "Action",
    "Battle",
    "Damaged",
    "Earned",
    "Event",
    "Fainted",
    "Fighter",
    "Flee",
    "Gimmick",
    "Intervene",
    "Intervention",
    "Kind",
    "MoveChoice",
    "Outcome",
    "Presence",
    "Role",
    "Rules",
    "Side",
    "Team",
    "Tier",
    "UseMove",
    "Wait",
    "choose_action",
    "exit_refusal",
    "expected_damage",
    "fighter_view",
    "finish",
    "flee_refusal",
    "forecast",
    "hindrance",
    "is_ability_implemented",
    "is_implemented",
    "is_item_implemented",
    "lock_refusal",
    "move_choices",
    "move_view",
    "name_of",
    "name_to_foes",
    "narrate",
    "play_turn",
    "refresh",
    "scene_of",
    "start_battle",
    "use_gimmick",
    "variants",
    "winnings",
    "worst_harm",
    "worths_of_moves",
]
