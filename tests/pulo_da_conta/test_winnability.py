"""The admin's arithmetic, played against the browser's real simulation."""

import json
import random
import subprocess
from dataclasses import asdict, replace

from games.pulo_da_conta.sections import default_records, rules_from
from games.pulo_da_conta.winnability import BOUNDS, Settings
from tests.support.server import ROOT

DEFAULT = rules_from(default_records()).tuning
PHYSICS = [field for field in BOUNDS if field not in ("points", "streak_bonus")]


def lost_by_the_bot(tunings):
    played = subprocess.run(
        ["node", "tests/pulo_da_conta/climb.mjs"],
        input=json.dumps([asdict(tuning) for tuning in tunings]),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return [tuning for tuning, lost in zip(tunings, json.loads(played.stdout), strict=True) if lost]


def pushed(tuning, field, step):
    """The last accepted tuning that way."""
    while not (further := replace(tuning, **{field: getattr(tuning, field) + step})).flaws():
        tuning = further
    return tuning


def corner(dice):
    """A random accepted tuning, with every figure then pushed as far as it may go."""
    while (tuning := Settings(**{name: dice.randint(*BOUNDS[name]) for name in BOUNDS})).flaws():
        pass
    for field in dice.sample(PHYSICS, len(PHYSICS)):
        tuning = pushed(tuning, field, dice.choice((-1, 1)))
    return tuning


def test_the_bot_wins_at_the_extremes_that_are_accepted():
    dice = random.Random(4)
    assert DEFAULT.flaws() == []
    edges = [pushed(DEFAULT, field, step) for field in PHYSICS for step in (-1, 1)]
    assert lost_by_the_bot([*edges, *(corner(dice) for _ in range(40))]) == []


def test_the_bot_loses_under_each_kind_of_tuning_that_is_refused():
    refused = [
        replace(DEFAULT, jump_height=210),
        replace(DEFAULT, jump_height=330),
        replace(DEFAULT, gravity=2200),
        replace(DEFAULT, top_speed=180),
        replace(DEFAULT, acceleration=400),
        replace(DEFAULT, top_speed=900, acceleration=9000, braking=600),
    ]
    assert all(tuning.flaws() for tuning in refused)
    assert lost_by_the_bot(refused) == refused
