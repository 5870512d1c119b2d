"""Plays a journey in tests, in the game's own words."""

from dataclasses import replace
from functools import cache

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.content import Resident
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import Answer, Explore, Fight, UseItem
from games.pokerpg.engine.journey.entries import Entry, Moment, Origin
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.engine.journey.viewing import journey_view
from games.pokerpg.engine.refusal import Refusal


class Trip:
    """A journey, its content and a clock."""

    def __init__(self, journey, content):
        self.journey = journey
        self.content = content
        self.hour = 12
        self.events = []

    @property
    def hero(self):
        return self.journey.hero

    @property
    def view(self):
        return journey_view(self.journey, self.content)

    @property
    def region(self):
        return self.content.region_by_id[self.journey.region]

    @property
    def foes(self):
        return [fighter.pokemon for fighter in self.journey.encounter.battle.theirs.fighters]

    @property
    def log(self):
        return "\n".join(line.text for line in self.journey.log)

    def do(self, command):
        entry = Entry(command, Moment(self.journey.moment.now, self.hour), None)
        played = play_in_place(self.journey, entry, self.content)
        self.events += played.events
        return played

    def refused(self, command):
        """The reason, having checked that the refusal changed nothing."""
        before = saves.dump(self.journey)
        with pytest.raises(Refusal) as refusal:
            self.do(command)
        assert saves.dump(self.journey) == before
        return str(refusal.value)

    def grow_to(self, level, *moves):
        self.hero.level = level
        self.hero.moves = [fresh_move(move) for move in moves] or self.hero.moves
        self.hero.restore()

    def go_to(self, number):
        self.journey.route = self.region.routes[number - 1].id

    def edit_route(self, **changes):
        routes = tuple(
            replace(route, **changes) if route.id == self.journey.route else route
            for route in self.region.routes
        )
        regions = tuple(
            replace(region, routes=routes) if region is self.region else region
            for region in self.content.regions
        )
        self.content = replace(self.content, regions=regions)

    def meet(self, species, level):
        """Explores until it shows up, alone and empty-handed. Money and bag stay as they were."""
        self.edit_route(
            residents=(Resident(species),),
            mythicals=(),
            min_level=level,
            max_level=level,
            herd_percent=0,
        )
        money, bag = self.journey.money, dict(self.journey.bag)
        while not self.journey.encounter:
            self.do(Explore())
            if self.journey.encounter and (self.journey.encounter.hunter or self.foes[0].item):
                self.journey.encounter = None
        self.journey.money, self.journey.bag = money, bag
        return self.foes[0]

    def fight_on(self, move):
        while self.journey.encounter:
            self.do(Fight(move=move))

    def beat(self, species, level):
        foe = self.meet(species, level)
        foe.hp, foe.moves = 1, [fresh_move("harden")]
        self.fight_on(next(move.id for move in self.hero.moves if MOVES[move.id].power))

    def faint(self):
        foe = self.meet("rattata", 100)
        foe.moves = [fresh_move("aerialace")]
        self.hero.hp = 1
        self.fight_on(self.hero.moves[0].id)

    def use(self, item):
        self.journey.stow(item)
        return self.do(UseItem(item=item, target=self.hero.uid))

    def answer(self, choice):
        return self.do(Answer(choice=choice))


def set_out(
    mode=Mode.EASY, species="charmander", *, seed=1, standing=None, has_missions=False, **choices
):
    """Missions are left out unless asked for, as their prizes would blur other rules' sums."""
    if mode is not Mode.RANDOMIZER:
        choices = {"species": species, "region": "kanto"} | choices
    standing = standing or Standing(generations_open=9, unlocked_species=(species,))
    setup, content = (
        Setup(mode=mode, **choices),
        default_content() if has_missions else _without_missions(),
    )
    origin = Origin(setup=setup, standing=standing, seed=seed, pack=1, moment=Moment(0, 12))
    return Trip(begin(origin, content).journey, content)


@cache
def _without_missions():
    return replace(default_content(), missions=())


def with_mission(content, mission_id, **changes):
    changed = replace(content.mission_by_id[mission_id], **changes)
    missions = tuple(changed if each.id == mission_id else each for each in content.missions)
    return replace(content, missions=missions)
