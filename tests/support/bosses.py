"""Fights against the weekly bosses, and accounts that are ready for them."""

import json
from dataclasses import replace

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.api import scene_of
from games.pokerpg.engine.battle.luck import FixedLuck
from games.pokerpg.engine.bosses.calendar import boss_of, home_of
from games.pokerpg.engine.bosses.raid import start_raid
from games.pokerpg.engine.career.hall import enshrine
from games.pokerpg.engine.pokemon import Might
from tests.engine.battle.arena import Arena, pokemon

BOSS_UID = 0
#: Strong enough to fell any boss in a few turns, and to outlast it.
COLOSSAL = Might(hp=5000, others=3000)


class Raid(Arena):
    def __init__(self, boss_id, *team, **changes):
        self.boss = replace(default_content().boss_by_id[boss_id], **changes)
        self.luck = FixedLuck()
        self.state, events = start_raid(self.boss, BOSS_UID, [team or [punching_bag()]], self.luck)
        self._narrate(events)

    @property
    def signs(self):
        return {sign.id: sign for sign in scene_of(self.state, self.state.ours).boss.signs}

    def dealt(self, move, boss_move="harden"):
        before = self.theirs.hp
        self.turn(move, boss_move)
        return before - self.theirs.hp

    def said(self, words):
        return any(words in line for line in self.lines)


def punching_bag(species="mew", **traits):
    return pokemon(species, 100, might=Might(hp=5000), **traits)


def induct(player, hero):
    """Puts a Pokémon in the Hall of Fame, and returns its id there."""
    from games.pokerpg.careers.models import Famer
    from tests.support.finishes import finish

    journey = finish(player, 1000, hero.species_id)
    return Famer.objects.create(journey=journey, pokemon=json.dumps(enshrine(hero))).pk


def colossus(species="mew"):
    moves = ("aurasphere", "darkpulse", "earthpower", "splash")
    return pokemon(species, 100, moves=moves, might=COLOSSAL)


def champion(species="mew", **traits):
    """A colossus with one move, which every boss feels."""
    return pokemon(species, 100, moves=("darkpulse",), **{"might": COLOSSAL} | traits)


def lead_to_the_boss(journey_id):
    """Puts a saved journey on the route of this week's boss, with a champion for a hero."""
    from games.pokerpg.bosses.queries import this_week
    from games.pokerpg.journeys.models import Journey
    from games.pokerpg.journeys.storage import Save

    rows = Journey.objects.filter(id=journey_id)
    save = Save.of(rows.get())
    home = home_of(boss_of(this_week(), save.content), save.content)
    save.state.region, save.state.route = home.id, home.routes[9].id
    save.state.party[0] = replace(champion(), uid=save.state.hero.uid)
    rows.update(**save.columns())


def give_this_week_to(boss_id):
    """Turns the rotation and publishes it, so that a test meets the same boss on any date."""
    from accounts.models import User
    from games.packs.actions import publish
    from games.pokerpg.bosses.queries import this_week
    from games.pokerpg.content.boss_models import Boss

    ids = [boss.id for boss in default_content().bosses]
    if turn := (this_week() - 1 - ids.index(boss_id)) % len(ids):
        for place, each in enumerate(ids):
            Boss.objects.filter(pk=each).update(position=1 + (place + turn) % len(ids))
        publish(by=User.objects.create_superuser("publisher"))


SAME_BOSS = "from tests.support.bosses import *; give_this_week_to('ursaluna')"
