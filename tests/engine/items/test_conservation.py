"""Under hostile commands, money and items move only as the events say."""

from collections import Counter
from random import Random

import pytest

from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.items import events as item_events
from games.pokerpg.engine.journey import commands, events, saves
from games.pokerpg.engine.journey.offers import legal_commands
from games.pokerpg.engine.refusal import Refusal
from tests.support.journeys import set_out
from tests.support.monkey import pick

QUANTITIES = (-(10**12), -1, 0, 1, 1, 1, 2, 3, 99, 100, 10**30)
SPECIES_TO_TRY = ("onix", "nincada", "eevee", "happiny", "clamperl", "sneasel")


def possessions(journey):
    held = [pokemon.item for pokemon in (*journey.party, *journey.hideout) if pokemon.item]
    return Counter(journey.bag) + Counter(held)


def hostile_command(random, trip):
    item = random.choice([*trip.journey.bag, *trip.journey.bag, *trip.content.item_by_id, "", "?"])
    target, quantity = random.randint(-1, 5), random.choice(QUANTITIES)
    return random.choice(
        [
            commands.Buy(item=item, quantity=quantity),
            commands.Sell(item=item, quantity=quantity),
            commands.Discard(item=item, quantity=quantity),
            commands.UseItem(item=item, target=target),
            commands.Equip(item=item, target=target),
            commands.Unequip(target=target),
            commands.PinItem(item=item, is_pinned=random.random() < 0.5),
            commands.SwapMoves(target=target, position=quantity),
            commands.Evolve(target=target),
            commands.Answer(choice=item),
        ]
    )


def legal_command(random, trip):
    never = ("end_journey", "challenge_alpha", "challenge_legendaries", "travel")
    return pick(random, legal_commands(trip.journey, trip.content), dict.fromkeys(never, 0))


def told(happenings):
    """The change in money and in items that these events announce."""
    money, items = 0, Counter()
    for event in happenings:
        match event:
            case events.Bought(item, quantity, total):
                money -= total
                items[item] += quantity
            case item_events.Sold(item, quantity, total):
                money += total
                items[item] -= quantity
            case events.UsedItem(item) | item_events.SpentItem(item):
                items[item] -= 1
            case events.FoundItem(item):
                items[item] += 1
            case events.ReceivedItem(item, quantity):
                items[item] += quantity
            case events.FoundMoney(amount):
                money += amount
            case events.Rested(price):
                money -= price
    return money, items


@pytest.mark.parametrize("seed", range(6))
def test_money_and_items_never_go_negative_or_duplicate(seed):
    random, trip = Random(seed), set_out(species=SPECIES_TO_TRY[seed], level=30, seed=seed)
    journey = trip.journey
    ally = SPECIES[random.choice(SPECIES_TO_TRY)]
    journey.party.append(new_pokemon(journey.take_uid(), ally, 30, Dice.seeded(seed, "ally")))
    journey.money = random.choice([3000, 40_000, 600_000])
    for item in ("linkingcord", "metalcoat", "ovalstone", "deepseatooth", "technicaldisc"):
        journey.stow(item, 2)
    for item in random.sample(sorted(trip.content.item_by_id), 15):
        journey.stow(item, random.randint(1, 3))

    accounted = Counter()
    for _ in range(500):
        before, money, items = saves.dump(journey), journey.money, possessions(journey)
        was_fighting = journey.encounter is not None
        command = random.choice([hostile_command, legal_command])(random, trip)
        try:
            played = trip.do(command)
        except Refusal:
            assert saves.dump(journey) == before
            continue
        assert journey.money >= 0
        assert all(count > 0 for count in journey.bag.values())
        earned, gained = told(played.events)
        gained.update(items)
        if was_fighting or journey.encounter:
            # A battle may also eat what is held, or hand over the one item that each foe holds.
            assert (possessions(journey) - gained).total() <= 1
        else:
            assert (journey.money, dict(possessions(journey))) == (money + earned, dict(+gained))
            accounted[command.kind] += 1
    assert {"sell", "equip", "use_item"} <= accounted.keys()
