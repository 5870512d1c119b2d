"""Gimmick damage against Smogon's calculator."""

import json
import subprocess
from itertools import product
from pathlib import Path

from games.pokerpg.engine.battle.api import Gimmick, use_gimmick
from games.pokerpg.engine.battle.events import Damaged
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import Might
from tests.engine.battle.arena import ScriptedLuck, duel, pokemon

CALCULATOR = Path(__file__).parent / "oracle" / "calc.mjs"
MOVES = ("flamethrower", "earthquake", "closecombat", "watergun", "quickattack", "dragonclaw")
TARGETS = ("snorlax", "gyarados", "magnezone")
#: The last generation that had it, the gimmick, its user and its variant.
GIMMICKS = (
    (7, "mega", "charizard", "charizardmegax"),
    (7, "mega", "mewtwo", "mewtwomegay"),
    (7, "mega", "lucario", "lucariomega"),
    (7, "zmove", "charizard", ""),
    (8, "gigantamax", "charizard", ""),
    (9, "tera", "charizard", "fire"),
    (9, "tera", "charizard", "water"),
    (9, "tera", "machamp", "normal"),
)


def attacks():
    for (generation, gimmick, user, variant), target in product(GIMMICKS, TARGETS):
        is_empowered = gimmick in ("zmove", "gigantamax")
        moves = (*MOVES, "terablast") if gimmick == "tera" else MOVES
        for move, is_protected in product(moves, (False, True) if is_empowered else (False,)):
            yield {
                "generation": generation,
                "gimmick": gimmick,
                "user": user,
                "variant": variant,
                "move": move,
                "target": target,
                "isProtected": is_protected,
            }


def dealt(attack, roll):
    # With HP to spare, so that no blow is cut short.
    target = pokemon(attack["target"], might=Might(hp=1000))
    battle = duel(pokemon(attack["user"]), target, luck=ScriptedLuck(damage_roll=roll))
    use_gimmick(battle.ours, Gimmick(attack["gimmick"]), attack["variant"], Dice.seeded(1))
    battle.turn(attack["move"], "protect" if attack["isProtected"] else None)
    return sum(e.amount for e in battle.events if isinstance(e, Damaged) and e.uid == target.uid)


def test_gimmick_damage_is_the_calculators():
    cases = list(attacks())
    expected = json.loads(
        subprocess.check_output(["node", CALCULATOR], input=json.dumps(cases), text=True)
    )
    ours = [[dealt(attack, 85), dealt(attack, 100)] for attack in cases]
    assert [each for each in zip(cases, ours, expected, strict=True) if each[1] != each[2]] == []
