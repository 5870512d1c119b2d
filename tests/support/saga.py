"""Plays the small story of tests/saga/story, or a changed copy of it."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.journey.commands import Answer, Interact, PlayRound, Reply, Walk
from games.pokerpg.engine.journey.entries import Moment, Origin
from games.pokerpg.engine.journey.play import begin
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.saga.play.party import outlook
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.engine.saga.world.progress import Position
from games.pokerpg.engine.views.journey import Phase
from games.pokerpg.saga.files import read_folder
from tests.support.journeys import Trip

STORY = Path(__file__).parents[1] / "saga" / "story"


@cache
def _records(folder):
    return read_folder(STORY / folder).records


def story_records(folder="", **changes):
    """`conversations={"pichu": {"script": ...}}` changes or adds a row, and None removes one."""
    records = deepcopy(_records(folder))
    for table, rows in changes.items():
        for key, fields in rows.items():
            if fields is None:
                del records[table][key]
            else:
                records[table][key] = records[table].get(key, {}) | fields
    return records


def saga_content(folder="", **changes):
    story = read_story(story_records(folder, **changes))
    return replace(default_content(has_story=False), story=story)


def pichu_says(script, **changes):
    return saga_content(conversations={"pichu": {"script": script}}, **changes)


class Wander(Trip):
    @property
    def progress(self):
        return self.journey.saga

    @property
    def world(self):
        return self.view.saga

    @property
    def at(self):
        return self.progress.position.map, *self.progress.position.cell

    @property
    def lines(self):
        return [line.text for line in self.world.talk.lines]

    @property
    def answers(self):
        return [answer.text for answer in self.world.talk.answers]

    def thing(self, key):
        return next((each for each in self.world.objects if each.id == key), None)

    def put(self, where, x, y):
        self.progress.position = Position(where, (x, y))

    def walk(self, steps):
        self.do(Walk(steps=steps))

    def use(self, key):
        """From a cell beside it."""
        self.progress.position = outlook(Situation(self.journey, self.content)).arrival(key)
        self.do(Interact(target=key))

    def read_on(self):
        """Up to the next answer, fight, shop or end. Returns all that was said."""
        said = []
        while self.journey.phase in (Phase.TALKING, Phase.QUESTION):
            if question := self.view.question:
                self.do(Answer(choice=question.choices[-1].offer.command.choice))
                continue
            said += self.lines
            if self.answers:
                break
            self.do(Reply())
        return said

    def say(self, text):
        self.read_on()
        self.do(
            Reply(answer=self.world.talk.answers[self.answers.index(text)].offer.command.answer)
        )
        return self.read_on()

    def _fight(self, winners, losers):
        while self.journey.encounter:
            for pokemon in winners():
                pokemon.moves = [fresh_move("aerialace")]
            for pokemon in losers():
                pokemon.hp, pokemon.moves = min(1, pokemon.hp), [fresh_move("harden")]
            members = self.view.battle.company.members
            firsts = [each.moves[0].aims[0].offer.command.picks[0] for each in members]
            self.do(PlayRound(picks=tuple(firsts)))

    def win(self):
        self._fight(lambda: self.journey.party, lambda: self.foes)

    def lose(self):
        self._fight(lambda: self.foes, lambda: self.journey.party)


def wake_up(content=None, *, seed=1, species="charmander", standing=None, **choices):
    """A new Saga, past its opening."""
    content = content or saga_content()
    setup = Setup(mode=Mode.SAGA, region="kanto", species=species, **choices)
    origin = Origin(
        setup=setup, standing=standing or Standing(), seed=seed, pack=1, moment=Moment(0, 12)
    )
    wander = Wander(begin(origin, content).journey, content)
    wander.read_on()
    return wander
