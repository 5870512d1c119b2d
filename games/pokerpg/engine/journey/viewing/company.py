"""The view of a Saga's round: what each member of the party may do."""

from games.pokerpg.engine.battle.api import Fighter, forecast, lock_refusal, move_choices, name_of
from games.pokerpg.engine.battle.saga.skills import skills_of
from games.pokerpg.engine.journey.commands import OfferSnack, Pick, PlayRound
from games.pokerpg.engine.journey.friends.snacks import best_snack
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.commanding import flipping, move_picks, skill_picks
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.narration.battle import saga as words
from games.pokerpg.engine.narration.battle.gimmicks import battle_move_view
from games.pokerpg.engine.views.friends import Errand
from games.pokerpg.engine.views.journey import (
    Aim,
    AutomaticSwitch,
    CompanyView,
    MemberTurn,
    MoveButton,
    SkillButton,
)


def company_view(now: Situation) -> CompanyView | None:
    if not now.mode.is_story:
        return None
    journey, battle = now.journey, now.encounter.battle
    return CompanyView(
        members=[_member(now, each) for each in battle.ours.fighters if each.is_standing],
        improvise=offer(now, PlayRound()),
        switches=[
            AutomaticSwitch(
                uid=ally.uid,
                name=ally.name,
                is_on=ally.uid in journey.on_automatic,
                flip=offer(now, flipping(now, ally.uid)),
            )
            for ally in journey.allies
        ],
        snacks=_snacks(now) if now.encounter.kind is EncounterKind.WILD else [],
        primer=words.primer(battle),
    )


def _member(now: Situation, member: Fighter) -> MemberTurn:
    battle, uid = member.battle, member.uid
    is_automatic = uid in now.journey.on_automatic and uid != now.leader.uid
    return MemberTurn(
        uid=uid,
        name=member.pokemon.name,
        is_settled=is_automatic or lock_refusal(battle, uid) is not None,
        moves=[
            MoveButton(
                move=battle_move_view(member, choice.move),
                aims=[_aim(now, pick) for pick in move_picks(member, choice)],
            )
            for choice in move_choices(battle, uid)
        ],
        skills=[
            SkillButton(
                skill=words.skill_view(skill),
                aims=[_aim(now, pick) for pick in skill_picks(member, skill)],
            )
            for skill in skills_of(member)
        ],
        wait=offer(now, PlayRound(picks=(Pick(uid=uid),))),
    )


def _aim(now: Situation, pick: Pick) -> Aim:
    battle, target = now.encounter.battle, pick.target
    return Aim(
        target=target,
        target_name=None if target is None else name_of(battle, target, battle.ours),
        forecast=forecast(battle, pick.uid, pick.move, target) if pick.move else None,
        offer=offer(now, PlayRound(picks=(pick,))),
    )


def _snacks(now: Situation) -> list[Errand]:
    battle, bag = now.encounter.battle, now.journey.bag
    return [
        Errand(
            label=words.snack_for(name_of(battle, wild.uid, battle.ours), now.item(snack).name),
            offer=offer(now, OfferSnack(item=snack, target=wild.uid)),
        )
        for wild in battle.theirs.standing
        if (snack := best_snack(wild.pokemon.species, bag))
    ]
