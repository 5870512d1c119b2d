"""Using an item from the bag."""

from collections.abc import Iterable

from games.pokerpg.engine.battle.api import lock_refusal
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import UseItem
from games.pokerpg.engine.journey.encounters import take_turn
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.journey import Phase


@rule(UseItem)
class UsingItem(Rule[UseItem]):
    phases = (Phase.EXPLORING, Phase.SHOPPING, Phase.BATTLE)

    def candidates(self, now: Situation) -> Iterable[UseItem]:
        return [
            UseItem(item=item, target=pokemon.uid)
            for item in ITEM_EFFECTS
            if item in now.journey.bag
            for pokemon in now.journey.party
        ]

    def refusal(self, now: Situation, command: UseItem) -> str | None:
        journey = now.journey
        if command.item not in journey.bag:
            return refusals.NOT_IN_BAG
        if command.item not in ITEM_EFFECTS:
            return refusals.NOT_USABLE
        if all(pokemon.uid != command.target for pokemon in journey.party):
            return refusals.NOT_IN_PARTY
        if journey.encounter and (reason := lock_refusal(journey.encounter.battle, now.hero.uid)):
            return reason
        return ITEM_EFFECTS[command.item].refusal(now, journey.member(command.target))

    def perform(self, game: Game, command: UseItem) -> None:
        def use() -> None:
            game.journey.use_up(command.item)
            game.emit(events.UsedItem(command.item, command.target))
            ITEM_EFFECTS[command.item].use(game, game.journey.member(command.target))

        if game.journey.encounter:
            take_turn(game, game.as_action(use))
        else:
            use()
