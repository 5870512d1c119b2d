"""What the other side does with its turn."""

from games.pokerpg.engine.battle.api import Action, Role, Tier, choose_action
from games.pokerpg.engine.battle.saga.formation import quarry_in
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.tactics import hunter_actions
from games.pokerpg.engine.journey.state import EncounterKind, Stream

FOES = {
    EncounterKind.WILD: (Role.WILD, Tier.WILD),
    EncounterKind.HUNTER: (Role.HUNTER, Tier.HUNTER),
    EncounterKind.ALPHA: (Role.ALPHA, Tier.BOSS),
    EncounterKind.LEGENDARIES: (Role.LEGENDARY, Tier.BOSS),
    EncounterKind.WEEKLY: (Role.WEEKLY, Tier.BOSS),
    EncounterKind.BAND: (Role.WILD, Tier.HUNTER),
    EncounterKind.BOSS: (Role.ALPHA, Tier.BOSS),
}


def foe_actions(game: Game) -> dict[int, Action]:
    encounter = game.encounter
    _, tier = FOES[encounter.kind]
    actions = hunter_actions(game, encounter.hunter) if encounter.hunter else {}
    quarry = quarry_in(encounter.battle)
    for foe in encounter.battle.theirs.standing:
        if foe.uid not in actions:
            dice = game.dice(Stream.BATTLE)
            actions[foe.uid] = choose_action(encounter.battle, foe.uid, tier, dice, quarry)
    return actions
