"""What the world does to a journey's party and bag."""

from dataclasses import replace

from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.encounters import spawn
from games.pokerpg.engine.journey.friends.housing import Home, move_out, take_in
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import count_step
from games.pokerpg.engine.journey.growing.levels import gain_xp, level_up, settle_growth
from games.pokerpg.engine.journey.nest.care import tend_nest
from games.pokerpg.engine.journey.wildlife.appearing import are_all_repelled
from games.pokerpg.engine.journey.wildlife.repels import wear_repel
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.saga.play.events import EnteredMap, StoryMoved
from games.pokerpg.engine.saga.play.fights import meet_in_the_grass, roll_ahead
from games.pokerpg.engine.saga.play.party import (
    Company,
    outlook,
    progress_of,
    route_of,
    species_behind,
)
from games.pokerpg.engine.saga.story.effects import Effect, Verb
from games.pokerpg.engine.saga.world.world import World


def world_of(game: Game) -> World:
    return World(game.content.story, progress_of(game), JourneyHost(game))


class JourneyHost(Company):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.game = game
        self.journey = game.journey

    def hear(self, effect: Effect) -> None:
        self.game.emit(StoryMoved(effect))

    def arrive(self) -> None:
        where = outlook(self.game).map
        self.journey.route = route_of(self.game, where).id
        self.game.emit(EnteredMap(where.id))

    def tread_grass(self) -> bool:
        game, progress = self.game, progress_of(self.game)
        tend_nest(game)
        count_step(game)
        is_met = not progress.quiet_steps and not are_all_repelled(game)
        if progress.quiet_steps:
            progress.quiet_steps -= 1
        else:
            progress.is_stalked = False
        roll_ahead(game)
        if is_met:
            meet_in_the_grass(game)
        wear_repel(game)
        return is_met

    def apply(self, effect: Effect) -> Effect | None:
        journey, subject, amount = self.journey, effect.subject, effect.amount
        match effect.verb:
            case Verb.GIVE:
                journey.stow(subject, amount)
            case Verb.TAKE:
                if amount := min(amount, journey.bag.get(subject, 0)):
                    journey.use_up(subject, amount)
            case Verb.MONEY if amount > 0:
                journey.earn(amount)
            case Verb.MONEY:
                amount = max(amount, -journey.money)
                journey.spend(-amount)
            case Verb.HEAL:
                for pokemon in journey.party:
                    pokemon.restore()
            case Verb.RECRUIT:
                return self._recruit(effect)
            case Verb.DISMISS:
                return self._dismiss(effect)
            case _:
                return self._grow(effect)
        return replace(effect, amount=amount) if amount else None

    def _grow(self, effect: Effect) -> Effect | None:
        game, has_grown = self.game, effect.verb is Verb.XP
        for pokemon in list(self.journey.party):
            before = pokemon.level
            if effect.verb is Verb.XP:
                gain_xp(game, pokemon, effect.amount)
            while effect.verb is Verb.TRAIN and pokemon.level < min(effect.amount, MAX_LEVEL):
                pokemon.xp, has_grown = 0, True
                level_up(game, pokemon)
            settle_growth(game, pokemon, before)
        return effect if has_grown else None

    def _recruit(self, effect: Effect) -> Effect | None:
        game, companions = self.game, progress_of(self.game).companions
        if effect.subject in companions:
            return None
        friend = spawn(game, species_behind(game, effect.subject), game.hero.level)
        friend.nickname = game.content.story.characters[effect.subject].name
        friend.is_shiny = False
        home = take_in(self.journey, friend)
        if home is None:
            # The story may need this one, so even a full hideout makes room.
            self.journey.hideout.append(friend)
            home = Home.HIDEOUT
        companions[effect.subject] = friend.uid
        self.journey.tally.friends += 1
        # The notice tells it; the career only needs to know.
        game.events.append(
            events.Recruited(uid=friend.uid, species=friend.species_id, is_shiny=False, home=home)
        )
        return replace(effect, stage="" if home is Home.PARTY else home)

    def _dismiss(self, effect: Effect) -> Effect | None:
        journey = self.journey
        is_character = effect.subject in self.game.content.story.characters
        among = journey.allies + (journey.hideout if is_character else [])
        leaver = next(iter(self.those(effect.subject, among)), None)
        if leaver is None:
            return None
        move_out(journey, leaver)
        journey.questions = [q for q in journey.questions if getattr(q, "uid", 0) != leaver.uid]
        if leaver.item:
            journey.stow(leaver.item)
        return replace(effect, stage=leaver.name)
