"""Moves that put the user to sleep, or that it uses while asleep."""

from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.using import call_move
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.pokemon import Status

_REST_TURNS = 2
_NOT_WHILE_ASLEEP = frozenset({"nosleeptalk", "charge"})


def is_asleep(fighter: Fighter) -> bool:
    return fighter.status is Status.SLEEP or fighter.has_ability("comatose")


@move("rest")
class Rest(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return is_asleep(use.user) or use.user.is_at_full_hp

    def on_hit(self, hit: Hit) -> bool:
        sleeper = hit.target
        if not inflict(sleeper, Status.SLEEP, hit.use, replaces=True):
            return False
        if sleeper.status is Status.SLEEP:
            sleeper.pokemon.sleep_turns = _REST_TURNS
        heal(sleeper, sleeper.max_hp, hit.use)
        return True


@move("snore")
class OnlyAsleep(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return not is_asleep(use.user)


@move("sleeptalk")
class SleepTalk(OnlyAsleep):
    def on_hit(self, hit: Hit) -> bool:
        options = [
            known.id
            for known in hit.user.moves
            if _NOT_WHILE_ASLEEP.isdisjoint(MOVES[known.id].flags)
        ]
        if options:
            call_move(hit.user, hit.battle.luck.pick(options), hit.use)
        return bool(options)
