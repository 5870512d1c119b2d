"""Plays the tutorial. Whom one meets is staged and two rolls are loaded; the rules are the game's.

It has no state but the commands so far, so there is nothing to save, or to reach a career.
"""

from collections.abc import Callable, Sequence

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.battles.encounters import meet, spawn
from games.pokerpg.engine.journey.commands import Buy, Command, EnterShop, Explore, Fight, LeaveShop
from games.pokerpg.engine.journey.entries import Entry, Moment, Origin
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.events import HunterAppeared, ThrewBall
from games.pokerpg.engine.journey.hunters.state import Ball, Hunter, Trade
from games.pokerpg.engine.journey.offers import legal_commands
from games.pokerpg.engine.journey.play import Played, begin, play, play_in_place
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.engine.journey.state import EncounterKind, Journey
from games.pokerpg.engine.journey.viewing import journey_view, summary
from games.pokerpg.engine.narration import tour as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.tour.lessons import Lesson
from games.pokerpg.engine.views.tour import TourView

NOON = Moment(now=0, hour=12)
#: How often a roll is tried for what a lesson must show. Missing it only repeats the lesson.
REROLLS = 24

TASKS: dict[Lesson, type[Command] | None] = {
    Lesson.OPEN_SHOP: EnterShop,
    Lesson.BUY: Buy,
    Lesson.LEAVE_SHOP: LeaveShop,
    Lesson.FIND_WILD: Explore,
    Lesson.FIGHT_WILD: Fight,
    Lesson.FIND_HUNTER: Explore,
    Lesson.FIGHT_HUNTER: Fight,
    Lesson.FACE_BALL: Fight,
    Lesson.FAREWELL: None,
}


def tour_after(commands: Sequence[Command], content: Content) -> TourView:
    played, lesson = _set_out(content), Lesson.OPEN_SHOP
    for command in commands:
        if type(command) is not TASKS[lesson]:
            raise Refusal(words.off_script(lesson))
        played = _play(lesson, played.journey, command, content)
        # A pack with richer rewards could raise a question that no lesson is about.
        played.journey.questions.clear()
        lesson = _after(lesson, played, content)
    return TourView(
        beats=played.beats,
        view=journey_view(played.journey, content),
        summary=summary(played.journey, content),
        hints=words.hints(lesson),
        hint_count=words.HINT_COUNT,
    )


def _set_out(content: Content) -> Played:
    setup = Setup(
        mode=Mode.EASY,
        region=content.regions[0].id,
        species="pikachu",
        nature="hardy",
        ability="lightningrod",
    )
    played = begin(Origin(setup=setup, standing=Standing(), seed=0, pack=0, moment=NOON), content)
    # With attacks alone, every choice brings the fight nearer to its end.
    played.journey.hero.moves = [fresh_move("thundershock"), fresh_move("quickattack")]
    return played


def _play(lesson: Lesson, journey: Journey, command: Command, content: Content) -> Played:
    match lesson:
        case Lesson.FIND_WILD:
            return _stage(_meet_wild, journey, content)
        case Lesson.FIND_HUNTER:
            return _stage(_meet_hunter, journey, content)
        case Lesson.FIGHT_HUNTER:
            return _roll_until(_is_weakened, journey, command, content)
        case Lesson.FACE_BALL:
            return _roll_until(_has_ball_shaken, journey, command, content)
    return play_in_place(journey, Entry(command, NOON, entropy=0), content)


def _after(lesson: Lesson, played: Played, content: Content) -> Lesson:
    journey = played.journey
    match lesson:
        case Lesson.OPEN_SHOP:
            can_buy = any(isinstance(each, Buy) for each in legal_commands(journey, content))
            return Lesson.BUY if can_buy else Lesson.LEAVE_SHOP
        case Lesson.FIGHT_WILD if journey.encounter:
            return lesson
        case Lesson.FIGHT_HUNTER | Lesson.FACE_BALL:
            if _throws(played) or not journey.encounter:
                return Lesson.FAREWELL
            return Lesson.FACE_BALL if _is_weakened(played) else lesson
    return Lesson(lesson.value + 1)


def _stage(arrange: Callable[[Game], None], journey: Journey, content: Content) -> Played:
    game = Game(journey, content)
    arrange(game)
    return Played(journey, game.beats, game.events)


def _meet_wild(game: Game) -> None:
    meet(game, EncounterKind.WILD, [_foe(game, "pidgey", 2, "tackle", "keeneye")])


def _meet_hunter(game: Game) -> None:
    hunter = Hunter(trade=Trade.ROOKIE, roll=0, ball=Ball.POKE, balls=3)
    game.emit(HunterAppeared(hunter, 1))
    # Super Fang takes half of what is left, so it invites the ball and knocks nobody out.
    team = [_foe(game, "rattata", 12, "superfang", "runaway")]
    meet(game, EncounterKind.HUNTER, team, hunter=hunter)


def _foe(game: Game, species: str, level: int, move: str, ability: str) -> Pokemon:
    foe = spawn(game, species, level)
    foe.moves, foe.ability = [fresh_move(move)], ability
    return foe


def _roll_until(
    is_wanted: Callable[[Played], bool], journey: Journey, command: Command, content: Content
) -> Played:
    for entropy in range(REROLLS):
        played = play(journey, Entry(command, NOON, entropy), content)
        if is_wanted(played):
            break
    return played


def _throws(played: Played) -> list[ThrewBall]:
    return [event for event in played.events if isinstance(event, ThrewBall)]


def _is_weakened(played: Played) -> bool:
    encounter, hero = played.journey.encounter, played.journey.hero
    return encounter is not None and encounter.battle.fighter(hero.uid).is_down_to(2)


def _has_ball_shaken(played: Played) -> bool:
    return any(throw.shakes >= 2 for throw in _throws(played))
