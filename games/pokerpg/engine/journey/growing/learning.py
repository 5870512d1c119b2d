"""Learning a move, and forgetting one to make room."""

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.questions import ForgetWhichMove
from games.pokerpg.engine.moveset import move_to_forget
from games.pokerpg.engine.pokemon import MAX_MOVES, Pokemon


def teach(game: Game, pokemon: Pokemon, move: str) -> None:
    """Allies choose what to forget by themselves, which spares a question at every level."""
    question = ForgetWhichMove(uid=pokemon.uid, new_move=move)
    if pokemon.knows(move) or question in game.journey.questions:
        return
    if len(pokemon.moves) < MAX_MOVES:
        learn(game, pokemon, move)
    elif pokemon is game.hero:
        game.journey.questions.append(question)
    elif spare := move_to_forget(pokemon, move, keeps_a_trick=True):
        learn(game, pokemon, move, forgetting=spare)


def learn(game: Game, pokemon: Pokemon, move: str, forgetting: str | None = None) -> None:
    if forgetting:
        pokemon.moves[[known.id for known in pokemon.moves].index(forgetting)] = fresh_move(move)
    else:
        pokemon.moves.append(fresh_move(move))
    game.emit(events.LearnedMove(pokemon.uid, move, forgetting))
