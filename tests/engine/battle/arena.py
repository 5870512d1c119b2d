"""Battles for tests, in the game's own words. Luck is fixed unless a test scripts it."""

from itertools import count

from games.pokerpg.engine.battle.api import (
    Role,
    Rules,
    Team,
    UseMove,
    Wait,
    move_choices,
    narrate,
    play_turn,
    start_battle,
)
from games.pokerpg.engine.battle.events import Noted
from games.pokerpg.engine.battle.luck import FixedLuck
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.narration.battle.lines import has_line
from games.pokerpg.engine.pokemon import PERFECT_IVS, Gender, KnownMove, Pokemon

_uids = count(1)


def pokemon(species, level=50, *, moves=(), ability="runaway", hp=None, **traits):
    """With an ability that stays out of the way, unless one is named."""
    traits = {"nature": "hardy", "gender": Gender.MALE, "ivs": PERFECT_IVS, **traits}
    known = [KnownMove(move_id, MOVES[move_id].pp, MOVES[move_id].pp) for move_id in moves]
    made = Pokemon(
        uid=next(_uids),
        species_id=species,
        level=level,
        ability=ability,
        moves=known,
        hp=0,
        **traits,
    )
    made.hp = made.max_hp if hp is None else hp
    return made


class ScriptedLuck(FixedLuck):
    """Fixed luck, but for the answers given by kind of draw. It notes what each was asked."""

    def __init__(self, **answers):
        super().__init__()
        self.asked = {kind: [] for kind in answers}
        for kind, answer in answers.items():
            setattr(self, kind, self._answering(kind, answer))

    def _answering(self, kind, answer):
        def draw(*odds):
            self.asked[kind].append(odds)
            return answer

        return draw


class Arena:
    def __init__(self, ours, theirs, luck=None, **rules):
        self.luck = luck or FixedLuck()
        self.state, events = start_battle(ours, theirs, self.luck, Rules(**rules))
        self._narrate(events)

    @property
    def ours(self):
        return self.state.ours.fighters[0]

    @property
    def theirs(self):
        return self.state.theirs.fighters[0]

    def turn(self, *actions):
        """One for each on the field, ours first: a move's id, (id, target), an action or None.

        A Pokémon learns on the spot a move that it lacks.
        """
        pairs = zip(self.state.fielded, actions, strict=False)
        chosen = {fighter.uid: self._action(fighter, action) for fighter, action in pairs}
        self._narrate(play_turn(self.state, chosen, self.luck))
        return self

    def choices(self):
        return {
            choice.move.id: choice.refusal for choice in move_choices(self.state, self.ours.uid)
        }

    def _action(self, fighter, action):
        if not isinstance(action, str | tuple):
            return action or Wait()
        move_id, target = (action, None) if isinstance(action, str) else action
        if not fighter.known(move_id) and move_id != "struggle":
            fighter.pokemon.moves.append(KnownMove(move_id, MOVES[move_id].pp, MOVES[move_id].pp))
        return UseMove(move_id, target and target.uid)

    def _narrate(self, events):
        assert [each for each in events if isinstance(each, Noted) and not has_line(each)] == []
        self.events = events
        self.beats = narrate(events, self.state, self.state.ours)
        self.lines = [beat.line.text for beat in self.beats if beat.line]


def duel(ours, theirs, *, role=Role.WILD, **options):
    return Arena(Team([ours]), Team([theirs], role=role), **options)


def melee(ours, theirs, *, role=Role.WILD, fielded=None, **options):
    """Everyone is on the field, unless `fielded` limits their side."""
    return Arena(Team(ours, len(ours)), Team(theirs, fielded or len(theirs), role), **options)


def lost(fighter):
    return fighter.max_hp - fighter.hp


def damage(user, move_id, target, **options):
    return lost(duel(user, target, **options).turn(move_id).theirs)
