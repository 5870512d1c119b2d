"""Labelled sheets of the whole catalogue."""

import json
from collections.abc import Iterator
from pathlib import Path

from tools.saga.proof import Proof

SOURCE = Path(__file__).parents[2] / "games/pokerpg/engine/saga/catalogue.json"
CATALOGUE = json.loads(SOURCE.read_text(encoding="utf-8"))
WIDTH = 45
SWATCH = ("###.", "####", "####")
FACINGS = ("down", "right", "up")


def sheets() -> Iterator[tuple[str, Proof]]:
    yield "terrains", _terrains()
    yield "outdoors", _props("nature", "ground", "ruins")
    yield "buildings", _props("buildings")
    yield "things", _props("town", "works", "furniture")
    yield "people", _people()


def _field(terrain: str, height: int) -> list[list[str]]:
    return [[terrain] * WIDTH for _ in range(height)]


def _terrains() -> Proof:
    across = WIDTH // 5
    proof = Proof(_field("grass", (len(CATALOGUE["terrains"]) // across + 1) * 4 + 1))
    for index, terrain in enumerate(CATALOGUE["terrains"]):
        left, top = index % across * 5, index // across * 4 + 1
        for y, row in enumerate(SWATCH):
            for x in range(row.count("#")):
                proof.grid[top + y][left + x] = terrain["id"]
        proof.labels.append((f"{terrain['char']}  {terrain['id']}", left + 2, top + 3.2))
    return proof


def _props(*groups: str) -> Proof:
    proof = Proof([])
    x, y, tallest = 1, 1, 0
    for prop in (each for each in CATALOGUE["props"] if each["group"] in groups):
        width, height = len(prop["cells"][0]), len(prop["cells"])
        if x + width >= WIDTH:
            x, y, tallest = 1, y + tallest + 2, 0
        proof.props.append({"prop": prop["id"], "x": x, "y": y})
        proof.labels.append((f"{prop['id']}\n{width}x{height}", x + width / 2, y + height + 0.1))
        x, tallest = x + max(width + 1, 3), max(tallest, height)
    proof.grid = _field("grass", y + tallest + 2)
    return proof


def _people() -> Proof:
    parts = {part: [each["id"] for each in row] for part, row in CATALOGUE["looks"].items()}
    proof = Proof(_field("dirt", len(parts) * 2 + 1))
    for row, (part, options) in enumerate(parts.items()):
        for column, option in enumerate(options):
            turn = row * 5 + column
            look = {name: ids[turn % len(ids)] for name, ids in parts.items()}
            look |= {"hat": "none", "face": "plain", "age": "adult", part: option}
            x, y = column * 3 + 3, row * 2 + 1
            for side, facing in enumerate(FACINGS):
                proof.people.append({"person": look, "facing": facing, "x": x + side, "y": y})
            proof.labels.append((option, x + 1.5, y + 1))
        proof.labels.append((part, 1.5, row * 2 + 1))
    return proof
