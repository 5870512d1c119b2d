"""Whom the bot befriends, and how it looks after its allies."""

from collections import Counter
from collections.abc import Iterator

from games.pokerpg.engine.battle.api import Fighter
from games.pokerpg.engine.breeding import can_breed, couples
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.commands import (
    Befriend,
    CallFromHideout,
    Command,
    GiveOrder,
    Release,
    SendToHideout,
)
from games.pokerpg.engine.journey.friends.courting import courting_refusal
from games.pokerpg.engine.journey.friends.housing import most_allies
from games.pokerpg.engine.journey.friends.snacks import liked_snacks
from games.pokerpg.engine.journey.friends.state import FULL_FRIENDSHIP, OFFERS_IN_A_RUN, Order
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.odds import LIKED_SNACK_GAIN
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.spawns import spawn_table

#: It stops looking for a couple once the hideout has this many.
SPARE_FRIENDS = 8
#: Up to this many it takes in any that can breed, and after that only a mate for one of them.
SUITORS = 2
#: Below this level the money is better spent on potions.
FIRST_LEVEL = 9
#: It looks for spare friends only with this much money.
COMFORTABLE = 6000
#: How much stronger one in the hideout must be to take an ally's place, in percent.
WORTH_A_SWAP = 115
#: It replaces one lost ally for every so many levels, so that snacks do not eat all its money.
LEVELS_PER_LOSS = 8


def shopping_list(now: Situation) -> Iterator[tuple[str, int]]:
    """A run's worth of the snack that most of this route likes."""
    if _is_recruiting(now):
        fans: Counter[str] = Counter()
        for spawn in spawn_table(now.content, now.region, now.route):
            fans.update(dict.fromkeys(liked_snacks(SPECIES[spawn.species]), spawn.weight))
        yield from ((snack, OFFERS_IN_A_RUN) for snack, _ in fans.most_common(1))


def swaps(now: Situation) -> Iterator[Command]:
    journey = now.journey
    for ally in journey.allies:
        if not _is_fit(now, ally):
            yield SendToHideout(uid=ally.uid)
            yield Release(uid=ally.uid)
    fit = [friend for friend in journey.hideout if _is_fit(now, friend)]
    if best := max(fit, key=_strength, default=None):
        yield CallFromHideout(uid=best.uid)
        for ally in sorted(journey.allies, key=_strength):
            if 100 * _strength(best) > WORTH_A_SWAP * _strength(ally):
                yield CallFromHideout(uid=best.uid, instead_of=ally.uid)


def need_care(now: Situation) -> bool:
    return any(
        3 * ally.hp <= 2 * ally.max_hp or not ally.moves[0].pp for ally in now.journey.allies
    )


def in_battle(now: Situation, *, is_safe: bool) -> Iterator[Command]:
    """Allies hold still while it offers snacks, and fight freely otherwise."""
    wilds = now.encounter.battle.theirs.standing
    wild = wilds[0] if is_safe and len(wilds) == 1 and _is_worth_courting(now, wilds[0]) else None
    for ally in now.journey.allies:
        yield GiveOrder(uid=ally.uid, order=Order.HOLD if wild else Order.FREE)
    if wild:
        yield Befriend(target=wild.uid)


def _is_recruiting(now: Situation) -> bool:
    journey = now.journey
    if now.hero.level < max(FIRST_LEVEL, LEVELS_PER_LOSS * journey.tally.allies_lost):
        return False
    has_means = len(journey.hideout) < SPARE_FRIENDS and journey.money >= COMFORTABLE
    return len(journey.allies) < most_allies(journey) or (
        has_means and not couples(journey.hideout)
    )


def _has_a_place(now: Situation, wild: Pokemon) -> bool:
    journey = now.journey
    if len(journey.allies) < most_allies(journey):
        return _is_fit(now, wild)
    if len(journey.hideout) < SUITORS:
        return can_breed(wild)
    return bool(couples([*journey.hideout, wild]))


def _is_worth_courting(now: Situation, wild: Fighter) -> bool:
    """It starts only with snacks enough for the worst of luck."""
    if not _is_recruiting(now) or not _has_a_place(now, wild.pokemon):
        return False
    friendship = now.encounter.courtship.friendship.get(wild.uid, 0)
    stock = sum(now.journey.bag.get(snack, 0) for snack in liked_snacks(wild.pokemon.species))
    can_finish = friendship + stock * LIKED_SNACK_GAIN[0] >= FULL_FRIENDSHIP
    return can_finish and courting_refusal(now, wild.uid) is None


def _is_fit(now: Situation, friend: Pokemon) -> bool:
    """A hatchling, say, would not last a turn where the player trains."""
    return 2 * friend.level >= now.hero.level


def _strength(friend: Pokemon) -> int:
    return sum(friend.stats)
