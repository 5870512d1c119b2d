"""Who may use which gimmick in a battle that has just started."""

from games.pokerpg.engine.battle.api import Battle
from games.pokerpg.engine.battle.gimmicks.enemies import arm_enemies
from games.pokerpg.engine.battle.items.keystones import BATTLE_BOND
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.state import Stream


def arm(game: Game, battle: Battle) -> None:
    arm_enemies(battle.theirs, game.route.min_level, game.dice(Stream.BATTLE))
    for fighter in battle.ours.fighters:
        if fighter.uid != game.hero.uid:
            fighter.spent.append(BATTLE_BOND)
