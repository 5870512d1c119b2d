"""What a journey brings to a battle that has just started: gimmicks, and the Saga's rules."""

from games.pokerpg.engine.battle.api import Battle
from games.pokerpg.engine.battle.gimmicks.enemies import arm_enemies
from games.pokerpg.engine.battle.items.keystones import BATTLE_BOND
from games.pokerpg.engine.battle.saga.dons import Dons
from games.pokerpg.engine.battle.saga.muster import factor_of, muster
from games.pokerpg.engine.journey.friends.callings import calling_of
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.saga.story.model import Don


def arm(game: Game, battle: Battle) -> None:
    arm_enemies(battle.theirs, game.route.min_level, game.dice(Stream.BATTLE))
    for fighter in battle.ours.fighters:
        if fighter.uid != game.hero.uid:
            fighter.spent.append(BATTLE_BOND)
    if game.journey.saga:
        callings = {
            each.uid: calling_of(game.journey, each.pokemon) for each in battle.ours.fighters
        }
        muster(
            battle, callings, _dons([game.content.story.dons[d] for d in game.journey.saga.dons])
        )


def _dons(owned: list[Don]) -> Dons | None:
    if all(don.damage == don.against_ruin == don.damage_taken == 100 for don in owned):
        return None
    return Dons(
        damage=factor_of(don.damage for don in owned),
        against_ruin=factor_of(don.against_ruin for don in owned),
        damage_taken=factor_of(don.damage_taken for don in owned),
    )
