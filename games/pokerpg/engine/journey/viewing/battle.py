"""The view of the battle under way."""

from games.pokerpg.engine.battle.api import forecast, name_of, scene_of
from games.pokerpg.engine.journey.battles.encounters import absence_refusal
from games.pokerpg.engine.journey.commands import Fight, Flee, Retreat, Watch
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.fighting import hero_choices, ways_to_use
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.company import company_view
from games.pokerpg.engine.journey.viewing.friends import courting_view, hunter_view
from games.pokerpg.engine.journey.viewing.gimmicks import gimmick_buttons
from games.pokerpg.engine.narration.battle.gimmicks import battle_move_view
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.friends import Errand
from games.pokerpg.engine.views.journey import Aim, BattleView, MoveButton


def battle_view(now: Situation) -> BattleView:
    battle, hunter = now.encounter.battle, now.encounter.hunter
    absence = absence_refusal(now, now.hero)
    return BattleView(
        title=labels.BATTLE_TITLES[now.encounter.kind],
        scene=scene_of(battle, battle.ours),
        gimmicks=gimmick_buttons(now),
        moves=[
            MoveButton(
                move=battle_move_view(battle.fighter(now.hero.uid), choice.move),
                aims=[_aim(now, fight) for fight in ways_to_use(choice)],
            )
            for choice in hero_choices(now)
        ],
        flee=offer(now, Flee()),
        retreat=offer(now, Retreat()) if len(battle.ours.fighters) > 1 and not absence else None,
        watch=Errand(label=absence, offer=offer(now, Watch())) if absence else None,
        hunter=hunter_view(now, hunter) if hunter else None,
        courting=courting_view(now),
        company=company_view(now),
    )


def _aim(now: Situation, fight: Fight) -> Aim:
    battle, target = now.encounter.battle, fight.target
    return Aim(
        target=target,
        target_name=None if target is None else name_of(battle, target, battle.ours),
        forecast=forecast(battle, now.hero.uid, fight.move, target),
        offer=offer(now, fight),
    )
