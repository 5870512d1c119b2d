"""Plays fresh Showdown battles through the engine, drawing only on what is implemented.

python -m tests.engine.battle.oracle.comparison --count 500 --per-side 2 --focus protect,static
"""

import argparse
import json
import subprocess
from collections import Counter
from itertools import zip_longest
from pathlib import Path

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.registry import EFFECTS, load_declarations
from games.pokerpg.engine.battle.scripted import answer
from games.pokerpg.engine.dex.moves import MOVES

GENERATOR = Path(__file__).with_name("battles.mjs")


def declared(kind):
    load_declarations()
    return sorted(effect_id for of_kind, effect_id in EFFECTS if of_kind is kind)


def showdown_battles(count, seed, per_side=1, focus=()):
    pool = {
        "moves": list(MOVES),
        "abilities": declared(Kind.ABILITY),
        "items": declared(Kind.ITEM),
        "focus": list(focus),
    }
    options = [f"--count={count}", f"--seed={seed}", f"--per-side={per_side}", "--pool"]
    printed = subprocess.check_output(
        ["node", GENERATOR, *options], input=json.dumps(pool), text=True
    )
    return [json.loads(line) for line in printed.splitlines()]


def difference(battle):
    """The first turn on which the engines disagree, or None."""
    ours = answer(json.dumps(battle))
    for turn, (expected, got) in enumerate(
        zip_longest(battle["expect"], ours.get("turns", [ours]))
    ):
        if expected != got:
            cast = [
                (each["species"], each["ability"], each["item"])
                for each in battle["a"] + battle["b"]
            ]
            turns = battle["turns"][: turn + 1]
            return {"cast": cast, "turns": turns, "expected": expected, "got": json.dumps(got)}
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("count", 300), ("seed", 1), ("per-side", 1), ("show", 5)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--focus", default="", help="ids to work into half of the Pokémon")
    options = parser.parse_args()
    focus = filter(None, options.focus.split(","))
    battles = showdown_battles(options.count, options.seed, options.per_side, focus)
    differences = [found for found in map(difference, battles) if found]
    for found in differences[: options.show]:
        turns = [" ".join(":".join(order.values()) for order in turn) for turn in found["turns"]]
        print(found["cast"], *turns, json.dumps(found["expected"]), found["got"], "", sep="\n")
    suspects = Counter(
        name
        for found in differences
        for name in [order["move"] for order in found["turns"][-1]]
        + [name for _, *carried in found["cast"] for name in carried if name]
    )
    print("suspects:", suspects.most_common(12))
    print(f"{len(battles) - len(differences)} of {len(battles)} battles agree")


if __name__ == "__main__":
    main()
