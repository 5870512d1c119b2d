"""Brings pictures of every origin to one scale: no margins, and one pixel per battle pixel."""

from base64 import b64encode
from io import BytesIO
from itertools import product

from PIL import Image, ImageOps

from games.pokerpg.sprites.drawn.svg import render_svg
from games.pokerpg.sprites.portrait import Media

SMALLEST_ICON = 32
#: A HOME render fills 512 pixels where a classic sprite fills 96.
RENDER_DENSITY = 5


def still(body: bytes, *, mirrored: bool = False) -> Media:
    """The first frame of a battle sprite."""
    return _png(_trimmed(body, mirrored=mirrored))


def enlarged(body: bytes, *, mirrored: bool = False) -> Media:
    """An icon as a battle sprite, which is about twice as big."""
    return _png(_scale2x(_trimmed(body, mirrored=mirrored)))


def icon(body: bytes) -> Media:
    image = _trimmed(body)
    side = max(*image.size, SMALLEST_ICON)
    square = Image.new("RGBA", (side, side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    return _png(square)


def smooth(body: bytes, *, mirrored: bool = False) -> Media:
    """A large render, in an SVG that gives it a sprite's size and keeps all of its detail."""
    image = _trimmed(body, mirrored=mirrored)
    packed = BytesIO()
    image.save(packed, "WEBP", quality=85, method=0)
    width, height = (max(1, side // RENDER_DENSITY) for side in image.size)
    return render_svg(
        "render", width=width, height=height, webp=b64encode(packed.getvalue()).decode()
    )


def animation(body: bytes) -> Media:
    """Both sources of GIFs already crop them to the sweep of their frames."""
    Image.open(BytesIO(body), formats=("GIF",)).close()  # Raises for a file that is no GIF.
    return Media(body, "image/gif")


def _trimmed(body: bytes, *, mirrored: bool = False) -> Image.Image:
    with Image.open(BytesIO(body), formats=("PNG", "GIF")) as opened:
        image = opened.convert("RGBA")
    image = image.crop(image.getbbox())
    return ImageOps.mirror(image) if mirrored else image


def _scale2x(image: Image.Image) -> Image.Image:
    """Doubles pixel art. A corner between two like neighbours takes their colour (EPX)."""
    source = ImageOps.expand(image, 1)
    # Invisible pixels must compare equal, whatever colour they hide.
    source = Image.composite(source, Image.new("RGBA", source.size), source.getchannel("A"))
    pixels, row = memoryview(source.tobytes()).cast("I"), source.width
    width, height = image.width * 2, image.height * 2
    doubled = memoryview(bytearray(4 * width * height)).cast("I")
    for y, x in product(range(height), range(width)):
        at = (y // 2 + 1) * row + x // 2 + 1
        across, down = (1 if x % 2 else -1), (row if y % 2 else -row)
        beside = pixels[at + across]
        is_corner = beside == pixels[at + down] and beside not in (
            pixels[at - across],
            pixels[at - down],
        )
        doubled[y * width + x] = beside if is_corner else pixels[at]
    return Image.frombytes("RGBA", (width, height), doubled.tobytes())


def _png(image: Image.Image) -> Media:
    packed = BytesIO()
    image.save(packed, "PNG")
    return Media(packed.getvalue(), "image/png")
