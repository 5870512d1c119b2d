"""Agreement with Pokémon Showdown, and the command that shows it."""

import io
import json

import pytest
from django.core.management import call_command

from tests.engine.battle.oracle.comparison import difference, showdown_battles


@pytest.mark.parametrize(("per_side", "count"), [(1, 150), (2, 60)])
def test_battles_agree_with_showdown(per_side, count):
    battles = showdown_battles(count, seed=1, per_side=per_side)
    assert len(battles) == count
    assert [found for found in map(difference, battles) if found] == []


def test_simulate_answers_every_line_even_after_a_bad_one(monkeypatch):
    eevee = {"species": "eevee", "level": 5, "ability": "runaway", "moves": ["sonicboom"]}
    good = {
        "a": [eevee],
        "b": [{**eevee, "level": 2}],
        "turns": [[{"by": "a1", "move": "sonicboom"}]],
    }
    bad = [
        [],
        {**good, "a": []},
        {**good, "b": [{**eevee, "species": "agumon"}]},
        {**good, "turns": [[{"by": "c1", "move": "tackle"}]]},
    ]
    lines = ["{", *map(json.dumps, [*bad, good])]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
    printed = io.StringIO()
    call_command("simulate", stdout=printed)
    *errors, last = map(json.loads, printed.getvalue().splitlines())
    assert [list(each) for each in errors] == [["error"]] * 5
    assert last == {"turns": [{"fainted": ["b1"]}]}
