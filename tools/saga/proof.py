"""A scene painted by the game's own art, with labels over it."""

import json
import subprocess
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

TILE = 32
FONT = ImageFont.load_default(11)


@dataclass
class Proof:
    grid: list[list[str]]
    mood: str = "day"
    props: list[dict[str, object]] = field(default_factory=list)
    people: list[dict[str, object]] = field(default_factory=list)
    sprites: list[tuple[Image.Image, int, int]] = field(default_factory=list)
    #: Text, and the column and row of its top centre.
    labels: list[tuple[str, float, float]] = field(default_factory=list)

    def painted(self) -> Image.Image:
        scene = {"grid": self.grid, "mood": self.mood, "props": self.props, "people": self.people}
        pixels = subprocess.run(
            ["node", Path(__file__).with_name("paint.mjs")],
            input=json.dumps(scene).encode(),
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
        image = Image.frombytes("RGBA", (len(self.grid[0]) * TILE, len(self.grid) * TILE), pixels)
        for sprite, x, y in self.sprites:
            corner = (x * TILE + (TILE - sprite.width) // 2, (y + 1) * TILE - sprite.height - 2)
            image.paste(sprite, corner, sprite)
        pen = ImageDraw.Draw(image)
        for text, column, row in self.labels:
            # Pillow's own font has no accents.
            plain = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
            at = (column * TILE, row * TILE)
            pen.text(at, plain, "white", FONT, "ma", stroke_width=2, stroke_fill="black")
        return image.convert("RGB")
