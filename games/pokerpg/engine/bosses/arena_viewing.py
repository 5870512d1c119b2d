"""The view of a fight in the Arena."""

from collections.abc import Mapping

from games.pokerpg.engine.battle import api as battles
from games.pokerpg.engine.battle.api import Fighter, Outcome
from games.pokerpg.engine.battle.bosses.raid_items import revives_left
from games.pokerpg.engine.bosses.arena import Bout, refusal_of
from games.pokerpg.engine.bosses.supplies import USABLE, is_aimed
from games.pokerpg.engine.bosses.viewing import biome_of, item_tag
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey.commands import Fight, UseItem
from games.pokerpg.engine.journey.rules.fighting import ways_to_use
from games.pokerpg.engine.journey.rules.reordering import swaps_among_choices
from games.pokerpg.engine.views.arena import ArenaTurn, BoutView, SupplyButton
from games.pokerpg.engine.views.journey import Aim, MoveButton
from games.pokerpg.engine.views.offers import Offer


def bout_view(bout: Bout, stock: Mapping[str, int], content: Content) -> BoutView:
    battle, chooser = bout.battle, bout.chooser
    return BoutView(
        title=bout.boss.name,
        biome=biome_of(bout.boss, content),
        scene=battles.scene_of(battle, battle.ours),
        turn=_turn(bout, chooser, stock, content) if chooser else None,
        has_won=battle.outcome is Outcome.WON,
        log=bout.log,
    )


def _turn(bout: Bout, chooser: Fighter, stock: Mapping[str, int], content: Content) -> ArenaTurn:
    battle = bout.battle
    team = [fighter.uid for fighter in battle.ours.fighters]

    def aim(command: Fight | UseItem, target: int | None) -> Aim:
        move = command.move if isinstance(command, Fight) else None
        return Aim(
            target=target,
            target_name=None if target is None else battles.name_of(battle, target, battle.ours),
            forecast=battles.forecast(battle, chooser.uid, move, target) if move else None,
            offer=Offer(command, refusal_of(bout, command, stock)),
        )

    def item_aims(item: str) -> list[Aim]:
        if not is_aimed(item):
            return [aim(UseItem(item=item, target=chooser.uid), None)]
        return [aim(UseItem(item=item, target=uid), uid) for uid in team]

    def told(order: Fight | UseItem) -> str:
        if isinstance(order, Fight):
            return MOVES[order.move].name
        return content.item_by_id[order.item].name

    ordered = zip(battle.ours.standing, bout.orders, strict=False)
    return ArenaTurn(
        uid=chooser.uid,
        name=chooser.pokemon.name,
        orders=[f"{fighter.pokemon.name}: {told(order)}" for fighter, order in ordered],
        moves=[
            MoveButton(
                move=battles.move_view(choice.move),
                aims=[aim(fight, fight.target) for fight in ways_to_use(choice)],
            )
            for choice in battles.move_choices(battle, chooser.uid)
        ],
        swaps=[Offer(swap, None) for swap in swaps_among_choices(chooser)],
        supplies=[
            SupplyButton(item=item_tag(item), count=stock[item.id], aims=item_aims(item.id))
            for item in content.items
            if item.id in USABLE and stock.get(item.id)
        ],
        revives_left=revives_left(battle, team),
    )
