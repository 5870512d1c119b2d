"""The fight as one member sees it. It reads no order, so it can give none away."""

from games.pokerpg.engine.battle.api import (
    Fighter,
    Gimmick,
    forecast,
    move_choices,
    name_of,
    scene_of,
)
from games.pokerpg.engine.battle.bosses.raid_items import revives_left
from games.pokerpg.engine.bosses.supplies import is_aimed
from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.journey.commands import Fight, Retreat, UseItem
from games.pokerpg.engine.journey.rules.fighting import ways_to_use
from games.pokerpg.engine.journey.rules.gimmicks import ways_open_to, why_not
from games.pokerpg.engine.journey.rules.reordering import swaps_among_choices
from games.pokerpg.engine.journey.viewing.gimmicks import gimmick_option
from games.pokerpg.engine.journey.viewing.items import item_tag
from games.pokerpg.engine.narration.battle.gimmicks import battle_move_view, gimmick_tag
from games.pokerpg.engine.room.fights.orders import has_gimmicks, order_refusal
from games.pokerpg.engine.room.fights.satchel import items_left
from games.pokerpg.engine.room.fights.supplies import supplies_left, supply_refusal, targets_for
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Combatant
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.arena import SupplyButton
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.journey import Aim, GimmickButton, MoveButton
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.room import Hand, HandItem, Ring


def ring_view(table: Table, seat: int) -> Ring:
    room, contest = table.room, table.room.contest
    if contest is None:
        return Ring(
            step=room.step,
            title="",
            biome=Biome.MEADOW,
            scene=None,
            hands=[],
            supplies=[],
            revives_left=None,
        )
    combatant = contest.combatant(seat)
    has_boss = format_of(room).boss(table) is not None
    return Ring(
        step=room.step,
        title=contest.title,
        biome=contest.biome,
        scene=scene_of(contest.battle, table.viewer(room.audience_of(seat))),
        hands=[_hand(table, combatant, each) for each in contest.standing_of(combatant)]
        if combatant
        else [],
        supplies=_supplies(table, combatant) if combatant else [],
        revives_left=revives_left(contest.battle, combatant.uids)
        if combatant and has_boss
        else None,
    )


def _supplies(table: Table, combatant: Combatant) -> list[SupplyButton]:
    battle = table.contest.battle

    def aim(item: str, target: int) -> Aim:
        use = UseItem(item=item, target=target)
        return Aim(
            target=target,
            target_name=name_of(battle, target, battle.ours) if is_aimed(item) else None,
            forecast=None,
            offer=Offer(use, supply_refusal(table, combatant, use)),
        )

    return [
        SupplyButton(
            item=item_tag(table.content.item_by_id[item]),
            count=count,
            aims=[aim(item, target) for target in targets_for(table, combatant, item)],
        )
        for item, count in supplies_left(table, combatant).items()
    ]


def _hand(table: Table, combatant: Combatant, fighter: Fighter) -> Hand:
    def offer(order: UseItem | Retreat) -> Offer:
        return Offer(order, order_refusal(table, combatant, fighter, order))

    return Hand(
        uid=fighter.uid,
        name=fighter.pokemon.name,
        look=Look(fighter.species_id, fighter.pokemon.is_shiny),
        moves=[
            MoveButton(
                move=battle_move_view(fighter, choice.move),
                aims=[_aim(fighter, fight, choice.refusal) for fight in ways_to_use(choice)],
            )
            for choice in move_choices(fighter.battle, fighter.uid)
        ],
        swaps=[Offer(swap, None) for swap in swaps_among_choices(fighter)],
        gimmicks=[_gimmick(combatant, fighter, gimmick) for gimmick in Gimmick]
        if has_gimmicks(combatant, fighter)
        else [],
        items=[
            HandItem(
                item=item_tag(table.content.item_by_id[item]),
                count=count,
                offer=offer(UseItem(item=item, target=fighter.uid)),
            )
            for item, count in items_left(table, combatant).items()
        ],
        retreat=offer(Retreat()) if fighter.allies else None,
    )


def _aim(fighter: Fighter, fight: Fight, refusal: str | None) -> Aim:
    battle, target = fighter.battle, fight.target
    return Aim(
        target=target,
        target_name=None if target is None else name_of(battle, target, fighter.side),
        forecast=forecast(battle, fighter.uid, fight.move, target),
        offer=Offer(fight, refusal),
    )


def _gimmick(combatant: Combatant, hero: Fighter, gimmick: Gimmick) -> GimmickButton:
    refusal = why_not(hero, gimmick, combatant.gimmicks)
    ways = [] if refusal else ways_open_to(hero, gimmick, combatant.gimmicks)
    options = [gimmick_option(hero, way, Offer(way, None)) for way in ways]
    return GimmickButton(gimmick=gimmick_tag(gimmick, hero), refusal=refusal, options=options)
