"""Abilities that answer being touched."""

from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.pokemon import Status


def afflicts_on_contact(ability_id: str, status: Status) -> None:
    @ability(ability_id)
    class AfflictsOnContact(Ability):
        def after_damaged(self, hit: Hit) -> None:
            if hit.makes_contact and self.battle.luck.chance(30):
                inflict(hit.user, status, self)


afflicts_on_contact("static", Status.PARALYSIS)
afflicts_on_contact("flamebody", Status.BURN)
afflicts_on_contact("poisonpoint", Status.POISON)
