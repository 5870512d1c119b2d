"""Plays a room in tests, with its members' journeys kept in memory."""

import json
from collections import Counter, defaultdict
from copy import deepcopy

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.bosses.calendar import start_of
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import Fight
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room import play, seating
from games.pokerpg.engine.room.commands import (
    BringGuest,
    BringJourney,
    ChooseAction,
    RoomSettings,
    SetReady,
    Spectate,
    StartFight,
)
from games.pokerpg.engine.room.keeper import Kept, Laurels
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.room.viewing.ring import ring_view
from games.pokerpg.engine.room.viewing.room import room_view
from tests.support.journeys import set_out


def trained(species, level, *moves, item=None, **choices):
    """A journey whose hero has these moves, and no ability that gets in the way."""
    trip = set_out(species=species, **choices)
    trip.grow_to(level, *moves)
    trip.hero.ability, trip.hero.item, trip.hero.is_shiny = "runaway", item, False
    return trip


class Gathering:
    """A room, its clock and its keeper. It is saved and loaded again after every step."""

    def __init__(self, seed=1, week=1, **settings):
        self.now = start_of(week)
        self.room = play.open_room(
            "BCDF", RoomSettings(**settings), pack=1, seed=seed, now=self.now
        )
        self.people, self.uncounted, self.duels, self.famers = {}, set(), [], {}
        self.stocks, self.attempts, self.awards = defaultdict(Counter), {}, []

    def arrive(self, name, bringing=None):
        """`bringing` is a trip, a guest's species, or None for a spectator."""
        person = self.people[len(self.people) + 1] = Person(self, len(self.people) + 1, name)
        self.step(seating.seat, person.seat, name)
        if isinstance(bringing, str):
            person.do(BringGuest(species=bringing))
        elif bringing:
            person.trip = bringing
            person.do(BringJourney(journey=str(person.seat)))
        else:
            person.do(Spectate())
        return person

    @property
    def table(self):
        return Table(self.room, default_content(), self, self.now)

    def step(self, act, *arguments):
        table = self.table
        act(table, *arguments)
        self.room = play.load(json.loads(json.dumps(play.dump(self.room))))
        for seat, beats in table.beats.items():
            self.people[seat].beats += beats

    def start(self):
        for member in self.room.players:
            self.people[member.seat].do(SetReady(is_ready=True))
        self.people[self.room.host].do(StartFight())

    def wait(self, seconds):
        self.now += seconds
        self.step(seating.pass_time)

    def leave_connected(self, *people):
        self.step(seating.take_attendance, [person.seat for person in people])

    @property
    def foes(self):
        return [fighter.pokemon for fighter in self.room.contest.battle.theirs.fighters]

    def arm_foes(self, move, hp=None, level=None):
        for foe in self.room.contest.battle.theirs.fighters:
            foe.pokemon.moves = [fresh_move(move)]
            foe.pokemon.hp, foe.pokemon.level = hp or foe.hp, level or foe.level

    # The keeper. A journey's id is its owner's seat.

    def owns(self, seat, journey):
        return journey == str(seat)

    def read(self, journey):
        person = self.people[int(journey)]
        now = Situation(deepcopy(person.trip.journey), person.trip.content)
        return Kept(now, counts=person not in self.uncounted)

    def write(self, journey, change):
        return self.people[int(journey)].trip.do(change).beats

    def standing(self, seat):
        return Standing()

    def famer(self, seat, famer):
        return self.famers.get((seat, famer))

    def count_duel(self, seat, *, has_won):
        self.duels.append((self.people[seat].name, has_won))

    def next_attempt_at(self, seat):
        return self.attempts.get(seat)

    def claim_attempt(self, seat, week):
        self.attempts[seat] = self.now + 8 * 3600

    def stock(self, seat):
        return self.stocks[seat]

    def spend(self, seat, item):
        self.stocks[seat][item] -= 1
        return True

    def award(self, seat, week, boss, journey):
        award = (self.people[seat].name, week, boss.id)
        self.awards.append(award)
        return Laurels(has_prize=self.awards.count(award) == 1, medals=[])


class Person:
    def __init__(self, gathering, seat, name):
        self.gathering, self.seat, self.name = gathering, seat, name
        self.trip, self.beats = None, []

    @property
    def view(self):
        return room_view(self.gathering.table, self.seat)

    @property
    def ring(self):
        return ring_view(self.gathering.table, self.seat)

    @property
    def card(self):
        return next(member for member in self.view.members if member.seat == self.seat)

    @property
    def heard(self):
        return "\n".join(beat.line.text for beat in self.beats if beat.line)

    @property
    def fighters(self):
        contest = self.gathering.room.contest
        return contest.fighters_of(contest.combatant(self.seat))

    def do(self, command):
        self.gathering.step(play.perform, self.seat, command)

    def refused(self, command):
        """The reason, having checked that the refusal changed neither room nor journey."""

        def everything():
            trips = [person.trip for person in self.gathering.people.values() if person.trip]
            return play.dump(self.gathering.room), [saves.dump(trip.journey) for trip in trips]

        before = everything()
        with pytest.raises(Refusal) as refusal:
            self.do(command)
        assert everything() == before
        return str(refusal.value)

    def choice(self, order, place=0):
        uid = self.fighters[place].uid
        return ChooseAction(step=self.gathering.room.step, uid=uid, order=order)

    def order(self, order, place=0):
        self.do(self.choice(order, place))

    def use(self, move, place=0, target=0):
        foes = self.fighters[place].foes
        button = next(each for each in self.ring.hands[place].moves if each.move.id == move)
        aim = foes[target].uid if len(button.aims) > 1 else None
        self.order(Fight(move=move, target=aim), place)
