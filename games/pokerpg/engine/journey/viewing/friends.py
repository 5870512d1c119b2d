"""The views of allies, the hideout, wilds being won over, and a hunter."""

from games.pokerpg.engine.battle.api import Fighter, fighter_view, name_of, name_to_foes
from games.pokerpg.engine.journey.commands import (
    Befriend,
    GiveOrder,
    OfferSnack,
    Release,
    SendToHideout,
)
from games.pokerpg.engine.journey.friends.housing import HIDEOUT_SIZE, most_allies
from games.pokerpg.engine.journey.friends.snacks import LIKED_BY, best_snack, likes
from games.pokerpg.engine.journey.friends.state import FULL_FRIENDSHIP, Order
from games.pokerpg.engine.journey.hunters.state import Hunter
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.allies import ways_to_call
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.narration.journey import friends as words
from games.pokerpg.engine.narration.journey import hunters
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.friends import (
    CourtingView,
    Errand,
    FriendsView,
    FriendView,
    HunterView,
    OrderOption,
    Prospect,
)


def hideout_in_sight(now: Situation) -> list[Pokemon]:
    return [] if now.journey.encounter else now.journey.hideout


def friends_view(now: Situation) -> FriendsView:
    journey = now.journey
    return FriendsView(
        party_room=Meter(len(journey.allies), most_allies(journey)),
        hideout_room=Meter(len(journey.hideout), HIDEOUT_SIZE),
        friends=[
            *(_ally(now, ally) for ally in journey.allies),
            *(_resident(now, friend) for friend in hideout_in_sight(now)),
        ],
    )


def _ally(now: Situation, ally: Pokemon) -> FriendView:
    orders = [
        OrderOption(
            order=tag,
            is_standing=order is now.journey.order_of(ally),
            offer=offer(now, GiveOrder(uid=ally.uid, order=order)),
        )
        for order, tag in words.ORDERS.items()
    ]
    send = Errand(label=words.SEND, offer=offer(now, SendToHideout(uid=ally.uid)))
    release = offer(now, Release(uid=ally.uid))
    return FriendView(uid=ally.uid, orders=orders, moves=[send], release=release)


def _resident(now: Situation, friend: Pokemon) -> FriendView:
    calls = [
        Errand(
            label=words.call(now.journey.member(call.instead_of).name if call.instead_of else None),
            offer=offer(now, call),
        )
        for call in ways_to_call(now, friend)
    ]
    release = offer(now, Release(uid=friend.uid))
    return FriendView(uid=friend.uid, orders=[], moves=calls, release=release)


def courting_view(now: Situation) -> CourtingView | None:
    encounter, journey = now.encounter, now.journey
    if encounter.kind is not EncounterKind.WILD:
        return None
    prospects = [_prospect(now, wild) for wild in encounter.battle.theirs.standing]
    is_possible = any(prospect.befriend.refusal is None for prospect in prospects)
    run = encounter.courtship.run
    return CourtingView(
        prospects=prospects,
        has_snacks=any(snack in journey.bag for snack in LIKED_BY),
        repeat=offer(now, Befriend(target=run.target, is_repeat=True)) if run else None,
        restraints=[
            Errand(
                label=words.go_easy(ally.pokemon.name),
                offer=offer(now, GiveOrder(uid=ally.uid, order=Order.GENTLE)),
            )
            for ally in encounter.battle.fighter(now.hero.uid).allies
            if is_possible and journey.order_of(ally.pokemon) is Order.FREE
        ],
    )


def _prospect(now: Situation, wild: Fighter) -> Prospect:
    bag, battle = now.journey.bag, now.encounter.battle
    snack = best_snack(wild.pokemon.species, bag)
    friendship = now.encounter.courtship.friendship.get(wild.uid)
    return Prospect(
        uid=wild.uid,
        name=name_of(battle, wild.uid, battle.ours),
        friendship=None if friendship is None else Meter(friendship, FULL_FRIENDSHIP),
        snack=Tag(snack, now.item(snack).name) if snack else None,
        stock=bag[snack] if snack else 0,
        befriend=offer(now, Befriend(target=wild.uid)),
    )


def snack_errands(now: Situation, item_id: str) -> list[Errand]:
    """A snack's buttons in the bag, which offer it once whether or not it is liked."""
    encounter = now.journey.encounter
    return [
        Errand(
            label=words.offer_to(name_to_foes(foe), is_liked=likes(foe.pokemon.species, item_id)),
            offer=offer(now, OfferSnack(item=item_id, target=foe.uid)),
        )
        for foe in (encounter.battle.theirs.standing if encounter and item_id in LIKED_BY else [])
    ]


def hunter_view(now: Situation, hunter: Hunter) -> HunterView:
    battle = now.encounter.battle
    portraits = [battle.fighter(uid).portrait for uid in hunter.captives]
    return HunterView(
        name=hunters.name_of(hunter),
        trade=hunter.trade,
        roll=hunter.roll,
        ball=hunters.BALLS[hunter.ball],
        balls=hunter.balls,
        captives=[fighter_view(battle, portrait, battle.ours) for portrait in portraits],
    )
