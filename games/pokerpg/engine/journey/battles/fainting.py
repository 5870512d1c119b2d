"""What it costs to faint, and how a journey ends."""

from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.friends.housing import move_out
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.modes import FREE_FAINTS, Fainting
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.journey import Result

#: The cheaper one goes first.
REVIVES = ("revive", "maxrevive")


def free_faints_left(now: Situation) -> int:
    return max(0, FREE_FAINTS - now.journey.tally.faints)


def suffer_faint(game: Game) -> None:
    """The player wakes up rested with half the money, unless the mode ends the journey here."""
    journey = game.journey
    if journey.saga and journey.saga.may_lose:
        for pokemon in journey.party:
            pokemon.restore()
        return
    needs_revive = game.mode.fainting is Fainting.COUNTED and not free_faints_left(game)
    revive = next((item for item in REVIVES if item in journey.bag), None) if needs_revive else None
    journey.tally.faints += 1
    if game.mode.fainting is Fainting.FINAL or (needs_revive and revive is None):
        end(game, Result.LOST)
        return
    if revive:
        journey.use_up(revive)
    was_carried = any(not ally.is_fainted for ally in journey.allies)
    game.emit(events.SurvivedFaint(lose_half_the_money(game), revive, was_carried))


def mourn_the_fallen(game: Game) -> None:
    """Where fainting is final, it is final for allies too."""
    if game.mode.fainting is Fainting.FINAL:
        for ally in game.journey.allies:
            if ally.is_fainted:
                lose_ally(game, ally, was_captured=False)


def lose_ally(game: Game, ally: Pokemon, *, was_captured: bool) -> None:
    move_out(game.journey, ally)
    game.journey.tally.allies_lost += 1
    game.emit(
        events.LostAlly(
            uid=ally.uid, species=ally.species_id, name=ally.name, was_captured=was_captured
        )
    )


def lose_half_the_money(game: Game) -> int:
    """The party comes to rested, and poorer by the amount returned."""
    journey = game.journey
    lost = journey.money // 2
    journey.money -= lost
    for pokemon in journey.party:
        pokemon.restore()
    return lost


def end(game: Game, result: Result) -> None:
    game.journey.result = result
    game.journey.questions.clear()
    game.journey.is_shopping = False
    game.emit(events.Ended(result))
