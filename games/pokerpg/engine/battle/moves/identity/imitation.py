"""Moves that take on another Pokémon's shape, or one of its moves."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.copying import transform
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.pokemon import KnownMove


@move("transform")
class Transform(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return transform(hit.user, hit.target, hit.use)


@move("mimic")
class Mimic(MoveRule):
    refused_by: ClassVar[str] = "failmimic"

    def learn(self, user: Fighter, position: int, learned: KnownMove) -> None:
        user.copied_moves += [None] * (position + 1 - len(user.copied_moves))
        user.copied_moves[position] = learned

    def on_hit(self, hit: Hit) -> bool:
        user, last = hit.user, hit.target.stint.last_move
        own = [known.id for known in user.moves]
        if last is None or last in own or hit.use.id not in own or user.is_transformed:
            return False
        seen = MOVES[last]
        if self.refused_by in seen.flags:
            return False
        self.learn(user, own.index(hit.use.id), KnownMove(last, seen.pp, seen.pp))
        hit.use.announce("learns", user, detail=last)
        return True


@move("sketch")
class Sketch(Mimic):
    refused_by = "nosketch"

    def learn(self, user: Fighter, position: int, learned: KnownMove) -> None:
        user.pokemon.moves[position] = learned
