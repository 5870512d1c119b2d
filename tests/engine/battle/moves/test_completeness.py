"""No move is without its rule, its description or a line that it may say."""

import ast
import inspect
import sys
from functools import cache

from games.pokerpg.engine.battle.api import is_implemented
from games.pokerpg.engine.battle.events import Credit, Kind, Noted
from games.pokerpg.engine.battle.hooks.registry import EFFECTS, RULES, load_declarations
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import LEARNSETS
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.lines import has_line
from games.pokerpg.engine.narration.battle.moves import describe_move


def test_every_move_that_a_species_can_learn_has_the_rule_that_it_needs():
    learnable = {
        move_id
        for learnset in LEARNSETS.values()
        for move_id in (*(each for _, each in learnset.by_level), *learnset.taught, *learnset.egg)
    }
    assert len(learnable) > 750
    assert sorted(each for each in learnable | set(MOVES) if not is_implemented(each)) == []


def test_a_move_that_loses_its_rule_stops_counting(monkeypatch):
    load_declarations()
    registry = sys.modules[is_implemented.__module__]
    monkeypatch.delitem(RULES, "counter")
    monkeypatch.setattr(registry, "rule_of", registry.rule_of.__wrapped__)
    assert not is_implemented.__wrapped__("counter")


def test_no_move_with_an_effect_is_described_as_having_none():
    plain = {describe_move("tackle"), describe_move("holdhands")}
    with_effect = [each for each, move in MOVES.items() if move.needs_rule or move.payloads]
    assert [each for each in with_effect if describe_move(each) in plain] == []


def test_a_move_says_what_its_volatile_does():
    unexplained = [
        move.id
        for move in MOVES.values()
        for payload in move.payloads
        if payload.volatile
        and not texts_of(Kind.VOLATILE, payload.volatile).causing
        and not texts_of(Kind.MOVE, move.id).description
    ]
    assert unexplained == []


@cache
def _classes_in(module_name):
    tree = ast.parse(inspect.getsource(sys.modules[module_name]))
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def _lines_said_by(cls, speakers):
    """The names given to `announce` in the class and its bases, read from their source."""
    for base in cls.__mro__:
        is_a_moves = ".battle.moves." in base.__module__
        body = _classes_in(base.__module__).get(base.__name__) if is_a_moves else None
        for node in ast.walk(body) if body else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) in speakers:
                yield node.args[0].value


def test_every_line_that_a_move_or_its_condition_can_announce_is_written():
    load_declarations()
    said = [
        (Kind.MOVE, move_id, line)
        for move_id, rule in RULES.items()
        for line in _lines_said_by(type(rule), ("use.announce", "hit.use.announce"))
    ]
    said += [
        (kind, effect_id, line)
        for (kind, effect_id), cls in EFFECTS.items()
        for line in _lines_said_by(cls, ("self.announce",))
    ]
    assert len(said) > 100
    assert [each for each in said if not has_line(Noted(Credit(*each[:2]), each[2]))] == []
