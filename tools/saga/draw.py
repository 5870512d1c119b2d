"""Draws the story's maps, or the whole catalogue, to PNG files. Needs no browser or database.

python -m tools.saga.draw OUT [MAP ...] [--story FOLDER] [--plain]
python -m tools.saga.draw OUT --catalogue
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from games.pokerpg.engine.saga.scenery import scenery
from games.pokerpg.engine.saga.story.model import Facing, Map, ObjectKind, Story, Variant
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga.files import STORY, read_folder
from tools.saga.proof import Proof
from tools.saga.sheets import sheets

SPRITES = Path(__file__).parents[2] / "games/pokerpg/sprites/bundled"
LARGEST_SPRITE = (64, 64)
FACINGS = dict(zip(Facing, ("up", "right", "down", "left"), strict=True))
USUAL_LOOKS = {ObjectKind.CHEST: "chest", ObjectKind.SIGN: "sign"}
RULER_STEP = 5


def map_proof(story: Story, where: Map, *, labelled: bool) -> Proof:
    """Shows every object, whatever its condition, as its last variant."""
    proof = Proof([[where.terrains[char] for char in row] for row in where.rows], where.mood)
    proof.props = [{"prop": prop.id, "x": prop.x, "y": prop.y} for prop in where.props]
    for thing in story.objects_by_map[where.id]:
        variant = thing.variants[-1]
        _place(proof, story, variant)
        if labelled:
            x, y = variant.cells[0]
            label = thing.id.partition(".")[2] + (f" > {variant.to}" if variant.to else "")
            proof.labels.append((label, x + 0.5, min(y + 0.9, where.height - 0.5)))
    if labelled:
        proof.labels += [(str(x), x + 0.5, 0) for x in range(0, where.width, RULER_STEP)]
        proof.labels += [
            (str(y), 0.3, y + 0.3) for y in range(RULER_STEP, where.height, RULER_STEP)
        ]
    return proof


def _place(proof: Proof, story: Story, variant: Variant) -> None:
    look = variant.look or variant.character or USUAL_LOOKS.get(variant.kind, "")
    character = story.characters.get(look)
    for x, y in variant.cells:
        if shape := scenery().props.get(look):
            left, top = shape.corner((x, y))
            proof.props.append({"prop": look, "x": left, "y": top})
        elif character and character.person:
            facing = FACINGS[variant.facing]
            proof.people.append({"person": character.person, "facing": facing, "x": x, "y": y})
        elif sprite := _sprite(character.look if character else look):
            proof.sprites.append((sprite, x, y))


def _sprite(species: str) -> Image.Image | None:
    for file in (*SPRITES.glob(f"front/{species}.*"), *SPRITES.glob(f"icon/{species}.*")):
        image = Image.open(file).convert("RGBA")
        image = image.crop(image.getbbox())
        image.thumbnail(LARGEST_SPRITE, Image.Resampling.NEAREST)
        return image
    return None


def map_proofs(folder: Path, wanted: list[str], *, labelled: bool) -> Iterator[tuple[str, Proof]]:
    manuscript = read_folder(folder)
    story = read_story(manuscript.records)
    for flaw in story.misprints:
        print(f"{manuscript.locate(flaw.place)}: {flaw.message}", file=sys.stderr)
    if unknown := [name for name in wanted if name not in story.maps]:
        raise ValueError(f"No map {', '.join(unknown)}. There are: {', '.join(story.maps)}")
    for name in wanted or story.maps:
        yield name, map_proof(story, story.maps[name], labelled=labelled)


def main() -> int:
    parser = argparse.ArgumentParser(description="Draws the Saga's maps to PNG files.")
    parser.add_argument("out", type=Path, help="the folder to write to")
    parser.add_argument("maps", nargs="*", help="ids; all of them by default")
    parser.add_argument("--story", type=Path, default=STORY, help="the story's folder")
    parser.add_argument("--plain", action="store_true", help="no names and no rulers")
    parser.add_argument("--catalogue", action="store_true", help="draw the catalogue instead")
    options = parser.parse_intermixed_args()
    options.out.mkdir(parents=True, exist_ok=True)
    maps = map_proofs(options.story, options.maps, labelled=not options.plain)
    try:
        for name, proof in sheets() if options.catalogue else maps:
            proof.painted().save(options.out / f"{name}.png", compress_level=1)
            print(options.out / f"{name}.png")
    except ValueError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
